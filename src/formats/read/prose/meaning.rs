//! What a number counts, by the words before it and after it.

use crate::formats::read::{statement::Certainty, vocabulary::*};

/// `None` if it counts no solutions. `label` and `tail` are the rest of its clause.
pub fn meaning(label: &str, tail: &str, has_size: bool) -> Option<Certainty> {
    // One plain name stands for them all.
    let label = &*regex!("{VERSIONS}").replace_all(label, "dfs");
    if let Some(certainty) = up_to_symmetry(label, tail, has_size) {
        return Some(certainty);
    }
    // This board has no number, unlike `Board 3`.
    let label =
        &*regex!(r"\b(for|on|of) (this|\w+ +n +x +n) +(chess ?)?board\b").replace(label, "");
    let counted = counted_noun(label, tail);
    let noun = counted.unwrap_or(tail);
    let (words, phrase) = (format!("{label} {noun}"), format!("{label}0{tail}"));
    // In `By iteration: 92 solutions` the noun decides.
    let measures = has!(counted.unwrap_or(&words), "{STATISTICS}|placed|placing |return");
    let unlimited = regex!("{SO_FAR}").replace(&words, "");
    if measures
        || has!(&unlimited, "{EFFORT}|{OTHERS}")
        || has!(
            &phrase,
            "{NUMBERING}|{RATES}|{SPENT}|(required|needed|out of|fittest|best|worst) 0|0[^(.]*(show|display)|only.*print"
        )
    {
        return None;
    }
    let nearest = label.rsplit(':').find(|part| part.contains(char::is_alphabetic)).unwrap_or("");
    let is_sum =
        has!(&words, "{SUMS}") && ends_plainly(nearest) && !has!(label, r"^\W*queens? count")
            || has_size && has!(label, "^([[:ascii:]]|个?皇后)*$") && noun.trim().is_empty();
    let behind = &tail[noun.len()..];
    Some(match counted.is_some() || counts_solutions(label, tail) {
        true if unlimited != words || has!(tail, "so far") => Certainty::AtLeast,
        _ if unlimited != words => return None,
        true if counts_handled(&phrase) => Certainty::Possible,
        true if has!(behind, "{SOME}") => Certainty::Selected,
        true if has!(&words, "{DISTINCT}") || has!(behind, "are ({DISTINCT})") => {
            Certainty::Distinct
        }
        true if has!(label, "{BOARDS}") && !has!(&words, "solu|valid|found") => Certainty::Possible,
        false if !(is_sum && is_plain_latin(nearest) && is_plain(noun)) => Certainty::Possible,
        _ => Certainty::Stated,
    })
}

/// A plain total, but for a phrase that leaves out symmetries. With other words, as in `Fundamental
/// solutions with 8 variants`, the number counts something else.
fn up_to_symmetry(label: &str, tail: &str, has_size: bool) -> Option<Certainty> {
    let phrase = regex!(r"{FUNDAMENTAL}|{UP_TO_SYMMETRY}");
    let clause = Some([label, tail]).filter(|it| it.iter().any(|it| phrase.is_match(it)))?;
    let is_fundamental = clause.iter().any(|it| has!(it, "{FUNDAMENTAL}"));
    let [label, tail] = clause.map(|it| phrase.replace_all(it, "$noun"));
    let rest =
        regex!("({DISTINCT})[a-z]*").replace_all(&format!("{label} {tail}"), "").into_owned();
    // A clause ends at the next number, so these words tie it to another count.
    let is_tied =
        [&label, &tail].iter().any(|it| has!(it, r"\b(x|with|ha(s|ve|ving))\W*$|\pL \* $"));
    let is_plain = !has_unknown_words(&rest) && !is_tied;
    let is_total = |it: &Certainty| matches!(it, Certainty::Stated | Certainty::Distinct);
    is_plain.then(|| meaning(&label, &tail, has_size)).flatten().filter(is_total)?;
    Some(if is_fundamental { Certainty::Fundamental } else { Certainty::Reduced })
}

/// Whether a number that begins its own clause counts solutions whatever the text `before` it says,
/// as in `894 boards tested, 92 solutions`. An earlier clause can only say which solutions count.
pub fn needs_no_label(before: &str, tail: &str) -> bool {
    has!(tail, "^ ((valid|correct) )?solu")
        && has!(before, r"([,;|!\t(]|\b(all|every) \pL.*[:=]|^\W*\d+ \pL+ \pL+ ?[:=]) *$")
        && !has!(before, "{OTHERS}|{DISTINCT}|{SO_FAR}")
}

