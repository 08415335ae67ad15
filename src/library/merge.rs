//! What to keep when two copies of one game meet: from two tabs, a backup or an older version. No
//! move of either is lost, and the game counts only once.

use super::{Entry, Scoring, Summary, fingerprint};

pub struct Merged {
    /// What the game's id now stands for.
    pub main: Entry,
    /// If the copies went different ways, the other one, as an unscored game with an id of its own.
    pub aside: Option<Entry>,
}

pub fn merge(kept: &Entry, copy: &Entry) -> Merged {
    let Some(main) = combine(kept, copy) else {
        let (main, other) = if claim_to_id(copy) > claim_to_id(kept) {
            (copy, kept)
        } else {
            (kept, copy)
        };
        // The id is derived, so that the same copy ends up in the same place if it comes again.
        let aside = Entry {
            id: fingerprint(&other.id.key()),
            ..other.rescored(Scoring::Unscored)
        };
        return Merged {
            main: main.clone(),
            aside: Some(aside),
        };
    };
    Merged { main, aside: None }
}

/// One entry with all that the two have. `None` if they went different ways.
fn combine(kept: &Entry, copy: &Entry) -> Option<Entry> {
    let later = || if copy.supersedes(kept) { copy } else { kept };
    let (ours, theirs) = match (&kept.game_code, &copy.game_code) {
        (Some(ours), Some(theirs)) if ours == theirs => return Some(later().clone()),
        (Some(ours), Some(theirs)) if kept.kind == copy.kind && kept.kind.can_read(ours) => {
            (ours, theirs)
        }
        _ => return fill_gaps(kept, copy),
    };
    match (
        kept.kind.contains(ours, theirs),
        kept.kind.contains(theirs, ours),
    ) {
        (true, true) => Some(later().clone()),
        (true, false) => Some(kept.clone()),
        (false, true) => Some(played_on(kept, copy)),
        (false, false) => None,
    }
}

/// `copy` has all the moves of `kept`, and more. A game's first result stands.
fn played_on(kept: &Entry, copy: &Entry) -> Entry {
    let revision = copy.revision.max(kept.revision.moved());
    let summary = if kept.is_finished() {
        &kept.summary
    } else {
        &copy.summary
    };
    Entry {
        revision,
        summary: summary.clone(),
        ..copy.clone()
    }
}

/// At least one of the two has no moves that can be read, so only their results can be compared.
fn fill_gaps(kept: &Entry, copy: &Entry) -> Option<Entry> {
    let has_moves = |entry: &Entry| {
        entry
            .game_code
            .as_ref()
            .is_some_and(|code| entry.kind.can_read(code))
    };
    if !kept.is_finished() && !has_moves(kept) {
        return Some(played_on(kept, copy));
    }
    if !kept.is_finished() || !kept.has_same_result(copy) {
        return None;
    }
    // A 3BV that is lower than the other copy's has lost its last digits to a file that was cut
    // off.
    let difficulty = kept.summary.difficulty.max(copy.summary.difficulty);
    let code = if has_moves(copy) {
        &copy.game_code
    } else {
        &kept.game_code
    };
    Some(Entry {
        game_code: code.clone(),
        summary: Summary {
            difficulty,
            ..kept.summary.clone()
        },
        ..kept.clone()
    })
}

/// Of two copies that went different ways, the one that is higher here keeps the id.
fn claim_to_id(entry: &Entry) -> (bool, bool) {
    (entry.is_scored(), entry.is_finished())
}
