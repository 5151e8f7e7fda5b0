//! A form's syntax line, in the notation of the PTX manual.

use crate::spec::ast::{OperandUse, SlotUse, SyntaxLine};
use crate::spec::lexer::{Lexer, Parsed};
use crate::spec::model::Join;

/// Takes the line without its `;`.
pub fn syntax_line(text: &str) -> Parsed<SyntaxLine> {
    let lexer = &mut Lexer::new(text);
    let head = lexer.name()?;
    let (mut slots, mut together, mut opcode_slots) = (Vec::new(), Vec::new(), 0);
    loop {
        if lexer.eat("~") {
            opcode_slots = slots.len();
        } else if let Ok(name) = lexer.word() {
            slots.push(SlotUse { name, optional: false });
        } else if lexer.at("{.") {
            let first = slots.len();
            lexer.expect("{")?;
            while !lexer.eat("}") {
                slots.push(SlotUse { name: lexer.word()?, optional: true });
            }
            together.push(first..slots.len());
        } else {
            return Ok(SyntaxLine {
                head,
                opcode_slots,
                slots,
                together,
                operands: operands(lexer)?,
            });
        }
    }
}

fn operands(lexer: &mut Lexer) -> Parsed<Vec<OperandUse>> {
    let mut operands: Vec<OperandUse> = Vec::new();
    let mut open_braces = 0;
    // The first operand in the brackets that are open.
    let mut bracket = None;
    let mut join = Some(Join::Comma);
    while !lexer.peek().is_empty() {
        let at_prefix = lexer.at("{!}") || lexer.at("{-}");
        if !at_prefix && lexer.eat("{") {
            open_braces += 1;
        } else if open_braces > 0 && lexer.eat("}") {
            open_braces -= 1;
        } else if lexer.eat(",") {
            join = Some(if bracket.is_some() { Join::Bracket } else { Join::Comma });
        } else if lexer.eat("|") {
            join = Some(Join::Pipe);
        } else if let Some(first) = bracket.take_if(|_| lexer.eat("]")) {
            let first: &mut OperandUse = &mut operands[first];
            first.selector = selector(lexer)?.or(first.selector.take());
        } else {
            let Some(join) = join.take() else { return lexer.expected("`,` or `;`") };
            let operand = operand(lexer, join, open_braces > 0)?;
            if operand.bracketed {
                bracket = Some(operands.len());
            }
            operands.push(operand);
        }
    }
    if open_braces > 0 || bracket.is_some() {
        return Err("a `{` or `[` in the syntax line is not closed".into());
    }
    Ok(operands)
}

fn operand(lexer: &mut Lexer, join: Join, optional: bool) -> Parsed<OperandUse> {
    let (invertible, negatable, bracketed) = (lexer.eat("{!}"), lexer.eat("{-}"), lexer.eat("["));
    let name = if lexer.at("(") { lexer.parenthesized(Lexer::name)? } else { lexer.name()? };
    let selector = selector(lexer)?;
    Ok(OperandUse { name, join, optional, bracketed, invertible, negatable, selector })
}

fn selector(lexer: &mut Lexer) -> Parsed<Option<SlotUse>> {
    let optional = lexer.at("{.") && lexer.eat("{");
    let selector = lexer.word().ok().map(|name| SlotUse { name, optional });
    if optional {
        lexer.expect("}")?;
    }
    Ok(selector)
}