/// Whether the number, written as 0, has a verb as in `0 arrangements were checked`.
fn counts_handled(phrase: &str) -> bool {
    has!(phrase, r"({HANDLED})( a total of| ?[:=])? ?0")
        || has!(phrase, r"0 (\pL+ ){{1,2}}((were|have been) )?({EFFORT}|{HANDLED})")
}

/// The start of `tail`, if it names solutions. That of `92 solutions in 8 steps` ends at its
/// first such word.
fn counted_noun<'a>(label: &str, tail: &'a str) -> Option<&'a str> {
    let noun = regex!(r"^[^a-z]*([a-z]+[^a-z]+){{0,3}}?[a-z]*?({SOLUTIONS})").find(tail)?;
    // One solution is a remark, and not what is counted, in `Cost: 0 solution found`.
    let is_remark = has!(tail, r"\ba solution\b|\(solution\)")
        || has!(tail, r"\bsolution\b($|[^(])") && has!(label, "{STATISTICS}");
    // The first noun says what is counted, as in `31 swaps per solution` and `31轮找到解`.
    let is_other = counts_effort(tail)
        || has!(noun.as_str(), "[找得]到[^的]")
        || has!(tail, r"^ *\p{{Han}}") && !has!(tail, "^ *({SOLUTIONS}|{CLASSIFIERS})");
    let is_denied = has!(noun.as_str(), r"\bno\b|无解");
    (!is_other && !is_denied && (!is_remark || has!(tail, "solutions"))).then_some(noun.as_str())
}

/// Whether `label` announces a number of solutions, and nothing else about them.
fn counts_solutions(label: &str, tail: &str) -> bool {
    // The number names the word before it in `Solution 3`, `Solutions to exercise 3` and `solution_depth=3`.
    let subject = regex!(r"\b(?:to|for|of|from|by) (?:the |my )?([a-z]+) $|\bsolution_([a-z]+)");
    let subject = subject.captures(label).map(|it| it.extract().1);
    let is_name =
        subject.is_some_and(|[it]| !has!(it, "^({FILLERS})$|{SOLUTIONS}|{SUMS}|{EXHAUSTIVE}"));
    let is_singular =
        (is_name || has!(label, "{SINGULAR}|最[优佳]解")) && !has!(label, "{HOW_MANY}");
    // The number may be the subject of a sentence that runs on, as in `In the solutions, 1 means a
    // queen`, or end a passive one, as in `Solutions are marked with 1`.
    let is_ended = has!(label, r"([:=>]|\b(is|are)|[为是数])\W*$|solutions $")
        || is_plain(tail.split('(').next().unwrap_or(""))
            && !has!(label, r"\b(is|are|was|were|queens?) \w+ (with|by|in|on|from) $");
    has!(label, "{SOLUTIONS}")
        && !is_singular
        && is_ended
        && ends_plainly(label)
        && !counts_effort(label)
}

/// Whether `words` begin with what it took, as `Total guesses to reach the solution` does.
fn counts_effort(words: &str) -> bool {
    let head = regex!(
        r"^(\W*\b({FILLERS}|{SUMS}|average)\b)*\W*(\pL+ )?\pL{{3,}}s ((\pL+ed|taken|made) )?(to|for|per|until|before) "
    );
    head.find(words).is_some_and(|it| {
        !has!(it.as_str(), "{SOLUTIONS}|{BOARDS}|(queen|total|count)s|using|with")
    })
}

/// A Chinese label ends in its subject, so `解的深度` is a depth. Behind `共`, any word may
/// stand for solutions.
fn ends_plainly(label: &str) -> bool {
    let label = regex!(r"\([^()]*\)").replace_all(label, "");
    let last =
        regex!("{SOLUTIONS}|{SUMS}").find_iter(&label).last().filter(|it| it.as_str() != "共");
    is_plain_chinese(&label[last.map_or(label.len(), |it| it.end())..])
}

/// Whether `line` has more than the words of a plain total, the name of a search and its time.
pub fn has_unknown_words(line: &str) -> bool {
    const KNOWN: &str = r"program|algorithm|following|exactly|\bwe\b|求得|求出|计算";
    let known = regex!(r"({SOLUTIONS}|{EXHAUSTIVE}|{KNOWN})[a-z]*|\d ?({UNITS})");
    !is_plain(&known.replace_all(line, " "))
}

fn is_plain(text: &str) -> bool {
    is_plain_latin(text) && is_plain_chinese(text)
}

fn is_plain_latin(text: &str) -> bool {
    has!(text, r"^([^a-zà-я]|\b({FILLERS})\b|({SUMS})[a-z]*)*$")
}

fn is_plain_chinese(text: &str) -> bool {
    has!(text, r"^(\P{{Han}}|{CLASSIFIERS}|{CHINESE_FILLERS}|{SUMS})*$")
}
