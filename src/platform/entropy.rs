/// A random seed. If the browser has no random numbers, the time is good enough for a game.
pub fn seed() -> u64 {
    let mut bytes = [0; 8];
    match getrandom::getrandom(&mut bytes) {
        Ok(()) => u64::from_le_bytes(bytes),
        Err(_) => super::clock::date(),
    }
}
