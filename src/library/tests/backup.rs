use super::*;
use crate::library::backup::BackupError;

const VERSION_2: &str = include_str!("../../../tests/samples/backup-2.txt");
const VERSION_3: &str = include_str!("../../../tests/samples/backup-3.txt");
const RECORDS: &str = include_str!("../../../tests/samples/records-1.txt");

fn full_browser() -> Browser {
    sample(include_str!("../../../tests/samples/storage-1.json"))
}

/// New, mended, already here and damaged.
fn counts(report: &Report) -> [usize; 4] {
    assert_eq!((report.percent, report.error), (None, None));
    [
        report.new,
        report.mended,
        report.already_here,
        report.damage.count,
    ]
}

/// As a mail program does: at spaces, which it drops, and within a word only if that is too long
/// for a line.
fn wrap_words(text: &str, width: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines() {
        lines.push(String::new());
        for word in line.split(' ') {
            let last = lines.last_mut().unwrap();
            if last.is_empty() || last.len() + 1 + word.len() <= width {
                *last = format!("{last} {word}").trim_start().to_owned();
            } else {
                lines.push(fold(word, width).trim_end().to_owned());
            }
        }
    }
    lines.join("\n") + "\n"
}

fn fold(text: &str, width: usize) -> String {
    let pieces = text.lines().flat_map(|line| line.as_bytes().chunks(width));
    pieces
        .map(|piece| format!("{}\n", str::from_utf8(piece).unwrap()))
        .collect()
}

fn quote(text: &str) -> String {
    text.lines().map(|line| format!("> {line}\n")).collect()
}

#[test]
fn what_is_exported_is_imported() {
    let browser = Browser::default();
    assert_eq!(counts(&browser.import(VERSION_3)), [8, 0, 0, 0]);
    assert_eq!(browser.backup(), VERSION_3);
    assert_eq!(counts(&browser.import(VERSION_3)), [0, 0, 8, 0]);
}

#[test]
fn a_backup_opens_whole_however_it_was_saved_or_sent() {
    for backup in [VERSION_2, VERSION_3] {
        let original = Browser::default();
        let clean = original.import(backup);
        let mut reworked = vec![
            backup.replace('\n', " \r\n\r\n"),
            backup.replace('\n', "\r"),
            format!("\u{feff}My games\n\n{backup}"),
            backup.replace(' ', "\t"),
            backup
                .replace("game.", "GAME.")
                .replace("Game World", "game world")
                .replace("dark", "Dark"),
            format!("Here:\n```text\n{backup}```\nBye"),
            format!("{backup}\n-- \nKim\nSent from my phone"),
            format!("{backup}Kim"),
            quote(&quote(&wrap_words(backup, 72))),
            quote(&fold(backup, 72)),
        ];
        reworked
            .extend((44..100).flat_map(|width| [wrap_words(backup, width), fold(backup, width)]));
        for text in reworked {
            let browser = Browser::default();
            assert_eq!(browser.import(&text), clean, "{text}");
            assert_eq!(browser.backup(), original.backup(), "{text}");
        }
    }
}

#[test]
fn version_2_holds_what_version_1_stored() {
    let browser = Browser::default();
    assert_eq!(counts(&browser.import(VERSION_2)), [6, 0, 0, 0]);
    assert_eq!(browser.backup(), full_browser().backup());
}

#[test]
fn the_records_file_of_version_1_opens_and_repeats_nothing() {
    let browser = Browser::default();
    assert_eq!(counts(&browser.import(RECORDS)), [2, 0, 0, 0]);
    assert_eq!(
        browser
            .library()
            .games()
            .iter()
            .filter(|game| game.sets_a_time() && game.game_code.is_some())
            .count(),
        1
    );
    assert_eq!(counts(&full_browser().import(RECORDS)), [0, 0, 2, 0]);
}

#[test]
fn a_damaged_line_affects_only_itself_and_a_good_copy_mends_it() {
    let browser = Browser::default();
    let damaged = RECORDS.replace("1.iYQ", "1.xYQ");
    let impossible =
        "1798194748712 beginner classic won 0 9\n99999999999999999 expert classic won 9 9\n";
    let report = browser.import(&format!("{damaged}{impossible}"));
    assert_eq!(
        (
            counts(&report),
            report.damage.first_line,
            browser.codes().len()
        ),
        ([2, 0, 0, 3], 3, 0)
    );
    assert_eq!(
        (counts(&browser.import(RECORDS)), browser.codes().len()),
        ([0, 1, 1, 0], 1)
    );

    let report = Browser::default().import(&VERSION_2.replace("game.d3ff", "gxme.d3ff"));
    assert_eq!(
        (counts(&report), report.damage.first_line),
        ([5, 0, 0, 1], 13)
    );
}

