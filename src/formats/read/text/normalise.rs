//! Text without what loggers and a language's own printers add. Lines keep their numbers.

use super::{breaks, gutter, prefix, progress_bars, terminal::map_lines, wrapped};
use crate::formats::fen;
use crate::formats::read::{
    numbers::{head, rewrite, span},
    vocabulary::*,
};
use regex::{Captures, Regex};

/// How a list of columns begins, with or without signs between them.
const COLUMNS: &str = r"\d{3,}[^\w/:-]|\d+([^\w/:.\n]{1,4}\d+){2}";

/// Takes [`plain`](super::terminal::plain) text.
pub fn normalise(mut text: String) -> String {
    // In a run of them, `5:10` is a square or two columns, and no time of day.
    let pairs = regex!(
        r"\b((\d\d?:\d\d?[^[:alnum:]:]{{1,3}}){{3,}}\d\d?:\d\d?|([1-9]?\d:){{4,}}[1-9]?\d)\b"
    );
    text = rewrite(text, pairs, |run: &Captures| run[0].replace(':', " :"));
    text = progress_bars::strip(prefix::strip(text));
    let rewrites = [
        // Firefox names the source behind each message.
        (regex!(r"(?m) \S+\.(js|html):\d+:\d+$"), ""),
        (fen::escaped_slash(), "/"),
        // NumPy's scalars: `np.int64(3)`.
        (regex!(r"np\.\w+\(([-\d.]+)\)"), "$1"),
        // Truth values with nothing between them: `FalseTrue`.
        (regex!(r"(?-u:\B)([Tt]rue|[Ff]alse)"), " $1"),
        // A blank square in quotes: `[' ', 'Q']`, NumPy's `['' 'Q']`, or R's `" "  "Q"`.
        (regex!(r#"([\[,] ?|\s)(' ?'|" ?")"#), "$1'.'"),
        // A sentence has a word before its last column: `2, 4, 1 and 3`.
        (
            regex!(r"(\d(, ?)\d+, ?\d+),? ?( and| y| e| et| und| и| &|和) ?(\d+[.。]? *(\n|$))"),
            "$1$2$4",
        ),
        // The whole in a running number is no column: `1/2 2 4 1 3`, `1 of 2: 2413`.
        (regex!(r#"(\d)(?:/| of )\d+:?([ \t]+["'<]?(?:{COLUMNS}))"#), "$1:$2"),
        // The bracket of a running number is none of the row behind it: `1) [Q][ ]`.
        (regex!(r"(?m)^( *\d+)\)( +\[\D)"), "$1:$2"),
        // A numbered queen between tabs is one square.
        (regex!(r"\bQ (\d\d?\t)"), "Q$1"),
        // An arrow parts what it stands between, and is no square.
        (regex!(r"<-+>?|-+>"), "="),
    ];
    for (noise, clean) in rewrites {
        text = rewrite(text, noise, clean);
    }
    // Bit masks, as `bin` and `hex` print them. Longer ones are addresses.
    let mask = regex!(r"\b0(b[01]{{1,32}}|x[[:xdigit:]]{{1,4}})\b");
    // The row `0x00` and the square `0x1` come with others, such as `00x0` and `1x3`.
    let count = |words: &Regex| words.find_iter(head(&text)).count();
    let masks = count(mask);
    if masks > 3 && masks > 2 * count(regex!(r"\b(\d{{2,}}|[1-9])x\d")) {
        let decimal = |mask: &Captures| {
            let radix = if mask[1].starts_with('b') { 2 } else { 16 };
            u32::from_str_radix(&mask[1][1..], radix).unwrap_or(0).to_string()
        };
        text = mask.replace_all(&text, decimal).into_owned();
    }
    text = without_padding(wrapped::join_rows(without_leading_zeros(gutter::with_signs(text))));
    // Elsewhere, `_` and `&` are squares.
    if let Some(bar) = regex!(r"(?:[^_|&\s](_\|_| & | ?\|\| ?)){{3}}").captures(&text) {
        text = text.replace(&bar[1], " | ");
    }
    text = gutter::outside_walls(text);
    if let Some(at) = prompt_end(&text[..text.floor_char_boundary(5_000)])
        && !text[..at].trim_end().ends_with(':')
    {
        text.insert_str(at, ": ");
    }
    // Only the queen has a space behind her: `..Q .`.
    let spaced = regex!(r"(?m)((^ *|[:)] )Q) ([-._*+]{{3,}} *$)|([-._*+]Q) ([-._*+]+ *$)");
    rewrite(text, spaced, "$1$3$4$5")
}

/// A running number such as `0001` looks like a row of a matrix, and `0002` like a board.
fn without_leading_zeros(text: String) -> String {
    let Some(second) = regex!(r"(?m)^([^0-9\n]{{0,80}})(0{{2,9}}2)\b").captures(head(&text)) else {
        return text;
    };
    let (label, width, mut count) = (&second[1], second[2].len(), 1);
    map_lines(&text, |line, out| {
        let rest = line.strip_prefix(&format!("{label}{count:0width$}"));
        match rest.filter(|rest| !rest.starts_with(char::is_numeric)) {
            Some(rest) => {
                *out += &format!("{label}{count}{rest}");
                count += 1;
            }
            None => *out += line,
        }
    })
}

/// Where squares are several lines high, keeps only the line of each row that has the queen.
fn without_padding(text: String) -> String {
    const RULE: &str = r"[ +|─-╿]*[-=_─━═]{3}[-=_ +|─-╿]*\n";
    // Its signs are those of `SHADES`, which a constant cannot be built from.
    const PAD: &str = r" *(?:[|│║][ #.:░▒▓█]+){4,}[|│║] *\n";
    let tall = regex!(
        "({RULE}({PAD})*?(({PAD}).*[|│║].*[{QUEENS}].*\n|.*[|│║].*[{QUEENS}].*\n({PAD}))({PAD})*){{3}}"
    );
    if !tall.is_match(head(&text)) {
        return text;
    }
    regex!("(?m)^{PAD}").replace_all(&text, "\n").into_owned()
}

/// Without the echo of what was typed, the first row runs on from the prompt. It has the same
/// signs as a row below it, whatever the prompt says.
fn prompt_end(text: &str) -> Option<usize> {
    let lines: Vec<_> =
        text.lines().map(str::trim_end).filter(|it| it.len() > 3).take(12).collect();
    let mut pairs =
        lines.iter().zip(lines.iter().skip(1)).chain(lines.iter().zip(lines.iter().skip(2)));
    pairs.find_map(|(line, below)| {
        let (prompt, row) = line.split_at_checked(line.len().checked_sub(below.len())?)?;
        // Numbers behind a colon have already begun the row.
        let is_prompt = has!(prompt, "{WORD}|>") && !has!(prompt, r": [\d ]+$");
        // Otherwise it is the start of a longer row, as `col 2, ` is.
        let is_prompt =
            is_prompt && prompt.contains(|it: char| !it.is_numeric() && !row.contains(it));
        (breaks::have_same_signs(row, below) && is_prompt).then(|| span(text, row).start)
    })
}

#[cfg(test)]
mod tests {
    use super::{super::terminal::plain, *};

    #[test]
    fn endless_zeros_are_no_running_number() {
        let text = "0".repeat(70_000) + "2";
        assert_eq!(normalise(text.clone()), text);
    }

    #[test]
    fn noise_goes_and_lines_stay() {
        for (raw, clean) in [
            ("a\r\n\rb\r", "a\n\nb"),
            (". \u{1b}[31mQ\u{1b}(B\u{1b}[m\t.", ". Q\t."),
            ("２，４", "2,4"),
            ("\u{200b}“.♛\u{fe0f}.”\u{2028}\u{feff}2\u{a0}4\u{b}1\u{3000}3", "\".♛.\"\n2 4\n1 3"),
            ("2026-03-01 10:15:00,107 - main - INFO 92\n[10:15:01] [main] - * -", "92\n- * -"),
            ("INFO:root:. Q .", ". Q ."),
            ("Number of queens0 1 0 0\n0 0 0 1", "Number of queens: 0 1 0 0\n0 0 0 1"),
            ("请输入n□■□□\n\n□□□■", "请输入n: □■□□\n\n□□□■"),
            ("#0001\n0001\n#0002\n0010\n#0004", "#1\n0001\n#2\n0010\n#0004"),
            ("> a\n>\n> b", "a\n\nb"),
            ("10:02413\n10:0 2 4 1 3", "10:02413\n10:0 2 4 1 3"),
        ] {
            assert_eq!(normalise(plain(raw.into()).expect(raw)).trim_end(), clean);
        }
    }
}
