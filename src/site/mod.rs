//! The frame around every page.

mod state;
mod view;

pub use view::Site;