#[test]
fn a_backup_that_is_cut_anywhere_is_mended_by_the_whole_one() {
    for (backup, is_always_noticed) in [(VERSION_2, false), (VERSION_3, true)] {
        let original = Browser::default();
        original.import(backup);
        for length in backup.find('\n').unwrap() + 1..backup.len() - 1 {
            let browser = Browser::default();
            let damage = browser.import(&backup[..length]).damage;
            let is_within_a_game = backup[..length]
                .lines()
                .last()
                .unwrap()
                .contains(" ranked ");
            let is_at_line_end = backup[length - 1..=length].contains('\n');
            if is_always_noticed || is_within_a_game && !is_at_line_end {
                assert!(damage.cut_at.is_some(), "cut at {length}");
            }
            browser.import(backup);
            let games = |browser: &Browser| {
                browser
                    .library()
                    .games()
                    .into_iter()
                    .map(|game| (game.id, game.summary, game.game_code))
                    .collect::<Vec<_>>()
            };
            assert_eq!(games(&browser), games(&original), "cut at {length}");
        }
    }
}

#[test]
fn a_cut_within_the_last_number_is_named() {
    let browser = Browser::default();
    assert_eq!(
        browser
            .import(&VERSION_2[..VERSION_2.len() - 2])
            .damage
            .cut_at,
        Some(16)
    );
    assert_eq!(counts(&browser.import(VERSION_2)), [0, 1, 5, 0]);
}

#[test]
fn an_import_undoes_no_later_move_and_no_choice() {
    let browser = full_browser();
    let mut later = browser
        .library()
        .games()
        .into_iter()
        .find(|game| game.kind == Kind::TicTacToe)
        .unwrap();
    later.game_code = Some("friend X 4 4081,42".into());
    later.revision = later.revision.moved();
    let prefs = Prefs {
        theme: Some(Theme::Light),
        ..browser.library().prefs()
    };
    browser.keep([Change::Put(later), Change::Prefs(prefs)]);
    let before = browser.backup();
    assert_eq!(
        (counts(&browser.import(VERSION_2)), browser.backup()),
        ([0, 0, 6, 0], before)
    );
}

#[test]
fn a_copy_that_went_another_way_becomes_an_unscored_game_of_its_own() {
    let browser = full_browser();
    let (further, astray) = (
        VERSION_2.replace("408,42", "4081,42"),
        VERSION_2.replace("408,42", "408,425"),
    );
    let reports = [&further, &astray, &astray].map(|text| counts(&browser.import(text)));
    assert_eq!(reports, [[0, 1, 5, 0], [1, 0, 5, 0], [0, 0, 6, 0]]);
    let scoring = |end: &str| {
        let games = browser.library().games().into_iter();
        let found = games.filter(|game| {
            game.game_code
                .as_ref()
                .is_some_and(|code| code.ends_with(end))
        });
        found.map(|game| game.summary.scoring).collect::<Vec<_>>()
    };
    let expected = [vec![], vec![Scoring::Ranked], vec![Scoring::Unscored]];
    assert_eq!(
        [scoring("408,42"), scoring("4081,42"), scoring("408,425")],
        expected
    );
}

#[test]
fn what_cannot_be_imported_names_its_cause() {
    let error = |text: &str| Browser::default().import(text).error;
    for text in ["", "*..\n...", &"no title\n".repeat(10_000)] {
        assert_eq!(error(text), Some(BackupError::NotABackup));
    }
    assert_eq!(
        error(&VERSION_3.replace("version 3", "version 4")),
        Some(BackupError::NewerVersion)
    );
    assert_eq!(
        error(&RECORDS.replace("version 1", "version 2")),
        Some(BackupError::NewerVersion)
    );

    let browser = Browser::default();
    browser.database.fill();
    let report = browser.import(VERSION_2);
    assert_eq!(
        (report.error, report.new),
        (Some(BackupError::CannotSave), 0)
    );
}

#[test]
fn no_altered_backup_causes_a_panic_or_an_unreadable_game() {
    for index in 0..VERSION_3.len() {
        let mut altered = VERSION_3.to_owned();
        altered.replace_range(index..=index, ["9", " ", "\n", "한"][index % 4]);
        let browser = Browser::default();
        browser.import(&altered);
        assert!(browser.library().games().iter().all(|game| {
            game.game_code
                .as_ref()
                .is_none_or(|code| game.kind.can_read(code))
        }));
    }
}

#[test]
fn a_record_whose_key_is_damaged_is_reported_wherever_it_is() {
    let lines: Vec<&str> = VERSION_3.lines().collect();
    for (index, line) in lines.iter().enumerate().take(lines.len() - 1).skip(1) {
        let text = VERSION_3.replacen(line, &format!("x{line}"), 1);
        let damage = Browser::default().import(&text).damage;
        assert!(
            damage.count > 0 && (index..=index + 1).contains(&damage.first_line),
            "{index} {damage:?}"
        );
    }
}

#[test]
fn a_game_that_a_file_holds_twice_is_reported_by_what_became_of_it() {
    let browser = Browser::default();
    browser.keep([Change::Put(noughts(1, "4"))]);
    let mut library = browser.library();
    library.apply(Change::Put(noughts(1, "40")));
    let backup = library.backup(&browser.database);
    browser.storage.clear();
    assert_eq!(counts(&browser.import(&backup)), [0, 1, 0, 0]);
}
