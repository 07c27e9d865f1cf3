//! Puzzle files, as users type and save them.

mod common;

use common::empty;
use queens::{Puzzle, Square, formats::puzzle_file};

/// A queen on row 1, column 2, and row 3, column 4 blocked.
fn example() -> Puzzle {
    let mut puzzle = empty(4);
    puzzle.fix_queen(Square::new(0, 1)).expect("on the board");
    puzzle.block(Square::new(2, 3)).expect("on the board");
    puzzle
}

#[test]
fn the_saved_form_stays_as_it_is() {
    assert_eq!(example().to_string(), "4\n. Q . .\n. . . .\n. . . *\n. . . .\n");
}

#[test]
fn every_way_to_type_a_grid_gives_the_same_puzzle() {
    for text in [
        "4\n. Q . .\n. . . .\n. . . *\n. . . .\n",
        ".Q..\n....\n...*\n....",
        "-q--\r\n----\r\n---x\r\n----\r\n",
        "_Q__\r____\r___#\r____\r",
        "\n\n 4 \n\n.Q..\n\n....\n\n...X\n\n....\n\n",
        "Puzzle 3, from 2026/03/14\n.Q..\n....\n...*\n....\nGood luck!\n",
        "My puzzle\n=========\n.Q..\n....\n...*\n....\n",
        "My puzzle\n---------\n.Q..\n....\n...*\n....\n",
        "*********\nMy puzzle\n*********\n4\n-Q--\n----\n---*\n----\n---------\n",
        "4,,,\n.,Q,.,.\n.,.,.,.\n.,.,.,*\n.,.,.,.\n,,,\n",
        ".\tQ\t.\t.\n.\t.\t.\t.\n.\t.\t.\t*\n.\t.\t.\t.\n",
        "\".\";\"Q\";\".\";\".\"\n.;.;.;.\n.;.;.;*\n.;.;.;.\n",
        "|.|Q|.|.|\n|.|.|.|.|\n|.|.|.|*|\n|.|.|.|.|\n",
        "\u{200b}4\u{2028}“.♛\u{fe0f}..”\u{b}\u{200b}....\n.\u{a0}. . *\n....",
        "４\n．Ｑ．．\n．　．　．　．\n．，．，．，＊\n....\n",
        ".Q..\n….\n…*\n….",
        "x…\n.Q..\n....\n...*\n....\n….",
        "。Q。。\n。。。。\n。。。*\n。。。。",
        "Lab 3,,,,\n,.,Q,.,.\n,.,.,.,.\n,.,.,.,*\n,.,.,.,.\n",
        "  a b c d\n4 . Q . .\n3 . . . .\n2 . . . *\n1 . . . .\n  a b c d",
        "4\n  0 1 2 3\n0: . Q . .\n1: . . . .\n2: . . . *\n3: . . . .",
        "1. . Q . .\n2. . . . .\n3. . . . *\n4. . . . .",
        "A.Q..\nB....\nC...*\nD....",
        " +----+\n4|.Q..|4\n3|....|3\n2|...*|2\n1|....|1\n +----+",
        "+-+-+-+-+\n|.|Q|.|.|\n+-+-+-+-+\n|.|.|.|.|\n+-+-+-+-+\n|.|.|.|*|\n+-+-+-+-+\n|.|.|.|.|",
        "┌────┐\n│.Q..│\n│....│\n│...*│\n│....│\n└────┘",
        "|a|b|c|d|\n|---|---|---|---|\n|.|Q|.|.|\n|.|.|.|.|\n|.|.|.|*|\n|.|.|.|.|",
        "|.|Q|.|.|\n|:-:|:-:|:-:|:-:|\n|.|.|.|.|\n|.|.|.|*|\n|.|.|.|.|",
    ] {
        assert_eq!(puzzle_file::parse(text).map_err(|e| e.to_string()), Ok(example()), "{text}");
    }
}

