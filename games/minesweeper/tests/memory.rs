//! The count of memory is the whole program's, so this file has only one test.

use minesweeper::formats::read_file;
use peak_alloc::PeakAlloc;

#[global_allocator]
static MEMORY: PeakAlloc = PeakAlloc;

/// Enough to outweigh any fixed cost. The 4 MB that are allowed would only make the test slow.
const FILE_BYTES: usize = 1 << 17;

/// The start of an EVF replay on a 4x2 board, and an event that is a right button's press or
/// release.
const EVF_START: &[u8] = b"\x03\0\0\x02\x04\0\x02\x10\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x90";
const EVF_RIGHT_BUTTON: &[u8] = b"\x0b\0\0\0\0\0\0\0";

/// A name, how the file starts, and what fills the rest of it.
const FILES: [(&str, &[u8], &[u8]); 12] = [
    ("line breaks", b"", b"\n"),
    ("old line breaks", b"", b"\r"),
    ("short rows", b"", b"*.\n"),
    ("one row of mines", b".", b"*"),
    ("one row of ellipses", b"*", "…".as_bytes()),
    ("hex", b"04030002", b"00"),
    ("hex on many lines", b"04030002\n", b"0x0\n"),
    ("a game code", b"Game World minesweeper replay\n1.", b"A"),
    ("a link", b"b=3&m=", b"0"),
    ("broken UTF-8", b"*.\n", b"\xff"),
    ("UTF-16", b"\xff\xfe", b"\x26\x20"),
    ("a replay of flags", EVF_START, EVF_RIGHT_BUTTON),
];

#[test]
fn reading_a_large_file_takes_under_ten_times_its_size() {
    for (name, start, filling) in FILES {
        let file: Vec<u8> = start
            .iter()
            .chain(filling.iter().cycle())
            .copied()
            .take(FILE_BYTES)
            .collect();
        MEMORY.reset_peak_usage();
        drop(read_file(&file));
        assert!(
            MEMORY.peak_usage() < 10 * FILE_BYTES,
            "{name} took {} bytes",
            MEMORY.peak_usage()
        );
    }
}
