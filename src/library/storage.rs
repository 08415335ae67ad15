//! What the library needs of `localStorage` and `sessionStorage`, which are small but write at
//! once.

/// Other sites on the same origin share the storage, so every stored key begins with this.
pub const KEY_PREFIX: &str = "game-world:";

/// The storage, or the database, is full or blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// Text under keys, which here come without [`KEY_PREFIX`].
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refused>;
    fn remove(&self, key: &str);
}