#[test]
fn a_size_alone_and_a_fen_are_puzzles() -> Result<(), Box<dyn std::error::Error>> {
    assert_eq!(puzzle_file::parse(" 12 \r\n")?, empty(12));
    let nauck = puzzle_file::parse("8/8/8/3Q4/1Q6/8/8/8 w - - 0 1")?;
    assert!(nauck.queens().eq([Square::new(3, 3), Square::new(4, 1)]));
    assert_eq!(puzzle_file::parse("4/4/4/4")?, empty(4));
    Ok(())
}

#[test]
fn a_size_may_have_a_label() {
    let parse = |text: &str| puzzle_file::parse(text).map_err(|error| error.to_string());
    for size in
        ["N = 6", "n=6", "Size: 6", "board size,6,,", "6 x 6", "6×6", "Ｎ＝６", "棋盘大小：6"]
    {
        assert_eq!(parse(&format!("Lab 3\r\n{size}\r\n")), Ok(empty(6)), "{size}");
        assert_eq!(parse(&format!("{size}\n{}", example())), Ok(example()), "{size}");
        for rest in ["1 2", "queen on b4", "7 9 11", "N = 5"] {
            let error = parse(&format!("{size}\n{rest}")).expect_err(rest);
            assert!(error.starts_with("line 2, column 1: "), "{error}");
        }
    }
    for other in ["6 x 5", "k = 6"] {
        assert_eq!(parse(other), parse("Lab 3"), "{other}");
    }
}

#[test]
fn a_fen_is_found_in_a_game_file_and_in_links() {
    let plain = puzzle_file::parse("1Q2/4/4/4").expect("a FEN");
    for text in [
        "[Event \"?\"]\n[Result \"*\"]\n[SetUp \"1\"]\n[FEN \"1Q2/4/4/4 w - - 0 1\"]\n\n*\n",
        "[FEN \"1Q2/4/4/4 b - - 0 1\"]\n\n{ x } *\n",
        "[FEN \"1Q2/4/4/4 b - - 0 1\"]\n\n1... *\n",
        "[Link \"https://example.org/1Q2/4/4/4\"]\n[FEN \"1Q2/4/4/4 w - - 0 1\"]\n",
        "https://example.org/analysis?fen=1Q2%2F4%2F4%2F4+w+-+-+0+1&flip=true",
        "4\nhttps://example.org/editor?fen=1Q2%2f4%2f4%2f4%20w",
        "https://example.org/editor/1Q2/4/4/4#0",
        "<https://example.org/editor/1Q2/4/4/4>",
        "Start from `1Q2/4/4/4`",
        "Start from 1Q2/4/4/4.",
    ] {
        let puzzle = puzzle_file::parse(text).map_err(|error| error.to_string());
        assert_eq!(puzzle.as_ref(), Ok(&plain), "{text}");
    }
}

#[test]
fn a_title_or_a_note_changes_no_puzzle() {
    let puzzles = [empty(8), example()];
    let texts = ["8".to_owned(), example().to_string()];
    for note in [
        "Lab 2026/Q1",
        "Assignment 2/Q1",
        "Q1/Q2: the warm-up",
        "2026-Q1/Q2",
        "Due 2026-12-01",
        "Exercise 2.3",
        "Queens homework A1",
        "Lab 3, 8 queens",
        "The board is 8 x 8",
        "8×8",
        "N = 8",
        "Q1",
        "It has 92 solutions, 12 of them fundamental",
        "第3题 8皇后",
        "*** Quiz ***",
        "×",
        "××××",
        "××××××××",
        "========",
        "Hm…",
        "等等……",
        "……",
        "Q1。",
        "+--+--+",
    ] {
        for (text, puzzle) in texts.iter().zip(&puzzles) {
            for text in [format!("{note}\n{text}"), format!("{text}\n{note}")] {
                let read = puzzle_file::parse(&text).map_err(|error| error.to_string());
                assert_eq!(read.as_ref(), Ok(puzzle), "{text}");
            }
        }
    }
}

