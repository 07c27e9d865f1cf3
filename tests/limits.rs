//! Searches that stop early on purpose: their totals count only the solutions that they found.

mod common;

use common::{naive, rows, try_judge};
use queens::check::{Judgement, Pattern, Suggestion};
use queens::{Placement, messages::check::remark};

/// `{k}` is the limit, and `{boards}` stands above the total.
const LIMITS: [&str; 11] = [
    "Enter n: {n}\nHow many solutions do you want? {k}\n{boards}",
    "Enter n:\n{n}\nEnter the number of solutions:\n{k}\n{boards}",
    "Enter n: {n}\nEnter the number of solutions to print (0 for all): {k}\n{boards}",
    "N = {n}, limit = {k}\n{boards}",
    "max_solutions={k}\n{boards}",
    "Looking for the first {k} solutions of {n} queens\n{boards}",
    "Searching for up to {k} solutions\n{boards}",
    "{boards}Solutions requested: {k}\n",
    "请输入皇后个数：{n}\n请输入要输出的解的个数：{k}\n{boards}",
    "请输入n：{n}\n你需要多少个解？{k}\n{boards}",
    "最多搜索{k}个解\n{boards}",
];
const STOPS: [&str; 7] = [
    "{boards}Solution limit reached.\n",
    "{boards}Stopped by the user\n",
    "{boards}Show the next one? (y/n): n\n",
    "{boards}More?\nno\n",
    "{boards}是否继续(y/n)：n\n",
    "Genetic algorithm\n{boards}",
    "模拟退火\n{boards}",
];
/// None of these ends a search.
const OTHERS: [&str; 6] = [
    "The first {k} solutions:\n{boards}",
    "前{k}个解：\n{boards}",
    "Recursion limit: {k}\n{boards}",
    "Random order\n{boards}",
    "Backtracking, not hill climbing\n{boards}",
    "{boards}Show the next one? (y/n): y\n",
];
const TOTALS: [&str; 3] =
    ["Total solutions found: {t}\n", "Found {t} solutions\n", "共找到{t}个解\n"];

/// The output in each wording of its total.
fn judge(
    pattern: &str,
    boards: &[Placement],
    limit: usize,
    total: usize,
) -> [(String, Judgement); 3] {
    let grids: String =
        boards.iter().map(|it| rows(it, ["Q ", ". "], "").join("\n") + "\n\n").collect();
    let numbers = [("{n}", boards[0].queens().count()), ("{k}", limit), ("{t}", total)];
    TOTALS.map(|words| {
        let text = pattern.replace("{boards}", &grids) + words;
        let text =
            numbers.iter().fold(text, |text, (name, it)| text.replace(name, &it.to_string()));
        let judgement = try_judge(&text, None).expect(&text);
        (text, judgement)
    })
}

/// The first solutions of a size, with its true total. Half of those of size 6 lack their mirror images.
fn lists() -> [(Vec<Placement>, usize); 5] {
    [(4, 1), (5, 3), (6, 2), (7, 7), (8, 5)].map(|(n, k)| (naive(n)[..k].to_vec(), naive(n).len()))
}

#[test]
fn the_total_is_that_of_the_boards_or_of_the_size() {
    for (boards, all) in lists() {
        let k = boards.len();
        for pattern in LIMITS.iter().chain(&STOPS) {
            for total in [k, k + 1, all, all + 1] {
                for (text, judgement) in judge(pattern, &boards, k, total) {
                    assert_eq!(judgement.has_fault(false), total != k && total != all, "{text}");
                    assert_eq!(judgement.sections[0].pattern, None, "{text}");
                    assert!(judgement.has_fault(true), "{text}");
                }
            }
        }
    }
}

#[test]
fn a_search_that_ends_below_its_limit_or_has_none_states_a_wrong_total() {
    for (boards, _) in lists() {
        let k = boards.len();
        for (pattern, limit) in
            LIMITS.map(|it| (it, k + 1)).into_iter().chain(OTHERS.map(|it| (it, k)))
        {
            for (text, judgement) in judge(pattern, &boards, limit, k) {
                assert_eq!(judgement.sections[0].stated_total(), Some(k as u64), "{text}");
                assert!(judgement.has_fault(false), "{text}");
            }
        }
    }
}

/// Two runs that each end in a solution. Their other boards have conflicts in columns only.
const LOG: &str = "1 1 1 1\n2 2 2 2\n2 4 1 3\n1 1 1 1\n3 3 3 3\n3 1 4 2\n";

#[test]
fn the_log_of_a_local_search_is_explained_and_blamed_on_no_known_bug() {
    for title in ["Hill climbing", "With random restarts", "Best fitness", "遗传算法"] {
        let judgement = try_judge(&format!("{title}\n{LOG}"), None).expect(title);
        assert_eq!(judgement.suggestion(), Some(Suggestion::Last), "{title}");
        assert!(remark(&judgement).expect(title).ends_with("Correct boards: 2."), "{title}");
        assert!(judgement.has_fault(false), "{title}");
    }
    let failed = try_judge(&format!("Hill climbing\n{LOG}4 4 4 4\n"), None).expect("a log");
    assert_eq!((failed.is_local_log(), failed.suggestion()), (true, None));
    for title in ["Queens", "Greedy", "Random order", "Backtracking with restarts"] {
        let judgement = try_judge(&format!("{title}\n{LOG}"), None).expect(title);
        assert_eq!((judgement.suggestion(), remark(&judgement)), (None, None), "{title}");
        assert_eq!(judgement.sections[0].pattern, Some(Pattern::RepeatedColumns), "{title}");
    }
    assert_eq!(
        try_judge(&format!("Annealing\n{LOG}"), None).expect("a log").sections[0].pattern,
        None
    );
}
