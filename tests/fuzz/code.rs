#![no_main]

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc};

const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Without a right checksum, no input would get as far as the game inside.
    let sealed = [bytes, &CHECKSUM.checksum(bytes).to_le_bytes()].concat();
    let code = format!("1.{}", Base64UrlUnpadded::encode_string(&sealed));
    if let Ok(game) = minesweeper::formats::read_game(&code, 0) {
        fuzz::check_game(&game);
    }
});
