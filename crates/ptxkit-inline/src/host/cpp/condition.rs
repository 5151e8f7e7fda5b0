//! Evaluates `#if`, with "unknown" for what only the build or another file can tell.

use std::iter::Peekable;

use ptxkit::Span;

use super::context::Context;
use super::directive::split;
use super::lexer::{Kind, Token};
use crate::host::lexing::integer;
use crate::host::scan::Build;
use crate::limits::MAX_DEPTH;

/// The preprocessor computes with 64 bits, and without a sign as soon as one operand has none.
#[derive(Clone, Copy, PartialEq)]
struct Number {
    bits: i64,
    is_unsigned: bool,
}

/// `None` is unknown.
type Value = Option<Number>;

fn signed(bits: impl Into<i64>) -> Number {
    Number { bits: bits.into(), is_unsigned: false }
}

fn holds(value: Value) -> Option<bool> {
    value.map(|it| it.bits != 0)
}

/// The tokens of a condition. Only its grammar tells where macros are expanded: not after `defined`.
pub(super) trait Tokens {
    fn next_expanded(&mut self) -> Option<Token>;
    fn next_as_written(&mut self) -> Option<Token>;
    /// Whether a limit has ended them.
    fn is_cut_short(&self) -> bool;
}

/// Whether the condition of an `#if`, `#elif`, `#else` or the like holds.
pub(super) fn evaluate<T: Tokens>(
    context: Context<'_, '_>,
    directive: Span,
    expand: impl FnOnce(Vec<Token>) -> T,
) -> Option<bool> {
    let (word, tokens) = split(context.text, directive);
    let tokens: Vec<Token> = tokens.filter(|token| token.kind != Kind::Comment).collect();
    match word.trim_start_matches("el") {
        "se" => Some(true),
        "ifdef" => is_defined(context, tokens.first()?.text(context.text)),
        "ifndef" => is_defined(context, tokens.first()?.text(context.text)).map(|it| !it),
        _ => {
            let mut parser =
                Parser { items: items(context, expand(tokens))?.into_iter().peekable() };
            holds(parser.conditional(0)?).filter(|_| parser.items.peek().is_none())
        }
    }
}

/// What nvcc defines when it compiles device code: whether a name is defined, and its value.
fn predefined(build: Build, name: &str) -> (Option<bool>, Option<i64>) {
    let arch = build.target.map(|target| i64::from(target.number()) * 10);
    let suffix = build.target.map(|target| target.suffix());
    let only_if = |is_defined: Option<bool>, value: Option<i64>| {
        (is_defined, if is_defined == Some(false) { Some(0) } else { value })
    };
    match name {
        "__CUDA_ARCH__" => (Some(true), arch),
        "__CUDA_ARCH_SPECIFIC__" => only_if(suffix.map(|it| it == Some('a')), arch),
        "__CUDA_ARCH_FAMILY_SPECIFIC__" => only_if(suffix.map(|it| it.is_some()), arch),
        "__CUDACC_VER_MAJOR__" => (Some(true), build.cuda.map(|cuda| cuda.major().into())),
        "__CUDACC_VER_MINOR__" => (Some(true), build.cuda.map(|cuda| cuda.minor().into())),
        "__cplusplus" => (Some(true), None),
        "__CUDACC__" | "__LP64__" | "true" => (Some(true), Some(1)),
        "__HIPCC__"
        | "__HIP__"
        | "__HIP_DEVICE_COMPILE__"
        | "__HIP_PLATFORM_AMD__"
        | "__HIP_PLATFORM_HCC__"
        | "__AMDGCN__"
        | "USE_ROCM"
        | "false" => only_if(Some(false), None),
        _ => match name
            .strip_prefix("__CUDA_ARCH_FEAT_SM")
            .and_then(|rest| rest.strip_suffix("_ALL"))
            .zip(build.target)
        {
            Some((number, target)) => {
                only_if(Some(target.as_str() == format!("sm_{number}a")), Some(1))
            }
            None => (None, None),
        },
    }
}

fn is_defined(context: Context<'_, '_>, name: &str) -> Option<bool> {
    context.macros.certain(name).map(|it| it.of.is_some()).or(predefined(context.build, name).0)
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Value(Value),
    /// One or two marks.
    Operator([u8; 2]),
}

fn items(context: Context<'_, '_>, mut tokens: impl Tokens) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    while let Some(token) = tokens.next_expanded() {
        let item = match (token.kind, token.text(context.text), items.last_mut()) {
            (Kind::Name, "defined", _) => {
                let first = tokens.next_as_written()?;
                let name = if first.is(b'(') {
                    tokens.next_as_written().zip(tokens.next_as_written())?.0
                } else {
                    first
                };
                Item::Value(is_defined(context, name.text(context.text)).map(signed))
            }
            (Kind::Name, name, _) if let Some(marks) = spelt_operator(name) => {
                Item::Operator(marks)
            }
            (Kind::Name, name, _)
                if context.macros.certain(name).is_some_and(|it| it.of.is_none()) =>
            {
                Item::Value(Some(signed(0)))
            }
            (Kind::Name, name, _) => Item::Value(predefined(context.build, name).1.map(signed)),
            (Kind::Number, number, _) => {
                Item::Value(integer(number).map(|(value, suffix)| Number {
                    bits: value as i64,
                    is_unsigned: suffix.contains('u') || i64::try_from(value).is_err(),
                }))
            }
            (Kind::Mark(b'\''), literal, _) => Item::Value(match *literal.as_bytes() {
                [_, character, _] => Some(signed(character)),
                _ => None,
            }),
            // These are the arguments of a macro from another file.
            (Kind::Mark(b'('), _, Some(Item::Value(value))) => {
                *value = None;
                let mut depth = 1_usize;
                while depth > 0 {
                    let inner = tokens.next_as_written()?;
                    depth = depth + usize::from(inner.is(b'(')) - usize::from(inner.is(b')'));
                }
                continue;
            }
            (Kind::Mark(second), _, Some(Item::Operator(marks @ [_, 0])))
                if !token.follows_blank && precedence([marks[0], second]).is_some() =>
            {
                marks[1] = second;
                continue;
            }
            (Kind::Mark(mark), ..) => Item::Operator([mark, 0]),
            _ => return None,
        };
        items.push(item);
    }
    (!tokens.is_cut_short()).then_some(items)
}

