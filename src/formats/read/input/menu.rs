//! Numbered items to choose from. They offer sizes and counts, and claim none.

use crate::formats::read::{
    error::MAX_TOTALS,
    numbers::{head, numbers, span, tail},
    output::Output,
    statement::Statement,
    text::menu_layout::asks_to_choose,
    vocabulary::*,
};

/// A menu lies within so many bytes.
const REACH: usize = 2000;

/// Drops the count of `Find 1 solution`, and the sizes of a menu that offers several or stands beside
/// a request for the size.
pub fn skip(output: &mut Output) {
    let text = output.text;
    let is_asked = output.statements.iter().any(|it| it.is_prompt && !it.is_vague);
    for items in output.statements.chunk_by_mut(|a, b| is_offer(text, a) && is_offer(text, b)) {
        if is_offer(text, &items[0]) {
            let has_several = items.iter().filter(|it| it.size.is_some()).count() > 1;
            for item in items {
                item.size.take_if(|_| has_several || is_asked);
                item.total.take_if(|total| total.0 == 1);
            }
        }
    }
}

/// Where the first menu of `text`, or the request below it, is shown. What each choice prints stands
/// alone, unless the menu steps through one list.
pub fn choices(text: &str) -> Vec<usize> {
    let menu = regex!(
        r"(?m)^(?<first>[01]\. \pL.*)(\n+[0-9]\. \pL.*)+(\n[^\w>]*(?<request>[^\d\n:?>]*[:?>]?))?"
    );
    let Some(menu) = menu.captures(head(text)) else { return Vec::new() };
    let request = menu.name("request").map(|it| it.as_str());
    let request = request.filter(|it| *it == ">" || asks_to_choose(it));
    if has!(&menu[0], "(?i)next|another|continue|下一|继续")
        || request.is_none() && !has!(&menu[0], "(?i){EXITS}")
    {
        return Vec::new();
    }
    let is_shown = |line: &&str| {
        *line == &menu["first"]
            || request.is_some_and(|it| line.contains(it) && (it != ">" || line.starts_with(it)))
    };
    text.lines().filter(is_shown).map(|it| span(text, it).start).take(MAX_TOTALS).collect()
}

/// The last line of `text` that is no item.
pub fn line_above(text: &str) -> Option<&str> {
    lines_back(text).find(|line| item(line).is_none())
}

fn lines_back(text: &str) -> impl Iterator<Item = &str> {
    tail(text, REACH).lines().rev().filter(has_content)
}

/// Whether `text` ends in a menu that has an item with the number `value`.
pub fn ends_in_item(text: &str, value: u64) -> bool {
    let numbers: Vec<_> = lines_back(text).map_while(item).collect();
    numbers.len() > 1 && numbers.contains(&value)
}

/// Whether `line` is an item of a menu, which a way out, a request or a typed number shows below it.
fn is_offer(text: &str, line: &Statement) -> bool {
    let Some(own) = item(&text[line.span.clone()]) else { return false };
    let below = &text[line.span.start..text.floor_char_boundary(line.span.start + REACH)];
    let end = below.lines().filter(has_content).find(|it| item(it).is_none());
    let is_result = line.size.is_some() && line.has_total();
    end.is_some_and(|end| {
        let above = &text[..span(text, end).start];
        let chosen = end.trim().parse().ok().or(asks_to_choose(end).then_some(own));
        let has_exit = has!(&text[line.span.start..above.len()], r"(?im)^\d\. ({EXITS})");
        !is_result && (has_exit || chosen.is_some_and(|it| ends_in_item(above, it)))
    })
}

/// The number of an item. With four more numbers, the line is a numbered board.
fn item(line: &str) -> Option<u64> {
    let item = regex!(r"^\W*(\d) *([.)\]:、-] *\pL|[.)\]] +\d+[ x×-]+\w)[^:]*$");
    item.captures(line)?[1].parse().ok().filter(|_| numbers(line).nth(4).is_none())
}

fn has_content(line: &&str) -> bool {
    !has!(line, r"^[\s=*-]*$")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_menu_has_several_items_and_ends_its_text() {
        assert!(ends_in_item("1) 4 queens\n2) 6 queens\n-----\n", 2));
        assert!(!ends_in_item("1) 4 queens\n2) 6 queens\n", 6));
        assert!(!ends_in_item("1. Solve\n", 1));
        assert!(!ends_in_item("1. Solve\n2. Quit\nSolving\n", 1));
    }
}