#[test]
fn squares_that_are_not_read_never_leave_an_empty_board() {
    for squares in [
        "1 2",
        "1 2 3 4",
        "1-2",
        "{1,2}",
        "1、2",
        "x=1 y=2",
        "1 2 # the first queen",
        "Queen at (1, 2)",
        "row 1, column 2",
        "第1行第2列",
        "b4",
        "Qb4 Qd3",
        "queen on b4",
        "-1 -1 3 -1",
        "[1, None, None, None]",
        "0100\n0000\n0000\n0000",
        "OQOO\nOOOO\nOOOO\nOOOO",
        "++++\n+Q++\n++++\n++++",
        "□ ♛ □ □\n□ □ □ □\n□ □ □ □\n□ □ □ □",
        "Row 1: . Q . .\nRow 2: . . . .\nRow 3: . . . .\nRow 4: . . . .",
        "board = ['.Q..', '....', '....', '....']",
    ] {
        let error = puzzle_file::parse(&format!("4\nGiven:\n{squares}")).expect_err(squares);
        assert!(error.to_string().starts_with("line 3, column 1: this line is not"), "{error}");
    }
}

#[test]
fn a_file_from_windows_reads_like_any_other() -> Result<(), Box<dyn std::error::Error>> {
    let text = format!("\u{feff}{}", example().to_string().replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let file = tempfile::NamedTempFile::new()?;
    for bytes in [text.as_bytes(), &utf16] {
        std::fs::write(&file, bytes)?;
        assert_eq!(puzzle_file::open(file.path())?, example());
    }
    Ok(())
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    for (text, message) in [
        (".Q..\n..o.\n....\n....", "line 2, column 3: 'o' is not a square"),
        (". Q . .\n. . . \u{7}\n", "line 2, column 7: '\\u{7}' is not a square"),
        (".Q..\n...\n....\n....", "line 2, column 3: this row has 3 squares"),
        ("5\n.Q..\n....\n....\n....", "line 2, column 4: this row has 4 squares"),
        (".Q..\n....\n....", "line 3, column 1: the grid ends after 3 rows"),
        (".Q..\n....\n....\n....\n...*", "line 5, column 1: a row too many"),
        ("．Ｑ．．\n．．ｏ．", "line 2, column 3: 'o' is not a square"),
        ("....\no.Q.\n....\n....", "line 2, column 1: 'o' is not a square"),
        (". . . 1\n. . . .\n. . . .\n. . . .", "line 1, column 7: '1' is not a square"),
        (".Q.. (fixed)\n....\n....\n....", "line 1, column 6: '(' is not a square"),
        ("## Lab one\n.Q..\n....\n....", "line 4, column 1: the grid ends after 3 rows"),
        ("5. Q", "line 1, column 1: '5' is not a square"),
        ("4 . Q . .\n3 . . .\n2 . . . .\n1 . . . .", "line 2, column 7: this row has 3 squares"),
        (",Q,,\n,,,\n,,,\n,,,", "line 1, column 1: a cell is empty"),
        ("Q;;;\n;;;\n;;;\n;;;", "line 1, column 2: a cell is empty"),
        ("4\n\tQ\t\t\n\t\t\tx", "line 2, column 1: a cell is empty"),
        ("Q,,x,\n,x,,Q", "line 1, column 2: a cell is empty"),
        ("+---+---+\n| Q |   |\n|   |   |", "line 2, column 5: a cell is empty"),
        ("0100\n0000\n0000\n0000", "line 1, column 1: this line is not read"),
        ("8\n9\n", "line 2, column 1: a second size"),
        ("[FEN \"1Q2/4/4/4\"]\n*\n[FEN \"2Q1/4/4/4\"]\n*", "line 3, column 1: a second position"),
        ("33", "line 1, column 1:"),
        ("0", "line 1, column 1:"),
        (&".".repeat(40), "line 1, column 33: a puzzle has at most 32"),
        ("1Q2/3K/4/4", "line 1, column 6: 'K' is a piece other than a queen"),
        ("Nothing here", "it holds no puzzle"),
        (&" ".repeat(2 << 20), "it is larger than the limit of 1 MiB"),
    ] {
        let error = puzzle_file::parse(text).expect_err(message).to_string();
        assert!(error.starts_with(message), "{error}");
    }
}
