//! The whole library as one text file, and the way back in. Both go a piece at a time, so that a
//! file of any size freezes nothing. See docs/formats.md.

mod export;
mod import;
mod reader;
mod record;

pub use self::export::FILE_NAME;
pub use self::import::{Import, Piece, Report};
pub use self::reader::is_backup;

const TITLE: &str = "Game World backup, version ";
const VERSION: u32 = 3;
/// The last line, by which a file is known to be whole.
const END: &str = "End of backup.";

/// 100,000 long Expert games take about half of this.
pub const MOST_BYTES: u64 = 400 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BackupError {
    #[error("the browser could not read the file")]
    Unreadable,
    #[error("the file is over the size limit")]
    TooLarge,
    #[error("the file is not a backup")]
    NotABackup,
    #[error("the file comes from a newer version")]
    NewerVersion,
    #[error("the browser would not save the games")]
    CannotSave,
}
