/// A fresh seed. A game is no secret, so the time will do where the browser gives no entropy.
pub fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| super::clock::date())
}
