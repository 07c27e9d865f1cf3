//! The words by which a number's meaning is told. Each list has stems in lower case, between bars.

/// The number counts solutions.
pub const SOLUTIONS: &str = "solu|soluz|ways|arrangements|configurations|answers|results|lösung|losung|\
    oploss|rozwi|решен|çözüm|nghiệm|řešen|løsning|lösning|解|方案|种|種|摆法|放法|通り|해|가지";
/// The number counts solutions if nothing else is named.
pub const SUMS: &str =
    "total|count|cnt|found|ans|result|sum|anzahl|всего|共|总|總|结果|答案|合計|총";
/// Words that add nothing to [`SUMS`]. These are whole words.
pub const FILLERS: &str = "the|a|an|is|are|was|were|has|have|there|number|num|no|of|for|on|in|to|with|n|x|\
    queen|queens|nqueens|board|chessboard|size|problem|puzzle|final|all|valid|possible";
/// The number measures the search.
pub const STATISTICS: &str = "time|elaps|took|duration|step|node|calls|backtracks|iteration|attempt|tries|\
    moves|conflict|attack|collision|fitness|cost|score|generation|restart|compar|memory|thread|seed|\
    temperature|zeit|temps|tiempo|время|时间|用时|耗时|次|步|节点|结点|冲突|适应";
/// The number is something else again.
pub const OTHERS: &str = "exit|return|code|tested|tried|placed|placing|visited|checked|invalid|fail|partial|\
    first|last|top |show|print|display|more|up to|max|limit|so far|only|another|next|expected|\
    fundamental|symmetr|isomorph|equivalen|base |basic|前|最多|基本|本质|独立|对称|等价";
/// The count may be of all solutions, or of the fundamental ones.
pub const DISTINCT: &str = "uniq|distinct|different|不同";
/// Whole words after a number.
pub const UNITS: &str = "s|ms|us|µs|μs|ns|m|h|sec|secs|second|seconds|msec|msecs|millis|millisecond|\
    milliseconds|microseconds|nanoseconds|min|minutes|kb|mb|bytes|st|nd|rd|th";
pub const UNIT_SIGNS: &str = "%|秒|毫秒|微秒|纳秒|分钟";
/// What follows a size.
pub const SIZE_UNITS: &str =
    "queen|damen|reines|reinas|rainhas|regine|ферз|皇后|个皇后|個皇后|阶|クイーン|퀸";
/// What ends the label of a size: whole words, and then signs.
pub const SIZE_WORDS: &str =
    "n|size|order|dimension|dim|queens|nqueens|nqueen|q|boardsize|größe|taille|tamaño";
pub const SIZE_SIGNS: &str =
    "皇后数|皇后个数|皇后的个数|皇后数量|皇后的数量|皇后数目|规模|大小|阶数";
/// Sizes from 4 in titles.
pub const SIZE_NAMES: [[&str; 2]; 7] = [
    ["four", "四"],
    ["five", "五"],
    ["six", "六"],
    ["seven", "七"],
    ["eight", "八"],
    ["nine", "九"],
    ["ten", "十"],
];
pub const PROMPTS: &str =
    "enter|input|how many|ingres|introdu|digite|entrez|введите|输入|輸入|入力";
pub const NO_SOLUTION: &str = "no solu|not exist|n't exist|not possible|impossible|unsolvable|unsat|\
    no valid|no answer|no feasible|not solvable|keine lösung|pas de solu|sin solu|no hay solu|нет реш|\
    无解|没有解|無解|不存在|没有可行|解なし";
/// Whole lines that say the same.
pub const EMPTY_ANSWERS: &str = "[]|none|null|nil|nothing|false|()|{}";

pub fn mentions(text: &str, stems: &str) -> bool {
    stems.split('|').any(|stem| text.contains(stem))
}

pub fn begins_with(text: &str, stems: &str) -> bool {
    stems.split('|').any(|stem| text.starts_with(stem))
}

pub fn is_one_of(word: &str, words: &str) -> bool {
    words.split('|').any(|listed| listed == word)
}

/// The runs of letters of scripts that put spaces between words.
pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|sign: char| !sign.is_alphabetic() || sign >= '\u{2e80}')
        .filter(|word| !word.is_empty())
}
