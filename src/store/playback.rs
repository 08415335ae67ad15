//! Stepping and playing through a list of moves.

use super::Instant;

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
    pub const ALL: [Self; 5] = [Self::Half, Self::Normal, Self::Double, Self::Quadruple, Self::Octuple];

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
pub enum Transport {
    /// Shows the position after this many moves.
    Seek(usize),
    Play,
    Stop,
    SetSpeed(Speed),
}

/// Moves in time.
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
    /// When `millis` was right, for as long as it is playing.
    since: Option<Instant>,
}

impl Playback {
    pub fn speed(self) -> Speed {
        self.speed
    }

    pub fn millis(self) -> u32 {
        self.millis
    }

    pub fn is_playing(self) -> bool {
        self.since.is_some()
    }

    pub fn stop(&mut self) {
        self.since = None;
    }

    pub fn control(&mut self, transport: Transport, track: &impl Track, step: usize, now: Instant) -> usize {
        let step = self.advance(track, step, now);
        match transport {
            Transport::Seek(to) => {
                self.since = None;
                self.millis = track.time_of(to);
                return to.min(track.length());
            }
            Transport::Play if track.length() > 0 => {
                let from = if step == track.length() { 0 } else { step };
                // A stop in the middle of a long think goes on from there.
                if !(track.time_of(from)..track.time_of(from + 1)).contains(&self.millis) {
                    self.millis = track.time_of(from);
                }
                self.since = Some(now);
                return from;
            }
            Transport::Play | Transport::Stop => self.since = None,
            Transport::SetSpeed(speed) => self.speed = speed,
        }
        step
    }

    pub fn advance(&mut self, track: &impl Track, mut step: usize, now: Instant) -> usize {
        let Some(since) = self.since else { return step };
        let passed = now.saturating_sub(since) * self.speed.percent() / 100;
        self.millis = self.millis.saturating_add(u32::try_from(passed).unwrap_or(u32::MAX));
        self.since = Some(now);
        while step < track.length() && track.time_of(step + 1) <= self.millis {
            step += 1;
        }
        if step == track.length() {
            self.millis = track.time_of(step);
            self.since = None;
        }
        step
    }

    /// The next move, or the next whole second if that comes first.
    pub fn deadline(self, track: &impl Track, step: usize) -> Option<Instant> {
        let until_move = track.time_of(step + 1).saturating_sub(self.millis);
        let wait = until_move.min(1_000 - self.millis % 1_000);
        Some(self.since? + (u64::from(wait) * 100).div_ceil(self.speed.percent()))
    }
}
