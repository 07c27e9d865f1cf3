//! Writing lists, and checking them.

use crate::{
    baseline,
    common::{empty, published_total},
    measure::{Target::*, medians, peak_memory, ratio},
};
use queens::{
    Progress,
    formats::{
        Format,
        export::{Selection, Style},
        file,
    },
};
use std::io::{self, Write};

/// Drops the text, as /dev/null does, but knows its length.
struct Length(u64);

impl Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What `queens list` does.
fn write_all(n: usize, format: Format, out: &mut dyn Write) {
    let selection = Selection { puzzle: empty(n), fundamental: false, skip: 0, limit: None };
    let (style, progress) = (Style { format, ..Style::default() }, Progress::new());
    let sequence = selection.sequence(&progress).expect("not cancelled");
    style.write_list(out, &selection, sequence, &progress).expect("room for the list");
}

pub fn list() {
    let mut list = || {
        let mut length = Length(0);
        write_all(15, Format::Columns, &mut length);
        let line = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15\n";
        assert_eq!(length.0, published_total(15) * line.len() as u64);
    };
    let mut plain = || assert_eq!(baseline::plain_count(15), published_total(15));
    ratio("size 15, list / plain count, s", medians(5, [&mut list, &mut plain]), AtMost(4.0));
}

pub fn check() {
    let measure = |n: usize| {
        let file = tempfile::NamedTempFile::new().expect("a file");
        let mut write =
            || write_all(n, Format::Stars, &mut std::fs::File::create(&file).expect("a file"));
        let mut check = || {
            let bytes = file::read(file.path(), file::MAX_INPUT_MIB).expect("the list");
            let judgement = queens::check::check(&bytes, None, &Progress::new()).expect("readable");
            assert!(judgement.correct == published_total(n) && !judgement.has_fault(true));
        };
        let [writing, checking] = medians(5, [&mut write, &mut check]);
        (file.path().metadata().expect("the list").len() as f64 / 1e6, writing, checking)
    };
    let (small, _, checking_small) = measure(12);
    let (large, writing, checking) = measure(14);
    ratio("size 14 / size 12, s per MB", [checking / large, checking_small / small], AtMost(1.5));
    ratio("size 14, checking / writing, s", [checking, writing], AtMost(20.0));
    peak_memory(&format!("checking {large:.0} MB"), (3.0 * large).floor());
}
