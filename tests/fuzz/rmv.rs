#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| -> libfuzzer_sys::Corpus {
    fuzz::check_file(bytes, bytes.starts_with(b"*rmv"))
});
