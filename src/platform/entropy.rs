/// A fresh seed. A game is no secret, so the time will do where the browser gives no entropy.
pub fn seed() -> u64 {
    let mut bytes = [0; 8];
    match getrandom::getrandom(&mut bytes) {
        Ok(()) => u64::from_le_bytes(bytes),
        Err(_) => super::clock::date(),
    }
}
