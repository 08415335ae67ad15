//! Your games: the page that lists the library.

pub mod state;
mod view;

pub use view::Page;
