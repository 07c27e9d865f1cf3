//! Generated dialogues with a menu: no item is a total, and what each choice prints stands alone.

mod common;

use common::{naive, rows, seeded, try_judge};
use proptest::{collection::vec, prelude::*, sample::select};
use queens::Placement;

/// The keys of the items. The last is the way out.
const KEYS: [&str; 4] = ["12345", "12340", "abcde", "ABCDQ"];
/// `{k}` is the item's key and `{t}` its words. The first two have no sign, which a letter needs.
const LAYOUTS: [&str; 12] = [
    "{k} {t}\n",
    "Press {k} for {t}\n",
    "{k}. {t}\n",
    "[{k}] {t}\n",
    "({k}) {t}\n",
    "{k}: {t}\n",
    "【{k}】{t}\n",
    "{k} --> {t}\n",
    "* {k}. {t} *\n",
    "| {k} | {t} |\n",
    "Press {k}: {t}\n",
    "{k}) {t}   ",
];

struct Words {
    /// For the whole list, one solution, the total, a chosen solution, and the way out.
    items: [&'static str; 5],
    size: &'static str,
    choice: &'static str,
    which: &'static str,
    caption: &'static str,
    total: &'static str,
}

const LANGUAGES: [Words; 2] = [
    Words {
        items: [
            "All solutions",
            "Find one solution",
            "Number of solutions",
            "View a solution",
            "Quit",
        ],
        size: "Enter N: ",
        choice: "Select an option: ",
        which: "Enter solution number: ",
        caption: "Solution #",
        total: "Total solutions: ",
    },
    Words {
        items: ["求所有解", "显示一个解", "计算方案数", "显示第k个解", "退出"],
        size: "请输入皇后个数：",
        choice: "请输入您的选择：",
        which: "请输入解的编号：",
        caption: "解法",
        total: "解的个数：",
    },
];

/// What the item at `index` prints. With `is_faulty`, it has one fault.
fn answer(words: &Words, index: usize, all: &[Placement], is_faulty: bool) -> String {
    let draw = |number: usize, board| {
        format!("{}{number}\n{}\n\n", words.caption, rows(board, ["Q", "."], " ").join("\n"))
    };
    let total = |count: usize| format!("{}{count}\n", words.total);
    let mut columns = Vec::from_iter(all[0].columns());
    columns[0] = columns[1];
    let invalid = Placement::new(&columns).expect("on the board");
    let or_invalid = |at: usize| if is_faulty { &invalid } else { &all[at] };
    let last = all.len() - 1;
    match index {
        0 => {
            let boards = all[..last].iter().chain([&all[if is_faulty { 0 } else { last }]]);
            String::from_iter(boards.zip(1..).map(|(it, k)| draw(k, it))) + &total(all.len())
        }
        1 => draw(1, or_invalid(0)),
        2 => total(all.len() + usize::from(is_faulty)),
        _ => format!("{}{}\n{}", words.which, all.len(), draw(all.len(), or_invalid(last))),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn only_a_planted_fault_is_reported(
        (n, language, layout) in (4..=7_usize, 0..LANGUAGES.len(), select(&LAYOUTS[..])),
        (choices, faulty) in (vec(0..4_usize, 1..5), 0..6_usize),
        (keys, is_shown_again) in (select(&KEYS[..]), any::<bool>()),
    ) {
        prop_assume!(keys.starts_with('1') || !LAYOUTS[..2].contains(&layout));
        let (words, all) = (&LANGUAGES[language], naive(n));
        let key = |index: usize| &keys[index..=index];
        let item = |(index, text)| layout.replace("{k}", key(index)).replace("{t}", text);
        let menu = String::from_iter(words.items.into_iter().enumerate().map(item)) + "\n";
        let mut text = format!("{}{n}\n{menu}", words.size);
        for (at, &index) in choices.iter().enumerate() {
            text += &format!("{}{}\n{}", words.choice, key(index), answer(words, index, &all, at == faulty));
            text += if is_shown_again { &menu } else { "" };
        }
        text += &format!("{}{}\n", words.choice, key(4));
        let judgement = try_judge(&text, None).map_err(|error| TestCaseError::fail(format!("{error}\n{text}")))?;
        prop_assert_eq!(judgement.has_fault(false), faulty < choices.len(), "{}", text);
    }
}
