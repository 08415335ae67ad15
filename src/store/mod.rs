//! The [`State`] that each page implements, and the parts that those states share. All of it is
//! pure: [`crate::runtime`] connects it to the browser.

mod address;
pub mod life_cycle;
mod playback;
mod query;
pub mod session;
mod state;
mod task;
#[cfg(test)]
pub mod testing;

pub use address::Address;
pub use life_cycle::{GamePage, LifeCycle};
pub use playback::{Playback, PlaybackMsg, Speed, Track};
pub use query::Query;
pub use session::{Arrival, CARRY, GAME, Kept, KeptError, Session};
pub use state::{Effect, Env, Event, Instant, State, Tune};
pub use task::{Reply, Status, Task};
