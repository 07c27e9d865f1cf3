//! The message catalogs against each other and against the source.

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

type Variables = BTreeSet<String>;

fn files_in(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| files_in(&entry.path())).collect(),
        Err(_) => vec![fs::read_to_string(path).expect("a text file")],
    }
}

fn project_files(path: &str) -> Vec<String> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path))
}

fn variables(pattern: &Pattern<&str>) -> Variables {
    fn inline(expression: &InlineExpression<&str>) -> Variables {
        match expression {
            InlineExpression::VariableReference { id } => [id.name.to_owned()].into(),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().flat_map(inline).collect()
            }
            _ => Variables::new(),
        }
    }
    let of_element = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { .. } => Variables::new(),
        PatternElement::Placeable { expression: Expression::Inline(expression) } => {
            inline(expression)
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            variants
                .iter()
                .flat_map(|variant| variables(&variant.value))
                .chain(inline(selector))
                .collect()
        }
    };
    pattern.elements.iter().flat_map(of_element).collect()
}

fn messages(catalog: &str) -> BTreeMap<String, Variables> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(catalog).expect("valid Fluent").body {
        if let Entry::Message(message) = entry {
            let (id, value) = (message.id.name, message.value.expect("a value"));
            assert!(messages.insert(id.to_owned(), variables(&value)).is_none(), "{id} twice");
        }
    }
    messages
}

fn english() -> BTreeMap<String, Variables> {
    messages(&project_files("assets/locales/en.ftl")[0])
}

/// The id and the names of the arguments, from what follows `tr!(`.
fn call(text: &str) -> Option<(&str, Variables)> {
    let (id, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut depth, mut names) = (1, Variables::new());
    for (index, sign) in rest.char_indices() {
        match sign {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 1 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 1 => {
                let name = rest[index + 1..].split_once(" =").map(|(name, _)| name.trim());
                let is_name = |name: &&str| name.chars().all(|c| c.is_alphanumeric() || c == '_');
                names.extend(name.filter(is_name).map(String::from));
            }
            _ => {}
        }
    }
    Some((id, names))
}

#[test]
fn every_catalog_has_the_same_messages_and_variables() {
    let (english, catalogs) = (english(), project_files("assets/locales"));
    assert!(catalogs.len() > 1);
    for catalog in catalogs.iter().map(|catalog| messages(catalog)) {
        for id in english.keys().chain(catalog.keys()) {
            assert_eq!(catalog.get(id), english.get(id), "{id}");
        }
    }
}

#[test]
fn the_source_uses_every_message_and_gives_it_its_variables() {
    let (source, english) = (project_files("src").concat(), english());
    let calls = source.replace("include_str!(", "");
    let calls: Vec<_> = calls.split("tr!(").skip(1).filter_map(call).collect();
    for (id, names) in &calls {
        assert_eq!(english.get(*id), Some(names), "{id}");
    }
    // The table of keys names messages without `tr!`, and its own test finds them.
    for (id, variables) in &english {
        let is_named = variables.is_empty() && source.contains(&format!("\"{id}\""));
        assert!(is_named || calls.iter().any(|call| call.0 == id), "{id} is unused");
    }
}
