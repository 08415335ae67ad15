//! One store for each page: a pure [`State`] in a `use_reducer`, with effects at the edge.
//! See docs/architecture.md.

mod address;
mod edge;
mod effects;
pub mod finale;
mod hook;
mod inquiry;
mod playback;
mod query;
pub mod session;
mod state;
#[cfg(test)]
pub mod testing;

pub use address::Address;
pub use finale::Finale;
pub use hook::{Dispatch, use_query, use_send, use_store};
pub use inquiry::{Inquiry, Progress};
pub use playback::{Playback, Speed, Track, Transport};
pub use query::Query;
pub use session::{Arrival, CARRY, GAME, Kept, KeptError, Session};
pub use state::{Effect, Env, Event, Instant, State, Tune};
