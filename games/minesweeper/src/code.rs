//! The state of one cell: all of it, and the part that a player may see.

/// A cell as the rules know it: whether it has a mine, and how it is marked. The board
/// is drawn from [`Face`]s instead, which hide the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    Mine,
    ClickedMine,
    FlagMine,
    QuestionMine,
    /// These three have no mine under them.
    Flag,
    Question,
    Normal,
    /// Open, with the number of neighbouring mines.
    Opened(u8),
}

/// A cell as the player sees it. The last three appear only after a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Covered,
    Flag,
    Question,
    Open(u8),
    Mine,
    ExplodedMine,
    WrongFlag,
}

impl Code {
    pub fn is_mine(self) -> bool {
        matches!(
            self,
            Self::Mine | Self::ClickedMine | Self::FlagMine | Self::QuestionMine
        )
    }

    pub(crate) fn is_flag(self) -> bool {
        matches!(self, Self::Flag | Self::FlagMine)
    }

    /// Covered and not protected by a flag.
    pub(crate) fn can_be_dug(self) -> bool {
        matches!(
            self,
            Self::Normal | Self::Question | Self::Mine | Self::QuestionMine
        )
    }

    /// The same mark, with a mine under it.
    pub(crate) fn mined(self) -> Self {
        match self {
            Self::Normal => Self::Mine,
            Self::Flag => Self::FlagMine,
            Self::Question => Self::QuestionMine,
            other => other,
        }
    }

    pub(crate) fn face(self, lost: bool) -> Face {
        match self {
            Self::Opened(mines) => Face::Open(mines),
            Self::ClickedMine => Face::ExplodedMine,
            Self::Mine | Self::QuestionMine if lost => Face::Mine,
            Self::Flag if lost => Face::WrongFlag,
            Self::Flag | Self::FlagMine => Face::Flag,
            Self::Question | Self::QuestionMine => Face::Question,
            Self::Normal | Self::Mine => Face::Covered,
        }
    }
}