fn spelt_operator(word: &str) -> Option<[u8; 2]> {
    Some(*match word {
        "and" => b"&&",
        "or" => b"||",
        "not_eq" => b"!=",
        "not" => b"!\0",
        "compl" => b"~\0",
        "bitand" => b"&\0",
        "bitor" => b"|\0",
        "xor" => b"^\0",
        _ => return None,
    })
}

fn precedence(operator: [u8; 2]) -> Option<usize> {
    const LEVELS: [&[&str]; 10] = [
        &["||"],
        &["&&"],
        &["|"],
        &["^"],
        &["&"],
        &["==", "!="],
        &["<", ">", "<=", ">="],
        &["<<", ">>"],
        &["+", "-"],
        &["*", "/", "%"],
    ];
    let written = operator.strip_suffix(&[0]).unwrap_or(&operator);
    LEVELS.iter().position(|level| level.iter().any(|it| it.as_bytes() == written))
}

struct Parser {
    items: Peekable<std::vec::IntoIter<Item>>,
}

impl Parser {
    /// `None` for what it cannot read.
    fn conditional(&mut self, depth: usize) -> Option<Value> {
        let condition = self.expression(0, depth)?;
        if self.items.next_if_eq(&Item::Operator([b'?', 0])).is_none() {
            return Some(condition);
        }
        let first = self.conditional(depth + 1)?;
        self.items.next_if_eq(&Item::Operator([b':', 0]))?;
        let second = self.conditional(depth + 1)?;
        let is_unsigned = [first, second].iter().flatten().any(|it| it.is_unsigned);
        let chosen = holds(condition).and_then(|holds| if holds { first } else { second });
        Some(chosen.map(|it| Number { is_unsigned, ..it }))
    }

    fn expression(&mut self, lowest: usize, depth: usize) -> Option<Value> {
        let mut left = self.operand(depth)?;
        while let Some(&Item::Operator(operator)) = self.items.peek()
            && let Some(level) = precedence(operator).filter(|&level| level >= lowest)
        {
            self.items.next();
            left = apply(operator, left, self.expression(level + 1, depth + 1)?);
        }
        Some(left)
    }

    fn operand(&mut self, depth: usize) -> Option<Value> {
        Some(match self.items.next().filter(|_| depth < MAX_DEPTH)? {
            Item::Value(value) => value,
            Item::Operator([b'(', 0]) => self
                .conditional(depth + 1)
                .filter(|_| self.items.next() == Some(Item::Operator([b')', 0])))?,
            Item::Operator([b'!', 0]) => holds(self.operand(depth + 1)?).map(|it| signed(!it)),
            Item::Operator([b'+', 0]) => self.operand(depth + 1)?,
            Item::Operator([b'-', 0]) => apply(*b"-\0", Some(signed(0)), self.operand(depth + 1)?),
            Item::Operator([b'~', 0]) => apply(*b"^\0", Some(signed(-1)), self.operand(depth + 1)?),
            Item::Operator(_) => return None,
        })
    }
}

fn apply(operator: [u8; 2], left: Value, right: Value) -> Value {
    let truths = [left, right].map(holds);
    match &operator {
        b"&&" if truths.contains(&Some(false)) => return Some(signed(0)),
        b"||" if truths.contains(&Some(true)) => return Some(signed(1)),
        _ => {}
    }
    let (left, right) = (left?, right?);
    let is_shift = matches!(&operator, b"<<" | b">>");
    let is_unsigned = left.is_unsigned || (right.is_unsigned && !is_shift);
    let [left, right] = [left.bits, right.bits]
        .map(|it| if is_unsigned { i128::from(it as u64) } else { it.into() });
    let truth = |holds: bool| Some(signed(holds));
    let shift = u32::try_from(right).ok().filter(|&it| it < u64::BITS);
    let result = match &operator {
        b"&&" | b"||" => return truth(left != 0),
        b"==" => return truth(left == right),
        b"!=" => return truth(left != right),
        b"<=" => return truth(left <= right),
        b">=" => return truth(left >= right),
        b"<<" => left << shift?,
        b">>" => left >> shift?,
        [b'<', _] => return truth(left < right),
        [b'>', _] => return truth(left > right),
        [b'|', _] => left | right,
        [b'^', _] => left ^ right,
        [b'&', _] => left & right,
        [b'+', _] => left + right,
        [b'-', _] => left - right,
        [b'*', _] => left.wrapping_mul(right),
        [b'/', _] => left.checked_div(right)?,
        _ => left.checked_rem(right)?,
    };
    Some(Number { bits: result as i64, is_unsigned })
}
