//! Reads one statement: `asm volatile("…" : outputs : inputs : clobbers)`.

use ptxkit::Span;

use super::expand::Expander;
use super::lexer::{Kind, Token};
use crate::host::lexing::integer;
use crate::limits::MAX_TEMPLATE_BYTES;
use crate::statement::{Asm, HOLE, Operand, Reading};
use crate::text::MappedText;

pub(super) const MAX_QUALIFIERS: usize = 3;

/// Reads what follows the keyword, and returns where its `(` and `)` stand. `None` if it is no statement.
pub(super) fn read(
    expander: &mut Expander<'_, '_>,
    keyword: Span,
    mut asm: Asm,
) -> Option<(Reading, [Span; 2])> {
    let mut open = keyword;
    for count in 0.. {
        let token = expander.next().filter(|_| count <= MAX_QUALIFIERS)?;
        match token.kind {
            Kind::Mark(b'(') => {
                open = token.span;
                break;
            }
            // Any other word is a macro, which may well say `volatile`.
            Kind::Name | Kind::Unknown => {
                asm.is_volatile |= !token.text(expander.context.text).contains("inline")
            }
            _ => return None,
        }
    }
    let (template, mut end) = template(expander, &mut asm.joints)?;
    asm.has_unknown_operands = end.is(b')') && template.text.contains(HOLE);
    let (mut parts, mut section) = (vec![keyword], 0);
    while !end.is(b')') {
        section += usize::from(end.is(b':'));
        let tokens;
        (tokens, end) = item(expander)?;
        let text = expander.context.text;
        match (section, constraint(&tokens, text)) {
            _ if tokens.is_empty() || asm.has_unknown_operands => {}
            (1 | 2, Some((constraint, span, [open, inner @ .., close])))
                if is_one_expression(open, inner, close) =>
            {
                let value = literal(inner, text).filter(|_| constraint == "n");
                asm.operands.push(Operand {
                    constraint,
                    is_output: section == 1,
                    value,
                    name: None,
                });
                parts.push(span);
            }
            (3, Some((clobber, span, []))) => {
                asm.has_memory_clobber |= clobber == "memory";
                asm.clobbers.push(clobber);
                parts.push(span);
            }
            // A macro from another file may say `"memory"`.
            (3.., _) => asm.has_memory_clobber = true,
            _ => asm.has_unknown_operands = true,
        }
    }
    Some((Reading::new(asm, template, parts), [open, end.span]))
}

/// Also returns the `:` or `)` after it.
fn template(
    expander: &mut Expander<'_, '_>,
    joints: &mut Vec<usize>,
) -> Option<(MappedText, Token)> {
    let (mut template, mut depth) = (MappedText::default(), 0_usize);
    loop {
        let token = expander.next()?;
        match token.kind {
            Kind::Mark(b':' | b')') if depth == 0 => return Some((template, token)),
            Kind::Mark(b';') => return None,
            Kind::String if depth == 0 => {
                let before = template.text.len();
                joints.extend((before > 0).then_some(before));
                token.add_value(expander.context.text, &mut template);
                expander.spend(template.text.len() - before);
                expander.is_exhausted |= template.text.len() > MAX_TEMPLATE_BYTES;
            }
            _ if !template.text.ends_with(HOLE) => {
                template.substitute(&HOLE.to_string(), token.span)
            }
            _ => {}
        }
        depth = (depth + usize::from(token.is(b'('))).saturating_sub(token.is(b')').into());
    }
}

/// The tokens of one operand or clobber, and the `,`, `:` or `)` after them.
fn item(expander: &mut Expander<'_, '_>) -> Option<(Vec<Token>, Token)> {
    let (mut tokens, mut depth) = (Vec::new(), 0_usize);
    loop {
        let token = expander.next()?;
        match token.kind {
            Kind::Mark(b',' | b':' | b')') if depth == 0 => return Some((tokens, token)),
            Kind::Mark(b';') if depth == 0 => return None,
            // nvcc does without the comma between two operands.
            Kind::String
                if depth == 0 && tokens.last().is_some_and(|last: &Token| last.is(b')')) =>
            {
                let comma = Token::new(Kind::Mark(b','), token.span);
                expander.input.pending.push(token);
                return Some((tokens, comma));
            }
            Kind::Mark(b'(') => depth += 1,
            Kind::Mark(b')') => depth -= 1,
            _ => {}
        }
        tokens.push(token);
    }
}

/// The string that an item starts with, after any `[name]`, and what follows it.
fn constraint<'k>(tokens: &'k [Token], text: &str) -> Option<(String, Span, &'k [Token])> {
    let tokens = match tokens {
        [open, _, close, rest @ ..] if open.is(b'[') && close.is(b']') => rest,
        _ => tokens,
    };
    let (strings, rest) =
        tokens.split_at(tokens.iter().take_while(|it| it.kind == Kind::String).count());
    let mut value = MappedText::default();
    strings.iter().for_each(|string| string.add_value(text, &mut value));
    (!value.text.contains(HOLE)).then_some((value.text, strings.first()?.span, rest))
}

/// In `"r"(a) MORE(b)`, a macro from another file adds operands.
fn is_one_expression(open: &Token, inner: &[Token], close: &Token) -> bool {
    let step = |depth: usize, token: &Token| {
        (depth + usize::from(token.is(b'('))).checked_sub(token.is(b')').into())
    };
    open.is(b'(') && close.is(b')') && inner.iter().try_fold(0, step).is_some()
}

/// The number that nvcc prints for an integer literal: with a sign, at the width of its type.
fn literal(tokens: &[Token], text: &str) -> Option<i64> {
    let mut tokens = tokens.iter().filter(|token| !token.is(b'(') && !token.is(b')'));
    let (is_negative, number) = match (tokens.next()?, tokens.next(), tokens.next()) {
        (number, None, _) => (false, number),
        (sign, Some(number), None) if sign.is(b'-') => (true, number),
        _ => return None,
    };
    let (value, suffix) = integer(number.text(text))?;
    let is_32_bits =
        !suffix.contains('l') && (suffix.contains('u') || number.text(text).starts_with('0'));
    let value = u32::try_from(value)
        .ok()
        .filter(|_| is_32_bits)
        .map_or(value as i64, |it| (it as i32).into());
    Some(if is_negative { value.wrapping_neg() } else { value })
}
