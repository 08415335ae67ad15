use calendar::Day;

use super::*;

/// From day 0 on: `W` won, `h` won with help, `L` lost, `b` begun and `.` not played.
fn days(results: &str) -> Days {
    let words = |result| match result {
        'W' => "1000 won",
        'h' => "1000 assisted",
        'L' => "lost",
        'b' => "begun",
        _ => "",
    };
    let lines = (0..)
        .zip(results.chars())
        .map(|(day, result)| format!("day.{} {}\n", Day(day), words(result)));
    Days::parse(&lines.collect::<String>())
}

#[test]
fn a_streak_is_alive_until_a_day_is_lost_or_has_passed_unplayed() {
    // The last day of each is today.
    for (results, streak, best) in [
        (".", 0, 0),
        ("WWW", 3, 3),
        ("WWW.", 3, 3),
        ("WWWb", 3, 3),
        ("WWWb.", 3, 3),
        ("WWWb..", 0, 3),
        ("WWW..", 0, 3),
        ("WWWL", 0, 3),
        ("WWWLW", 1, 3),
        ("WhWh", 2, 2),
        ("WW.W.WWW", 3, 3),
    ] {
        let today = Day(results.len() as u32 - 1);
        assert_eq!(
            (days(results).streak(today), days(results).best_streak()),
            (streak, best),
            "{results}"
        );
    }
}

#[test]
fn a_decided_day_never_changes() {
    let mut ours = days("WLb.h");
    ours.merge(&days("LWWWW"));
    assert_eq!(ours, days("WLWWh"));
    assert_eq!(Days::parse(&ours.to_string()), ours);
}

#[test]
fn an_id_far_past_the_daily_ones_stands_for_no_day() {
    assert_eq!(GameId(0xda11_0000_0000_5143).day(), Some(Day(0x5143)));
    assert_eq!(GameId(0xda11_0000_0100_5143).day(), None);
}
