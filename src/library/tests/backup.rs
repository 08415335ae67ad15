use super::*;
use crate::library::backup::{BackupError, read, write};

const BACKUP: &str = include_str!("../../../tests/samples/backup-2.txt");
const RECORDS: &str = include_str!("../../../tests/samples/records-1.txt");

fn full_library() -> Library {
    open(&sample(include_str!("../../../tests/samples/storage-1.json")))
}

/// Returns the new games and the bad lines.
fn import(library: &mut Library, text: &str) -> (usize, Vec<usize>) {
    let import = read(text.as_bytes(), library).unwrap();
    let report = (import.games.len(), import.bad_lines.clone());
    for change in import.changes() {
        library.apply(change);
    }
    report
}

fn empty() -> Library {
    open(&FakeStorage::default())
}

#[test]
fn a_backup_holds_everything_however_it_was_saved() {
    let original = full_library();
    assert_eq!(write(&original), BACKUP);
    let reworked = [
        BACKUP.replace('\n', " \r\n\r\n"),
        format!("\u{feff}My games\n\n{BACKUP}"),
        BACKUP.replace(' ', "\t"),
        BACKUP.replace("game.", "GAME.").replace("Game World", "game world").replace("dark", "Dark"),
    ];
    for text in reworked {
        let mut library = empty();
        assert_eq!(import(&mut library, &text), (6, vec![]));
        assert_eq!((write(&library), library.prefs()), (BACKUP.to_owned(), original.prefs()));
        assert_eq!(import(&mut library, &text), (0, vec![]));
        assert_eq!(library.scores(), original.scores());
    }
}

#[test]
fn the_records_file_of_version_1_opens_and_repeats_nothing() {
    let mut library = empty();
    assert_eq!(import(&mut library, RECORDS), (2, vec![]));
    assert_eq!(library.entries().filter(|entry| entry.sets_a_time() && entry.code.is_some()).count(), 1);
    assert_eq!(import(&mut full_library(), RECORDS), (0, vec![]));
}

#[test]
fn a_damaged_line_affects_only_itself() {
    let mut library = empty();
    let damaged = RECORDS.replace("1.iYQ", "1.xYQ");
    let impossible = "1 beginner classic won 0 9\n99999999999999999 expert classic won 9 9\nnonsense";
    assert_eq!(import(&mut library, &format!("{damaged}{impossible}")), (2, vec![3, 4, 5, 6]));
    assert!(library.entries().all(|entry| entry.code.is_none()));
    assert_eq!(import(&mut library, RECORDS), (1, vec![]));
    assert!(library.entries().any(|entry| entry.code.is_some()));
}

#[test]
fn an_import_undoes_no_later_move_and_no_choice() {
    let mut library = full_library();
    let mut later = library.latest(1, |entry| entry.kind == Kind::TicTacToe)[0].revised();
    later.code = Some("friend X 4 4081,42".into());
    library.apply(Change::Put(vec![later.clone()]));
    library.apply(Change::Prefs(Prefs { theme: Some(Theme::Light), ..library.prefs() }));
    assert_eq!(import(&mut library, BACKUP), (0, vec![]));
    assert_eq!((&**library.get(later.id).unwrap(), library.prefs().theme), (&later, Some(Theme::Light)));
}

#[test]
fn other_files_name_their_cause() {
    let error = |text: &str| read(text.as_bytes(), &empty()).unwrap_err();
    assert_eq!(error("*..\n..."), BackupError::NotABackup);
    assert_eq!(error(&BACKUP.replace("version 2", "version 3")), BackupError::NewerVersion);
    assert_eq!(error(&RECORDS.replace("version 1", "version 2")), BackupError::NewerVersion);
    assert_eq!(error(&" ".repeat(5 << 20)), BackupError::TooLarge);
}

#[test]
fn no_cut_or_altered_backup_causes_a_panic_or_an_unreadable_game() {
    for index in 0..BACKUP.len() {
        let mut altered = BACKUP.as_bytes().to_vec();
        altered[index] = b"9 \n\xff"[index % 4];
        for bytes in [&BACKUP.as_bytes()[..index], &altered] {
            let games = read(bytes, &empty()).map(|import| import.games).unwrap_or_default();
            assert!(games.iter().all(|entry| entry.code.as_ref().is_none_or(|code| entry.kind.can_read(code))));
        }
    }
}

#[test]
fn a_copy_that_went_another_way_becomes_an_unscored_game_of_its_own() {
    let mut library = full_library();
    let further = BACKUP.replace("408,42", "4081,42");
    let astray = BACKUP.replace("408,42", "408,425");
    assert_eq!([&further, &astray, &astray].map(|text| import(&mut library, text).0), [1, 1, 0]);
    let scoring = |end: &str| {
        let found = library.latest(9, |entry| entry.code.as_ref().is_some_and(|code| code.ends_with(end)));
        found.iter().map(|entry| entry.summary.scoring).collect::<Vec<_>>()
    };
    assert_eq!(
        [scoring("408,42"), scoring("4081,42"), scoring("408,425")],
        [vec![], vec![Scoring::Ranked], vec![Scoring::Unscored]]
    );
}
