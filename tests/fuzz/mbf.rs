#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(layout) = minesweeper::formats::read_mbf(bytes) {
        fuzz::check_board(&layout);
    }
});
