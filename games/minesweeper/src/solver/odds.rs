//! The chance of a mine in every cell, rounded for showing.

use serde::{Deserialize, Serialize};

use super::{Analysis, Risk};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Odds {
    /// One for each cell, in reading order.
    pub risks: Vec<Risk>,
    pub exact: bool,
}

impl From<Analysis> for Odds {
    fn from(analysis: Analysis) -> Self {
        let risks = analysis
            .chances()
            .map(|(_, chance)| chance.into())
            .collect();
        Self {
            risks,
            exact: analysis.is_exact(),
        }
    }
}
