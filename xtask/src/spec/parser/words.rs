//! Lists of words, and gates.

use crate::spec::ast::{Gate, Member, Way, Words};
use crate::spec::lexer::{Lexer, Parsed};

/// Names that end a gate, since they start the next part of a clause.
const AFTER_GATE: [&str; 5] = ["default", "or", "if", "undocumented", "until"];

/// `{ .a, .b @ gate, $set, - }`
pub fn list(lexer: &mut Lexer) -> Parsed<Vec<Member>> {
    lexer.braced(|lexer| {
        let doc = lexer.doc();
        let words = words(lexer)?;
        let variant = lexer.eat("as").then(|| lexer.name()).transpose()?;
        Ok(Member { words, doc, variant, gates: optional_gates(lexer)? })
    })
}

pub fn words(lexer: &mut Lexer) -> Parsed<Words> {
    if lexer.eat("-") {
        Ok(Words::Absent)
    } else if lexer.eat("$") {
        lexer.name().map(Words::Set)
    } else {
        expand_run(&lexer.pattern('.')?).map(Words::Listed)
    }
}

/// `n[8..16 step 8]k` gives `n8k` and `n16k`.
pub fn expand_run(pattern: &str) -> Parsed<Vec<String>> {
    let Some((prefix, rest)) = pattern.split_once('[') else { return Ok(vec![pattern.to_owned()]) };
    let (range, suffix) = rest.split_once(']').ok_or("this `[` has no `]`")?;
    let mut lexer = Lexer::new(range);
    let first = lexer.integer()?;
    lexer.expect("..")?;
    let numbers = (first..=lexer.integer()?).step_by(step(&mut lexer)? as usize);
    let suffixes = expand_run(suffix)?;
    let words = |number| suffixes.iter().map(move |suffix| format!("{prefix}{number}{suffix}"));
    Ok(numbers.flat_map(words).collect())
}

pub fn step(lexer: &mut Lexer) -> Parsed<i64> {
    let step = if lexer.eat("step") { lexer.integer()? } else { 1 };
    if step > 0 { Ok(step) } else { Err("a step must be positive".into()) }
}

/// `.name = { .b[0-3], .h0 }`
pub fn selector(lexer: &mut Lexer) -> Parsed<(String, Vec<String>)> {
    let name = lexer.word()?;
    lexer.expect("=")?;
    Ok((name, lexer.braced(|lexer| lexer.pattern('.'))?))
}

pub fn optional_gates(lexer: &mut Lexer) -> Parsed<Vec<Gate>> {
    if lexer.at("@") { gates(lexer) } else { Ok(Vec::new()) }
}

/// Gates that must all hold. The first `@` may be left out.
pub fn gates(lexer: &mut Lexer) -> Parsed<Vec<Gate>> {
    lexer.eat("@");
    lexer.separated("@", |lexer| {
        let start = *lexer;
        let ways = lexer.separated("|", way)?;
        Ok(Gate { text: lexer.since(start), ways })
    })
}

fn way(lexer: &mut Lexer) -> Parsed<Way> {
    let since = lexer.attempt(Lexer::version);
    let mut names = Vec::new();
    while !AFTER_GATE.iter().any(|keyword| lexer.at(keyword))
        && let Ok(name) = lexer.name()
    {
        names.push(name);
    }
    if since.is_none() && names.is_empty() {
        return lexer.expected("a version, a target or a feature");
    }
    Ok(Way { since, names })
}
