//! Conditions and counts.

use super::words;
use crate::spec::ast::{Cond, Count};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::model::Operator;

pub fn optional_condition(lexer: &mut Lexer) -> Parsed<Cond> {
    if lexer.eat("if") { condition(lexer) } else { Ok(Cond::Always) }
}

pub fn condition(lexer: &mut Lexer) -> Parsed<Cond> {
    lexer.separated("or", |lexer| lexer.separated("and", simple).map(Cond::All)).map(Cond::Any)
}

fn not(cond: Cond) -> Cond {
    Cond::Not(Box::new(cond))
}

fn simple(lexer: &mut Lexer) -> Parsed<Cond> {
    if lexer.eat("not") {
        simple(lexer).map(not)
    } else if let Ok(name) = lexer.word() {
        Ok(if lexer.eat("in") { Cond::In(name, words::list(lexer)?) } else { Cond::Present(name) })
    } else if lexer.at("(") {
        lexer.attempt(comparison).map_or_else(|| lexer.parenthesized(condition), Ok)
    } else {
        comparison(lexer)
    }
}

fn comparison(lexer: &mut Lexer) -> Parsed<Cond> {
    let left = count(lexer)?;
    let Some(sign) = ["<=", ">=", "==", "!=", "<", ">"].into_iter().find(|sign| lexer.eat(sign))
    else {
        return lexer.expected("a comparison");
    };
    let right = count(lexer)?;
    Ok(match sign {
        "<" => Cond::Less(left, right),
        ">" => Cond::Less(right, left),
        "<=" => not(Cond::Less(right, left)),
        ">=" => not(Cond::Less(left, right)),
        "==" => Cond::Equal(left, right),
        _ => not(Cond::Equal(left, right)),
    })
}

pub fn count(lexer: &mut Lexer) -> Parsed<Count> {
    chain(lexer, [("+", Operator::Add), ("-", Operator::Sub)], |lexer| {
        chain(lexer, [("*", Operator::Mul), ("/", Operator::DivCeil)], factor)
    })
}

fn chain(
    lexer: &mut Lexer,
    operators: [(&str, Operator); 2],
    part: fn(&mut Lexer) -> Parsed<Count>,
) -> Parsed<Count> {
    let mut left = part(lexer)?;
    while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| lexer.eat(sign)) {
        left = Count::Binary(operator, Box::new(left), Box::new(part(lexer)?));
    }
    Ok(left)
}

fn factor(lexer: &mut Lexer) -> Parsed<Count> {
    if lexer.at("(") {
        return lexer.parenthesized(count);
    }
    if let Some(value) = lexer.attempt(Lexer::integer) {
        return Ok(Count::Int(value));
    }
    match lexer.name().or_else(|_| lexer.expected("a count"))?.as_str() {
        "bits" => lexer.parenthesized(Lexer::word).map(Count::Bits),
        "num" => lexer.parenthesized(|lexer| {
            let slot = lexer.word()?;
            match if lexer.eat(",") { lexer.integer()? } else { 1 } {
                position @ 1..=3 => Ok(Count::Number(slot, position as usize - 1)),
                _ => Err("`num` reads the first, second or third number".into()),
            }
        }),
        "max" => lexer.parenthesized(|lexer| {
            let left = count(lexer)?;
            lexer.expect(",")?;
            Ok(Count::Binary(Operator::Max, Box::new(left), Box::new(count(lexer)?)))
        }),
        name => Ok(Count::Name(name.to_owned())),
    }
}
