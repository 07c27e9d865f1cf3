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
    let sequence = selection.sequence(None, &progress).expect("not cancelled");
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
    let measure = |n: usize, format: Format, limit: Option<usize>| {
        let file = tempfile::NamedTempFile::new().expect("a file");
        let mut write = || write_all(n, format, &mut std::fs::File::create(&file).expect("a file"));
        let mut check = || {
            let mut bytes = file::read(file.path(), file::MAX_INPUT_MIB).expect("the list");
            let line = bytes.len() / published_total(n) as usize;
            bytes.truncate(limit.map_or(usize::MAX, |boards| boards * line));
            let judgement = queens::check::check(bytes, Default::default(), &Progress::new());
            let correct = judgement.expect("readable").sections[0].correct;
            assert_eq!(correct, limit.map_or(published_total(n), |boards| boards as u64));
        };
        (medians(5, [&mut write, &mut check]), file.path().metadata().expect("the list").len())
    };
    let ([writing, checking], _) = measure(14, Format::Columns, None);
    ratio("size 14 as columns, checking / writing, s", [checking, writing], AtMost(5.0));
    let ([_, tenth], _) = measure(14, Format::Columns, Some(36_560));
    ratio("all of it / a tenth, s", [checking, tenth], AtMost(12.0));
    let ([writing, checking], bytes) = measure(14, Format::Stars, None);
    ratio("size 14 as stars, checking / writing, s", [checking, writing], AtMost(20.0));
    let megabytes = (bytes as f64 / 1e6).floor();
    peak_memory(&format!("checking {megabytes} MB"), 4.0 * megabytes + 100.0);
}
