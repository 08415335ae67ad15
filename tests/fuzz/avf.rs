#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> libfuzzer_sys::Corpus {
    let has_level = matches!(bytes.get(5), Some(3..=6));
    fuzz::check_file(bytes, has_level)
});
