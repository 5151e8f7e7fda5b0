//! Operand declarations.

use super::condition::{count, optional_condition};
use super::words;
use crate::spec::ast::{Choice, Count, Kind, Operands, SpaceRef, TypeRef, Value};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::model::{Base, Role, Scale};

/// What follows the role.
pub fn operands(lexer: &mut Lexer, role: Role) -> Parsed<Operands> {
    let names = lexer.separated(",", Lexer::name)?;
    lexer.expect(":")?;
    let mut documented = Vec::new();
    let choices = lexer.separated("or", |lexer| {
        let (is_quirk, start) = (lexer.eat("quirk"), *lexer);
        let choice = Choice { kind: kind(lexer)?, gates: words::optional_gates(lexer)?, is_quirk };
        documented.extend((!is_quirk).then(|| lexer.since(start)));
        Ok(choice)
    })?;
    let start = *lexer;
    let when = optional_condition(lexer)?;
    let text = format!("{} {}", documented.join(" or "), lexer.since(start)).trim_end().to_owned();
    Ok(Operands { role, names, choices, when, text })
}

fn kind(lexer: &mut Lexer) -> Parsed<Kind> {
    if lexer.eat("_") {
        return Ok(Kind::Sink);
    }
    if lexer.at("{") {
        return lexer.braced(|lexer| lexer.separated("or", kind)).map(Kind::Tuple);
    }
    let start = *lexer;
    Ok(match lexer.name().unwrap_or_default().as_str() {
        "imm" => immediate(lexer)?,
        "sreg" => {
            let ty = type_ref(lexer)?;
            lexer.eat("+");
            Kind::SpecialRegister(ty)
        }
        "symbol" if lexer.at("(") => Kind::Symbol(lexer.parenthesized(space)?),
        "symbol" => Kind::Symbol(SpaceRef::Named("generic".into())),
        "function" => Kind::Function,
        "label" => Kind::Label,
        "targets" => Kind::BranchTargets,
        "callees" => Kind::Callees,
        "list" => Kind::List,
        "texref" => Kind::Opaque("texref"),
        "samplerref" => Kind::Opaque("samplerref"),
        "surfref" => Kind::Opaque("surfref"),
        "reg" => address_or_value(lexer, true)?,
        _ => {
            *lexer = start;
            address_or_value(lexer, false)?
        }
    })
}

fn immediate(lexer: &mut Lexer) -> Parsed<Kind> {
    if ["or", "if", "@", ";", ",", "}"].iter().any(|end| lexer.at(end)) {
        return Ok(Kind::AnyInteger);
    }
    if lexer.at("{") {
        return Ok(Kind::IntegerSet(lexer.braced(Lexer::integer)?));
    }
    let start = *lexer;
    match count(lexer) {
        Ok(min) if lexer.eat("..") => {
            let (max, step) = (count(lexer)?, words::step(lexer)?);
            Ok(Kind::IntegerRange { min, max, step, wraps: lexer.eat("wrapping") })
        }
        Ok(Count::Int(only)) => Ok(Kind::IntegerSet(vec![only])),
        _ => {
            *lexer = start;
            type_ref(lexer).map(Kind::Constant)
        }
    }
}

fn address_or_value(lexer: &mut Lexer, register_only: bool) -> Parsed<Kind> {
    let names = [("addr", 8), ("addr32", 32), ("addr64", 64)];
    let Some((_, bits)) = names.into_iter().find(|(name, _)| lexer.eat(name)) else {
        return value(lexer, register_only);
    };
    lexer.parenthesized(|lexer| {
        let space = space(lexer)?;
        let window = lexer.eat("else").then(|| lexer.name()).transpose()?;
        Ok(Kind::Address(space, window, Base { bits, register_only }))
    })
}

fn value(lexer: &mut Lexer, register_only: bool) -> Parsed<Kind> {
    let (braced, exact) = (lexer.eat("braced"), lexer.eat("exact"));
    if lexer.eat("frag") {
        return lexer.parenthesized(|lexer| {
            let value = Value { ty: type_ref(lexer)?, wider: false, register_only, braced, exact };
            lexer.expect(",")?;
            Ok(Kind::Fragment(value, count(lexer)?))
        });
    }
    let value = Value { ty: type_ref(lexer)?, wider: lexer.eat("+"), register_only, braced, exact };
    if !lexer.eat("[") {
        return Ok(Kind::Value(value));
    }
    let kind = match lexer.word() {
        Ok(slot) => Kind::VectorIfFilled(value, slot),
        Err(_) => Kind::Vector(value, count(lexer)?),
    };
    lexer.expect("]")?;
    Ok(kind)
}

fn type_ref(lexer: &mut Lexer) -> Parsed<TypeRef> {
    if let Ok(slot) = lexer.word() {
        return Ok(TypeRef::Slot(slot));
    }
    let scale = match lexer.name().or_else(|_| lexer.expected("a type"))?.as_str() {
        "double" => Scale::Double,
        "half" => Scale::Half,
        "quarter" => Scale::Quarter,
        name => return Ok(TypeRef::Fixed(name.to_owned())),
    };
    Ok(TypeRef::Scaled(scale, lexer.parenthesized(Lexer::word)?))
}

pub fn space(lexer: &mut Lexer) -> Parsed<SpaceRef> {
    lexer.word().map(SpaceRef::Slot).or_else(|_| lexer.name().map(SpaceRef::Named))
}
