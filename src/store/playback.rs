//! Stepping and playing through a list of moves.

use super::Instant;

/// A rewind takes this long for each move, and no longer than `LONGEST_REWIND_MS` in all.
const REWIND_STEP_MS: u64 = 260;
const LONGEST_REWIND_MS: u64 = 1_200;
/// A rewind draws no more often than a screen does.
const FRAME_MS: u64 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Half,
    #[default]
    Normal,
    Double,
    Quadruple,
    Octuple,
}

impl Speed {
    pub const ALL: [Self; 5] = [
        Self::Half,
        Self::Normal,
        Self::Double,
        Self::Quadruple,
        Self::Octuple,
    ];

    fn percent(self) -> u64 {
        match self {
            Self::Half => 50,
            Self::Normal => 100,
            Self::Double => 200,
            Self::Quadruple => 400,
            Self::Octuple => 800,
        }
    }
}

/// What the timeline's controls ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackMsg {
    /// Shows the position after this many moves.
    Seek(usize),
    /// Runs backwards to there.
    Rewind(usize),
    Play,
    Stop,
    SetSpeed(Speed),
}

impl PlaybackMsg {
    /// Goes back to `step`, at once if the visitor has asked for less motion.
    pub fn back_to(step: usize, allows_motion: bool) -> Self {
        if allows_motion {
            Self::Rewind(step)
        } else {
            Self::Seek(step)
        }
    }
}

/// A list of moves, each with the time at which it was made.
pub trait Track {
    fn length(&self) -> usize;

    /// When the position after `step` moves was reached, in milliseconds.
    fn time_of(&self, step: usize) -> u32;
}

/// A clock that runs along a [`Track`]. Its methods take the step on show and return the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playback {
    speed: Speed,
    millis: u32,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Motion {
    #[default]
    Still,
    /// `since` is when `millis` was right.
    Forward { since: Instant },
    Backward {
        from: usize,
        to: usize,
        began: Instant,
        next_frame: Instant,
    },
}

impl Playback {
    pub fn speed(self) -> Speed {
        self.speed
    }

    pub fn millis(self) -> u32 {
        self.millis
    }

    pub fn is_playing(self) -> bool {
        matches!(self.motion, Motion::Forward { .. })
    }

    pub fn is_still(self) -> bool {
        self.motion == Motion::Still
    }

    /// The step that a rewind is running to.
    pub fn destination(self) -> Option<usize> {
        if let Motion::Backward { to, .. } = self.motion {
            Some(to)
        } else {
            None
        }
    }

    pub fn stop(&mut self) {
        self.motion = Motion::Still;
    }

    pub fn control(
        &mut self,
        command: PlaybackMsg,
        track: &impl Track,
        step: usize,
        now: Instant,
    ) -> usize {
        let step = self.advance(track, step, now);
        match command {
            PlaybackMsg::Rewind(to) if to < step => {
                self.millis = track.time_of(step);
                self.motion = Motion::Backward {
                    from: step,
                    to,
                    began: now,
                    next_frame: now + FRAME_MS,
                };
            }
            PlaybackMsg::Seek(to) | PlaybackMsg::Rewind(to) => {
                self.stop();
                self.millis = track.time_of(to);
                return to.min(track.length());
            }
            PlaybackMsg::Play if track.length() > 0 => {
                let from = if step == track.length() { 0 } else { step };
                // If it was stopped in the wait between two moves, it goes on from that moment.
                if !(track.time_of(from)..track.time_of(from + 1)).contains(&self.millis) {
                    self.millis = track.time_of(from);
                }
                self.motion = Motion::Forward { since: now };
                return from;
            }
            PlaybackMsg::Play | PlaybackMsg::Stop => self.stop(),
            PlaybackMsg::SetSpeed(speed) => self.speed = speed,
        }
        step
    }

    pub fn advance(&mut self, track: &impl Track, mut step: usize, now: Instant) -> usize {
        match self.motion {
            Motion::Still => {}
            Motion::Forward { since } => {
                let passed = now.saturating_sub(since) * self.speed.percent() / 100;
                self.millis = self
                    .millis
                    .saturating_add(u32::try_from(passed).unwrap_or(u32::MAX));
                self.motion = Motion::Forward { since: now };
                while step < track.length() && track.time_of(step + 1) <= self.millis {
                    step += 1;
                }
                if step == track.length() {
                    self.millis = track.time_of(step);
                    self.stop();
                }
            }
            Motion::Backward {
                from, to, began, ..
            } => {
                let moves = (from - to) as u64;
                let duration = LONGEST_REWIND_MS.min(moves * REWIND_STEP_MS);
                let undone = (now.saturating_sub(began) * moves / duration).min(moves);
                step = from - undone as usize;
                self.millis = track.time_of(step);
                let next_step = began + ((undone + 1) * duration).div_ceil(moves);
                let next_frame = next_step.max(now + FRAME_MS);
                self.motion = if step == to {
                    Motion::Still
                } else {
                    Motion::Backward {
                        from,
                        to,
                        began,
                        next_frame,
                    }
                };
            }
        }
        step
    }

    /// The next move, or the next whole second if that comes first.
    pub fn deadline(self, track: &impl Track, step: usize) -> Option<Instant> {
        match self.motion {
            Motion::Still => None,
            Motion::Forward { since } => {
                let until_move = track.time_of(step + 1).saturating_sub(self.millis);
                let wait = until_move.min(1_000 - self.millis % 1_000);
                Some(since + (u64::from(wait) * 100).div_ceil(self.speed.percent()))
            }
            Motion::Backward { next_frame, .. } => Some(next_frame),
        }
    }
}
