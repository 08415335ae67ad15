use crate::support::{position, positions_from_play};
use language::Language;
use minesweeper::coach::{Exercise, Goal, Lesson, Light, Outcome, Slide, hint_slides, puzzle_slides, why_slides};
use minesweeper::solver::{Chance, analyse};
use minesweeper::{Face, Intent, Preset};

fn english(slides: &[Slide]) -> Vec<&str> {
    slides.iter().map(|slide| slide.words.text(Language::English)).collect()
}

#[test]
fn a_slide_lights_just_what_it_speaks_of_and_the_last_leads_to_a_dig() {
    for position in (0..12).flat_map(|seed| positions_from_play(Preset::Expert.config(), seed)) {
        let (slides, analysis) = (hint_slides(&position, &[]).unwrap(), analyse(&position).unwrap());
        for (slide, words) in slides.iter().zip(english(&slides)) {
            let has = |wanted| slide.lights.iter().any(|&(_, light)| light == wanted);
            for (word, light) in [
                ("green", Light::Safe),
                (" red", Light::Mine),
                ("yellow", Light::Guess),
                ("boxed", Light::Boxed),
                ("stripe", Light::Shared),
            ] {
                assert_eq!(words.contains(word), has(light), "{slide:?}");
            }
            assert!(!words.contains("ringed") || has(Light::Ringed), "{slide:?}");
            for &(cell, light) in &slide.lights {
                match light {
                    Light::Safe | Light::KnownSafe => assert_eq!(analysis.chance(cell), Chance::Safe),
                    Light::Mine | Light::KnownMine => assert_eq!(analysis.chance(cell), Chance::Mine),
                    _ => {}
                }
            }
        }
        let dig = analysis.chance(slides.last().unwrap().subject().unwrap());
        assert!(if analysis.safe_cells().next().is_some() {
            dig == Chance::Safe
        } else {
            matches!(dig, Chance::Unsure(_))
        });
    }
}

#[test]
fn a_hint_nudges_and_then_names_its_pattern() {
    let slides = hint_slides(&position("...../11111", 2), &[]).unwrap();
    assert_eq!(
        english(&slides),
        [
            "Look closely at the ringed numbers.",
            "1-1 pattern: The ringed 1 must get 1 mine from the striped cells, which is all that the boxed 1 lacks, so the green cell is safe.",
        ]
    );
    assert!(slides[0].lights.iter().all(|&(_, light)| light == Light::Ringed));
    assert!(slides[1].words.text(Language::Korean).starts_with("1-1 패턴: 동그라미 친 1에"));
}

#[test]
fn a_wrong_flag_is_called_wrong() {
    let position = position("...../11111", 2);
    let slides = hint_slides(&position, &[position.size().nearest(2, 0)]).unwrap();
    assert!(english(&slides)[1].ends_with("the flag on green is wrong."));
}

#[test]
fn a_fatal_dig_is_a_provable_mine_a_needless_guess_or_a_forced_one() {
    for (rows, mines, column, start, length) in [
        ("1...", 2, 1, "The ringed 1 still needs 1 mine", 1),
        ("1.1.1..", 2, 5, "The numbers show that the outlined cell is a mine", 4),
        (".1..", 1, 0, "The outlined cell has a 50% chance", 2),
        ("1../.../..2", 3, 2, "No cell is surely safe. The outlined one is a", 1),
    ] {
        let position = position(rows, mines);
        let slides = why_slides(&position, &[], position.size().nearest(column, 0)).unwrap();
        assert!(english(&slides)[0].starts_with(start) && slides.len() == length, "{slides:?}");
    }
}

#[test]
fn every_lesson_is_solved_by_following_its_hints_and_explains_every_wrong_move() {
    for lesson in Lesson::ALL {
        let Exercise { mut puzzle, task, .. } = Exercise::lesson(lesson);
        assert!(Language::ALL.iter().all(|&lang| task.text(lang).matches('.').count() <= 2), "{lesson:?}");
        for cell in puzzle.size().cells().filter(|&cell| puzzle.board().face(cell) == Face::Covered) {
            for intent in [Intent::Dig, Intent::Mark] {
                if let Outcome::Wrong(wrong) = puzzle.clone().play(intent, cell) {
                    assert!(!puzzle_slides(&puzzle, Some(wrong)).unwrap().is_empty());
                }
            }
        }
        while !puzzle.is_solved() {
            let last = puzzle_slides(&puzzle, None).unwrap().pop().unwrap();
            let mine = last.lights.iter().find(|&&(_, light)| light == Light::Mine);
            let outcome = match mine.filter(|_| puzzle.goal() == Goal::FlagAll) {
                Some(&(mine, _)) => puzzle.play(Intent::Mark, mine),
                None => puzzle.play(Intent::Dig, last.subject().unwrap()),
            };
            assert!(matches!(outcome, Outcome::Right | Outcome::Solved), "{lesson:?}");
        }
    }
}
