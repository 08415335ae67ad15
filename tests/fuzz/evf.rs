#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> libfuzzer_sys::Corpus {
    let has_version = matches!(bytes.first(), Some(3 | 4));
    fuzz::check_file(bytes, has_version)
});
