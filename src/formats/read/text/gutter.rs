//! The numbers beside the rows of a grid. In one row, `1.` or `0` could be a square, but the rows
//! that are labelled 2 and 3 show how all labels are written.

use crate::formats::read::{numbers::head, vocabulary::*};
use regex::{Regex, escape};
use std::collections::BTreeSet;

/// Four cells or more between bars, with no number but 0 and 1.
const WALLED: &str = r"((?:[|│║][^|│║2-9\n]{1,7}){4,}[|│║])";
/// Four cells or more of one sign each.
const SPACED: &str = r"((?: +[^\s2-9]){4,}) *$";
/// What may follow the number of a label.
const CLOSING: &str = " -|[-.>]{0,2}";

/// Drops the labels of walled rows.
pub fn outside_walls(text: String) -> String {
    let labelled =
        regex!(r"(?m)^ *[23] *{WALLED}.{{0,4}}\n(\D*\n)? *[23] *{WALLED} *(?<right>[23])?");
    let Some(rows) = labelled.captures(head(&text)) else { return text };
    let rest = if rows.name("right").is_some() { "$1" } else { "$1$2" };
    regex!(r"(?m)^ *\d+ *{WALLED}(.*)").replace_all(&text, rest).into_owned()
}

/// Drops labels that have a sign of their own, such as `1.`, `#1`, `1 -` and `001`.
pub fn with_signs(text: String) -> String {
    let labelled = regex!(
        r"(?m)^ *(#?)(0{{0,3}})[23]({CLOSING}){SPACED}\n(?:\D*\n)? *#?0*[23](?:{CLOSING}){SPACED}"
    );
    let labels = labelled.captures_iter(head(&text)).filter_map(|rows| {
        let (_, [before, zeros, after, first, second]) = rows.extract();
        let is_own = |signs: &str| signs.contains(|it| !first.contains(it) && !second.contains(it));
        // In `2 - Q - -`, the dash is a square.
        let after = if after == " -" && !is_own(after) { "" } else { after };
        let pattern = format!("{before}[0-9]{{{},}}{}", zeros.len() + 1, escape(after));
        (is_own(before) || is_own(after) || !zeros.is_empty()).then_some(pattern)
    });
    // Each run of a console may have its own.
    let labels = Vec::from_iter(BTreeSet::from_iter(labels)).join("|");
    let label = (!labels.is_empty()).then(|| Regex::new(&format!("(?m)(^| )(?:{labels}){SPACED}")));
    match label {
        Some(Ok(label)) => label.replace_all(&text, "$1$2").into_owned(),
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_goes_and_a_square_stays() {
        for (raw, clean) in [
            ("1. 0 1 0 0\n2. 0 0 0 1\n3. 1 0 0 0", " 0 1 0 0\n 0 0 0 1\n 1 0 0 0"),
            ("#3 . Q . . .\n\n#2 . . . Q .", " . Q . . .\n\n . . . Q ."),
            ("2 - 0 1 0 0\n3 - 0 0 0 1", " 0 1 0 0\n 0 0 0 1"),
            ("02 - Q - - -\n03 - - - Q -", " - Q - - -\n - - - Q -"),
            ("2 - Q - - -\n3 - - - Q -", "2 - Q - - -\n3 - - - Q -"),
            ("2. 0. 1. 0. 0.\n3. 0. 0. 0. 1.", "2. 0. 1. 0. 0.\n3. 0. 0. 0. 1."),
        ] {
            assert_eq!(with_signs(raw.into()), clean);
        }
    }
}
