//! Taking in a copy of a game that has led a life of its own: in a backup, or in an older version.

use super::{Entry, Library, Scoring, Summary, fingerprint};

impl Library {
    /// What to keep so that no move of `copy` is lost and nothing counts twice. If the library has
    /// all of it already, that is the entry which holds it.
    pub(super) fn merged(&self, copy: Entry) -> Entry {
        let Some(kept) = self.get(copy.id) else { return copy };
        let Some(theirs) = &copy.code else { return Entry::clone(kept) };
        let ours = kept.code.as_ref().filter(|&ours| ours == theirs || kept.kind.can_read(ours));
        match ours {
            Some(ours) if ours == theirs || kept.kind.contains(ours, theirs) => Entry::clone(kept),
            // The two went different ways, so the copy is a game of its own, with no score.
            Some(ours) if !kept.kind.contains(theirs, ours) => {
                let id = fingerprint(&copy.id.key());
                self.merged(Entry { id, summary: Summary { scoring: Scoring::Unscored, ..copy.summary }, ..copy })
            }
            _ if kept.is_finished() => Entry { code: copy.code, ..kept.revised() },
            _ => Entry { revision: copy.revision.max(kept.revision.moved()), ..copy },
        }
    }
}
