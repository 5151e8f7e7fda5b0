//! The clauses of a family, a form or a group.

use super::condition::{condition, count, optional_condition};
use super::operand::{operands, space};
use super::{assigned, words};
use crate::spec::ast::{Body, Cond, Count, Effect, Fact, GENERIC, Member, Slot, Words};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::model::{Role, Size};

/// A clause without its `;`.
pub fn body(lexer: &mut Lexer) -> Parsed<Body> {
    let start = *lexer;
    Ok(match lexer.name().unwrap_or_default().as_str() {
        "class" => Body::Class(lexer.name()?),
        "manual" => Body::Manual(lexer.string().ok_or("expected an anchor in quotes")?),
        "undocumented" => Body::Undocumented,
        "use" => Body::Use(lexer.name()?),
        "check" => Body::Check(lexer.name()?),
        "selector" => words::selector(lexer).map(|(name, list)| Body::Selector(name, list))?,
        "deny" => Body::Constraint { when: condition(lexer)?, then: None, help: help(lexer) },
        "has" => has(lexer)?,
        "let" => Body::Let {
            name: assigned(lexer)?,
            value: count(lexer)?,
            when: optional_condition(lexer)?,
        },
        "in" => Body::Operands(operands(lexer, Role::In)?),
        "out" => Body::Operands(operands(lexer, Role::Out)?),
        "inout" => Body::Operands(operands(lexer, Role::InOut)?),
        "ref" => Body::Operands(operands(lexer, Role::Ref)?),
        "when" => condition(lexer).and_then(|when| gate(lexer, when))?,
        "effect" => Body::Effects(lexer.separated(",", effect)?, optional_condition(lexer)?),
        "does" => facts(lexer, |lexer| lexer.separated(",", |it| it.name().map(Fact::Does)))?,
        "default" => facts(lexer, default)?,
        "bytes" => facts(lexer, bytes)?,
        "registers" => facts(lexer, |lexer| Ok(vec![Fact::Registers(count(lexer)?)]))?,
        "warn" => facts(lexer, warning)?,
        _ => {
            *lexer = start;
            without_keyword(lexer)?
        }
    })
}

fn without_keyword(lexer: &mut Lexer) -> Parsed<Body> {
    let mut ahead = *lexer;
    if lexer.at("@") || lexer.at("until") {
        gate(lexer, Cond::Always)
    } else if ahead.word().is_ok() && (ahead.at(":") || ahead.at("=")) {
        slot(lexer).map(Body::Slot)
    } else {
        let Some(when) = lexer.attempt(condition) else { return lexer.expected("a clause") };
        lexer.expect("needs")?;
        Ok(Body::Constraint { when, then: Some(condition(lexer)?), help: help(lexer) })
    }
}

fn help(lexer: &mut Lexer) -> String {
    lexer.string().unwrap_or_default()
}

fn gate(lexer: &mut Lexer, when: Cond) -> Parsed<Body> {
    let closes = lexer.eat("until");
    if !closes {
        lexer.expect("@")?;
    }
    Ok(Body::Gate { when, gates: words::gates(lexer)?, closes })
}

fn slot(lexer: &mut Lexer) -> Parsed<Slot> {
    let name = lexer.word()?;
    let enum_name = lexer.eat(":").then(|| lexer.name()).transpose()?;
    lexer.expect("=")?;
    let members = match enum_name {
        Some(_) if lexer.at("{") => words::list(lexer)?,
        Some(_) => vec![Member { words: words::words(lexer)?, ..Member::default() }],
        None => vec![Member { words: Words::Listed(vec![lexer.word()?]), ..Member::default() }],
    };
    let mut gates = words::optional_gates(lexer)?;
    let default = lexer.eat("default").then(|| default_word(lexer)).transpose()?;
    gates.extend(words::optional_gates(lexer)?);
    Ok(Slot { name, enum_name, members, gates, default })
}

fn default_word(lexer: &mut Lexer) -> Parsed<String> {
    if lexer.eat(GENERIC) { Ok(GENERIC.to_owned()) } else { lexer.word() }
}

fn default(lexer: &mut Lexer) -> Parsed<Vec<Fact>> {
    let slot = lexer.word()?;
    lexer.expect("=")?;
    Ok(vec![Fact::Default { slot, word: lexer.word()? }])
}

fn has(lexer: &mut Lexer) -> Parsed<Body> {
    let operands = lexer.separated(",", Lexer::name)?;
    let (requires, allows) = if lexer.eat("iff") {
        (true, true)
    } else {
        let only = lexer.eat("only");
        lexer.expect("if")?;
        (!only, only)
    };
    Ok(Body::Has { operands, cond: condition(lexer)?, requires, allows })
}

fn effect(lexer: &mut Lexer) -> Parsed<Effect> {
    Ok(match lexer.name()?.as_str() {
        "reads" => Effect::Reads(space(lexer)?),
        "writes" => Effect::Writes(space(lexer)?),
        name => Effect::Plain(name.to_owned()),
    })
}

fn facts(lexer: &mut Lexer, parse: impl Fn(&mut Lexer) -> Parsed<Vec<Fact>>) -> Parsed<Body> {
    Ok(Body::Facts(parse(lexer)?, optional_condition(lexer)?))
}

fn bytes(lexer: &mut Lexer) -> Parsed<Vec<Fact>> {
    let operands = lexer.separated(",", Lexer::name)?;
    lexer.expect("=")?;
    let size = match () {
        () if lexer.eat("unknown") => Size::Unknown,
        () if lexer.eat("operand") => {
            Size::Operand(lexer.name()?, lexer.eat("limit").then(|| lexer.name()).transpose()?)
        }
        () => Size::Fixed(count(lexer)?),
    };
    let align = match &size {
        _ if lexer.eat("align") => count(lexer)?,
        Size::Fixed(size) => size.clone(),
        _ => Count::Int(0),
    };
    let fact = |operand| Fact::Bytes { operand, size: size.clone(), align: align.clone() };
    Ok(operands.into_iter().map(fact).collect())
}

fn warning(lexer: &mut Lexer) -> Parsed<Vec<Fact>> {
    let (kind, message) = (lexer.name()?, lexer.string().ok_or("expected a message in quotes")?);
    let unless = lexer.eat("unless");
    Ok(vec![Fact::Warning { kind, message, gates: words::optional_gates(lexer)?, unless }])
}
