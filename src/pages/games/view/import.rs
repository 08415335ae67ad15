//! What an import did, in words.

use language::{Language, phrases};
use minesweeper::formats::FormatError;

use crate::library::backup::BackupError;
use crate::pages::games::state::{ImportError, Imported};
use crate::words;

phrases! {
    IMPORTED: "{0} new {0|game|games} imported.", "새 게임 {0}개를 가져왔습니다.";
    UNSAVED:
        "{0} {0|game|games} could not be saved, because the browser’s storage is full or blocked.",
        "브라우저 저장 공간이 가득 찼거나 막혀 있어 게임 {0}개를 저장하지 못했습니다.";
    BAD_LINE: "Line {0} is damaged, and was not read in full.", "{0}번째 줄은 손상되어 온전히 읽지 못했습니다.";
    BAD_LINES:
        "{0} lines are damaged, and were not read in full. The first is line {1}.",
        "{0}개 줄이 손상되어 온전히 읽지 못했습니다. 첫 번째는 {1}번째 줄입니다.";
    NOT_IMPORTED: "Nothing was imported. {0}", "가져오지 못했습니다. {0}";
    NOT_A_BACKUP: "It is not a Game World backup or records file.", "Game World 백업이나 기록 파일이 아닙니다.";
}

/// The news, and the problem. Either may be empty.
pub fn report(lang: Language, import: &Option<Result<Imported, ImportError>>) -> (String, String) {
    match import {
        None => (String::new(), String::new()),
        Some(Ok(imported)) => (lang.fill(IMPORTED, &[&imported.saved]), shortfall(lang, imported)),
        Some(Err(error)) => (String::new(), lang.fill(NOT_IMPORTED, &[&cause(lang, *error)])),
    }
}

fn shortfall(lang: Language, imported: &Imported) -> String {
    let mut sentences = Vec::new();
    if imported.unsaved > 0 {
        sentences.push(lang.fill(UNSAVED, &[&imported.unsaved]));
    }
    match imported.bad_lines.as_slice() {
        [] => {}
        [line] => sentences.push(lang.fill(BAD_LINE, &[line])),
        [first, ..] => sentences.push(lang.fill(BAD_LINES, &[&imported.bad_lines.len(), first])),
    }
    sentences.join(" ")
}

fn cause(lang: Language, error: ImportError) -> String {
    match error {
        ImportError::Unreadable => lang.say(words::UNREADABLE_FILE).into(),
        ImportError::Backup(BackupError::TooLarge) => FormatError::TooLarge.common_words(lang),
        ImportError::Backup(BackupError::NotABackup) => lang.say(NOT_A_BACKUP).into(),
        ImportError::Backup(BackupError::NewerVersion) => FormatError::NewerVersion.common_words(lang),
    }
}
