use minesweeper::ConfigError;
use minesweeper::formats::*;

const ROWS: [&str; 3] = ["*...", "....", "...*"];

fn rows(text: &str) -> Result<Vec<String>, FormatError> {
    read_file(text.as_bytes()).map(|opened| match opened {
        Opened::Board(layout) => write_grid(&layout),
        Opened::Replay(game) => write_grid(game.layout().unwrap()),
    })
}

#[test]
fn a_board_opens_however_it_is_written_and_wrapped() {
    let code = write_game(&crate::support::game(&ROWS.join("/")));
    for text in [
        "*,.,.,.\n.,.,.,.\n.,.,.,*".to_owned(),
        "*;.;.;.\n.;.;.;.\n.;.;.;*\n;;;".into(),
        "\"*\"\t.\t.\t.\n.\t.\t.\t.\n.\t.\t.\t*".into(),
        "*100\n1111\n001*".into(),
        "*,1,,\n1,1,1,1\n,,1,*".into(),
        "*\t\t\t\n\t\t\t\n\t\t\t*".into(),
        ",*,.,,.,\n,.,.,.,.,\n,.,.,.,*,".into(),
        "*... .... ...*".into(),
        "* . . .\n. . . .\n. . . *".into(),
        "*100\n11..\n...*".into(),
        "*000\n0000\n000*".into(),
        "*…\n….\n…*".into(),
        "04,03,00,02,00,00,03,02".into(),
        "[0x4, 0x3, 0X0, 0x2, 0x00, 0x00, 0x03, 0x02]".into(),
        "MBF: 0403000200000302".into(),
        "b=43&m=g08".into(),
        "(https://example.com/?B=0403&amp;M=G08).".into(),
        "See https://example.com/#/minesweeper?mbf=0403000200000302.".into(),
        format!("https://example.com/#/minesweeper?board={code}?utm_source=x"),
        format!(
            "Game World minesweeper replay\n{}\n{}",
            &code[..9],
            &code[9..]
        ),
        code,
    ] {
        for wrapped in [
            text.clone(),
            format!("My board\n```text\n{text}\n```"),
            format!("{text}\n\n-- \nSent from my phone"),
        ] {
            for line_end in ["\n", "\r\n", "\r"] {
                assert_eq!(
                    rows(&wrapped.replace('\n', line_end)),
                    Ok(ROWS.map(String::from).into()),
                    "{wrapped}"
                );
            }
        }
    }
}

#[test]
fn a_preset_in_base_32_has_its_mines_in_reading_order() {
    let rows = rows("b=1&m=080212g040002k00g").unwrap();
    assert_eq!(
        (
            rows[0].as_str(),
            rows[8].as_str(),
            rows.concat().matches('*').count()
        ),
        ("......*..", "........*", 10)
    );
}

#[test]
fn a_row_is_never_dropped_or_added_in_silence() {
    for (text, line) in [
        ("*xx.\n....\n...*", 1),
        ("xxxx\n*...\n...*", 1),
        ("Board: *...\n....\n...*", 1),
        ("Board: ....\n*...\n...*", 1),
        ("2026\n*...\n...*", 1),
        ("*...\n....\n...*\n\n.*..\n....\n..*.", 5),
        ("*...\n....\nand\n...*", 4),
        ("*...\n....\n.xx*", 3),
        ("*,1,,\n1,1,,\n,,,", 3),
        ("Mine\n****\n*...\n....", 2),
    ] {
        assert_eq!(
            rows(text),
            Err(FormatError::DoubtfulLine { line }),
            "{text}"
        );
    }
    assert_eq!(
        rows("2026\n*100\n1111\n001*"),
        Err(FormatError::WrongNumber { line: 1 })
    );
}

#[test]
fn other_formats_get_no_false_cause() {
    let zip = [b"PK\x03\x04\x14\0\0\0\x08\0".as_slice(), &[0; 2_000]].concat();
    for file in [
        &zip[..],
        &zip[..100],
        b"9x9:4,4,m3c3e19a5f20b6d4c88a10",
        b"30x16x99\nHHHH1100\nHHHH2100",
        b"0100\n0000\n0010",
    ] {
        assert_eq!(
            read_file(file),
            Err(FormatError::Unrecognised),
            "{}",
            String::from_utf8_lossy(file)
        );
    }
    let rawvf = "Width: 4\nBoard:\n*000\n0000\nEvents:\n0.00 start";
    for text in [rawvf.to_owned(), format!("RawVF_Version: Rev5\n{rawvf}")] {
        assert_eq!(rows(&text), Err(FormatError::OtherFormat("RAWVF")));
    }
    for start in [&[0x11, 0x4d][..], &[8, 8, 0, 2, 1, 1, 8, 8]] {
        assert_eq!(
            read_file(&[start, &[7; 300]].concat()),
            Err(FormatError::OtherFormat("MVF"))
        );
    }
    let code = write_game(&crate::support::game("*."));
    assert_eq!(
        rows(&format!("> Game World backup, version 2\n> game.1 {code}")),
        Err(FormatError::Backup)
    );
    assert_eq!(
        rows("*... ... ...*"),
        Err(FormatError::UnevenRow { line: 1 })
    );
    assert_eq!(
        rows("....\n...."),
        Err(FormatError::Config(ConfigError::Mines { most: 7 }))
    );
    assert_eq!(rows("b=1&m=080212g0"), Err(FormatError::Damaged));
}
