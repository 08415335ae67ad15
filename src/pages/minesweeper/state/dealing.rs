//! The wait between the first dig of a no-guess game and the board that is found for it.

use std::rc::Rc;

use minesweeper::{Action, CellId, Config};
use workers::FindLayout;

use crate::store::{Instant, Reply, Task};

#[derive(Clone, Debug, PartialEq)]
pub struct Dealing {
    pub search: Task<FindLayout>,
    first_dig: CellId,
}

#[derive(Clone, Debug)]
pub enum DealMsg {
    Searched(Reply<FindLayout>),
    PlayOrdinaryBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFailure {
    NoSuchBoard,
    NoSolver,
}

impl Dealing {
    pub(super) fn new(config: Config, first_dig: CellId, seed: u64) -> Self {
        Self {
            search: Task::new(FindLayout {
                config,
                first_dig,
                seed,
            }),
            first_dig,
        }
    }

    /// Returns the action that makes the first dig, once there is a board for it.
    pub(super) fn update(&mut self, msg: DealMsg, now: Instant) -> Option<Action> {
        let layout = match msg {
            DealMsg::Searched(reply) => {
                self.search.receive(reply);
                let found = self.search.output()?.clone()?;
                Some(Rc::new(found))
            }
            DealMsg::PlayOrdinaryBoard => None,
        };
        Some(Action::LayMines {
            layout,
            cell: self.first_dig,
            now,
        })
    }

    pub fn failure(&self) -> Option<DealFailure> {
        if self.search.has_failed() {
            Some(DealFailure::NoSolver)
        } else {
            self.search.output().map(|_| DealFailure::NoSuchBoard)
        }
    }
}
