//! What an import is doing, or has done.

use language::{Language, phrases};
use minesweeper::formats::FormatError;
use yew::prelude::*;

use crate::components::{Alert, Button, Look, Text};
use crate::hooks::{SendExt, use_language, use_send};
use crate::library::backup::{self, BackupError, Report};
use crate::pages::games::state::Msg;
use crate::words;

phrases! {
    IMPORTING: "Importing…", "가져오는 중…";
    NEW: "{0} new {0|game|games} imported", "새 게임 {0}개 가져옴";
    MENDED: "{0} mended", "{0}개 복구됨";
    ALREADY_HERE: "{0} already here", "{0}개는 이미 있음";
    DAMAGED: "{0} damaged", "{0}개 손상됨";
    DISMISS: "Dismiss", "알림 닫기";
    BAD_LINE: "Line {0} is damaged, and was not read in full.", "{0}번째 줄은 손상되어 온전히 읽지 못했습니다.";
    BAD_LINES:
        "{0} lines are damaged, and were not read in full. The first is line {1}.",
        "{0}개 줄이 손상되어 온전히 읽지 못했습니다. 첫 번째는 {1}번째 줄입니다.";
    CUT_OFF:
        "The file seems to be cut off at line {0}. Importing the whole one will mend that.",
        "파일이 {0}번째 줄에서 잘린 것 같습니다. 온전한 파일을 가져오면 복구됩니다.";
    NOT_IMPORTED: "Nothing was imported. {0}", "가져오지 못했습니다. {0}";
    STOPPED: "The import has stopped. {0}", "가져오기가 중단되었습니다. {0}";
    NOT_A_BACKUP: "It is not a Game World backup or records file.", "Game World 백업이나 기록 파일이 아닙니다.";
    TOO_LARGE: "It is larger than the limit of {0} MB.", "최대 크기인 {0}MB를 넘습니다.";
    CANNOT_SAVE: "The browser’s storage is full or blocked.", "브라우저 저장 공간이 가득 찼거나 막혀 있습니다.";
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub report: Option<Report>,
}

#[component]
pub fn ImportNotice(Props { report }: &Props) -> Html {
    let lang = use_language();
    let on_dismiss = use_send::<Msg>().on(Msg::DismissImport);
    let percent = report.as_ref().and_then(|report| report.percent);
    let ended = report.as_ref().filter(|_| percent.is_none());
    let problem = ended.and_then(|report| problem(lang, report));
    html! {
        <>
            <div aria-live="polite">
                if let Some(percent) = percent {
                    <p key="working" class="notice importing">
                        { lang.say(IMPORTING) }
                        <progress
                            max="100" value={percent.to_string()} aria-label={lang.say(IMPORTING)}
                        />
                    </p>
                } else if let Some(report) = ended.filter(|report| !has_failed_at_once(report)) {
                    <div key="done" class="notice">
                        <p><Text value={counts(lang, report)} /></p>
                        if problem.is_none() {
                            <Button
                                look={Look::Icon} icon="close" label={lang.say(DISMISS)}
                                on_press={&on_dismiss}
                            />
                        }
                    </div>
                }
            </div>
            if let Some(message) = problem {
                <Alert {message} {on_dismiss} />
            }
        </>
    }
}

fn has_failed_at_once(report: &Report) -> bool {
    report.error.is_some() && report.new + report.mended + report.already_here == 0
}

/// Such as "5 new games imported, 2 already here."
fn counts(lang: Language, report: &Report) -> String {
    let others = [
        (MENDED, report.mended),
        (ALREADY_HERE, report.already_here),
        (DAMAGED, report.damage.count),
    ];
    let counts = [(NEW, report.new)]
        .into_iter()
        .chain(others.into_iter().filter(|&(_, count)| count > 0));
    let parts: Vec<String> = counts
        .map(|(phrase, count)| lang.fill(phrase, &[&count]))
        .collect();
    format!("{}.", parts.join(", "))
}

fn problem(lang: Language, report: &Report) -> Option<String> {
    let damage = &report.damage;
    let mut sentences = Vec::new();
    if let Some(error) = report.error {
        sentences.push(lang.fill(
            if has_failed_at_once(report) {
                NOT_IMPORTED
            } else {
                STOPPED
            },
            &[&cause(lang, error)],
        ));
    }
    match damage.count {
        0 => {}
        1 => sentences.push(lang.fill(BAD_LINE, &[&damage.first_line])),
        count => sentences.push(lang.fill(BAD_LINES, &[&count, &damage.first_line])),
    }
    sentences.extend(damage.cut_at.map(|line| lang.fill(CUT_OFF, &[&line])));
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

fn cause(lang: Language, error: BackupError) -> String {
    match error {
        BackupError::Unreadable => lang.say(words::UNREADABLE_FILE).into(),
        BackupError::TooLarge => lang.fill(TOO_LARGE, &[&(backup::MOST_BYTES >> 20)]),
        BackupError::NotABackup => lang.say(NOT_A_BACKUP).into(),
        BackupError::NewerVersion => FormatError::NewerVersion.common_words(lang),
        BackupError::CannotSave => lang.say(CANNOT_SAVE).into(),
    }
}
