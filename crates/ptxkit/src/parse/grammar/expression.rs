//! Constant expressions, evaluated as `ptxas` evaluates them, with explicit stacks.

use super::number::Value;
use crate::lex::scan;
use crate::limits::MAX_EXPRESSION_DEPTH;
use crate::parse::cursor::{Cursor, Parse};
use crate::syntax::Constant;
use crate::{Code, Diagnostic, Span};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Operator {
    Paren,
    /// A `?` that still awaits its `:`.
    Then,
    Else,
    Unary(u8),
    Cast {
        is_unsigned: bool,
    },
    Binary(&'static str, u8),
}

/// Two-byte operators come before their prefixes.
const BINARY: [(&str, u8); 18] = [
    ("||", 2),
    ("&&", 3),
    ("==", 7),
    ("!=", 7),
    ("<=", 8),
    (">=", 8),
    ("<<", 9),
    (">>", 9),
    ("|", 4),
    ("^", 5),
    ("&", 6),
    ("<", 8),
    (">", 8),
    ("+", 10),
    ("-", 10),
    ("*", 11),
    ("/", 11),
    ("%", 11),
];

impl Operator {
    fn precedence(self) -> u8 {
        match self {
            Self::Paren | Self::Then => 0,
            Self::Else => 1,
            Self::Binary(_, precedence) => precedence,
            Self::Unary(_) | Self::Cast { .. } => 12,
        }
    }
}

#[derive(Default)]
struct Stacks {
    operators: Vec<(Operator, Span)>,
    values: Vec<Value>,
}

impl Cursor<'_> {
    #[inline(always)]
    pub fn expression(&mut self, expected: &str) -> Parse<Constant> {
        let start = self.start();
        let sign = match self.byte(0) {
            b'-' => {
                self.at += 1;
                -1
            }
            _ => 1,
        };
        if let Some(value) = self.fast_decimal()
            && matches!(self.byte(0), b',' | b';' | b']' | b'}')
        {
            return Ok(Constant::Integer(sign * value));
        }
        self.at = start;
        if self.swar(0).first(2) == u64::from(u16::from_le_bytes(*b"0f"))
            && let Some(bits) = self.swar(2).hexadecimal()
            && !scan::continues_name(self.byte(10))
        {
            self.at += 10;
            return Ok(Constant::F32(f32::from_bits(bits)));
        }
        self.full_expression(expected)
    }

    #[inline(never)]
    fn full_expression(&mut self, expected: &str) -> Parse<Constant> {
        let mut stacks = Stacks::default();
        loop {
            let is_first = stacks.operators.is_empty();
            self.prefixes(&mut stacks)?;
            let start = self.start();
            let value = self.literal(if is_first && stacks.operators.is_empty() {
                expected
            } else {
                "a number"
            })?;
            let is_single = matches!(value.constant, Constant::F32(_));
            if stacks.operators.is_empty()
                && (is_single || matches!(self.peek(), b',' | b';' | b']' | b'}'))
            {
                return Ok(value.constant);
            }
            if is_single
                && !(matches!(stacks.operators.last(), Some((Operator::Paren, _)))
                    && self.peek() == b')')
            {
                let error = Diagnostic::new(
                    Code::UnexpectedToken,
                    self.span_from(start),
                    "a `0f` literal cannot be part of an expression",
                );
                return Err(
                    self.fail(error.note("write the bits of the result; the top bit is the sign"))
                );
            }
            stacks.values.push(value);
            if !self.infix(&mut stacks)? {
                return Ok(stacks.values[0].constant);
            }
        }
    }

    fn push_operator(&mut self, stacks: &mut Stacks, operator: Operator, start: usize) -> Parse {
        let span = self.span_from(start);
        if stacks.operators.len() >= MAX_EXPRESSION_DEPTH {
            let message =
                format!("this expression nests more than {MAX_EXPRESSION_DEPTH} levels deep");
            return Err(self.fail(Diagnostic::new(Code::LimitExceeded, span, message)));
        }
        stacks.operators.push((operator, span));
        Ok(())
    }

    fn prefixes(&mut self, stacks: &mut Stacks) -> Parse {
        loop {
            let (byte, start) = (self.peek(), self.at);
            if !matches!(byte, b'+' | b'-' | b'!' | b'~' | b'(') {
                return Ok(());
            }
            self.at += 1;
            let operator = match byte {
                b'(' if !self.word().is_empty() => self.cast()?,
                b'(' => Operator::Paren,
                _ => Operator::Unary(byte),
            };
            self.push_operator(stacks, operator, start)?;
        }
    }

    fn cast(&mut self) -> Parse<Operator> {
        let is_unsigned = self.eat_word(".u64");
        if !is_unsigned && !self.eat_word(".s64") {
            return Err(self.unexpected("`.s64` or `.u64`, the only casts"));
        }
        self.expect(b')', "`)`").map(|()| Operator::Cast { is_unsigned })
    }

    /// Takes closing parentheses and one operator. Returns false at the end of the expression.
    fn infix(&mut self, stacks: &mut Stacks) -> Parse<bool> {
        loop {
            let (byte, start) = (self.peek(), self.at);
            let rest = &self.bytes()[start..];
            let binary = BINARY.iter().find(|(text, _)| rest.starts_with(text.as_bytes()));
            let (operator, len) =
                match binary.filter(|_| !scan::starts_name(rest, 0) && !rest.starts_with(b"/*")) {
                    Some(&(text, precedence)) => {
                        self.reduce(stacks, precedence);
                        (Operator::Binary(text, precedence), text.len())
                    }
                    None if byte == b'?' => {
                        self.reduce(stacks, Operator::Else.precedence() + 1);
                        (Operator::Then, 1)
                    }
                    None => {
                        self.reduce(stacks, Operator::Else.precedence());
                        match stacks.operators.pop() {
                            None => return Ok(false),
                            Some((Operator::Then, _)) if byte == b':' => (Operator::Else, 1),
                            Some((Operator::Then, _)) => return Err(self.unexpected("`:`")),
                            Some(_) => {
                                self.expect(b')', "`)` or an operator")?;
                                continue;
                            }
                        }
                    }
                };
            self.at += len;
            return self.push_operator(stacks, operator, start).map(|()| true);
        }
    }

    /// Applies the pending operators that bind at least as tightly as `precedence`.
    fn reduce(&mut self, stacks: &mut Stacks, precedence: u8) {
        while let Some((operator, span)) =
            stacks.operators.pop_if(|(operator, _)| operator.precedence() >= precedence)
        {
            let arity = match operator {
                Operator::Else => 3,
                Operator::Binary(..) => 2,
                _ => 1,
            };
            let first = stacks.values.len() - arity;
            let operands = &stacks.values[first..];
            let result = match apply(operator, operands) {
                Ok(result) => {
                    if operands.iter().any(|value| matches!(value.constant, Constant::F32(_))) {
                        let message = "ptxas reads the bits of a `0f` literal in an expression as the low half of a double";
                        self.find(
                            Diagnostic::new(Code::FloatBits, span, message)
                                .note("write a decimal or `0d` literal"),
                        );
                    }
                    result
                }
                Err(message) => {
                    self.find(Diagnostic::new(Code::InvalidExpression, span, message));
                    operands[usize::from(arity == 3)]
                }
            };
            stacks.values.truncate(first);
            stacks.values.push(result);
        }
    }
}

type Evaluated = Result<Value, &'static str>;

const INTEGERS_ONLY: &str = "this operator takes integers, not floats";
const DIVISION_BY_ZERO: &str = "division by zero";

fn truth(value: bool) -> Value {
    Value::integer(value.into(), false)
}

fn apply(operator: Operator, operands: &[Value]) -> Evaluated {
    let integer = |index: usize| match operands[index].constant {
        Constant::Integer(value) => Ok(value),
        _ => Err(INTEGERS_ONLY),
    };
    let double = |index: usize| f64::from_bits(operands[index].constant.to_bits());
    match (operator, integer(0)) {
        (Operator::Unary(b'+'), _) => Ok(operands[0]),
        (Operator::Unary(b'-'), Ok(a)) => {
            Ok(Value::integer(a.wrapping_neg(), operands[0].is_unsigned))
        }
        (Operator::Unary(b'-'), Err(_)) => Ok(Value::float(Constant::F64(-double(0)))),
        (Operator::Unary(b'!'), a) => Ok(truth(a? == 0)),
        (Operator::Unary(_), a) => Ok(Value::integer(!a?, true)),
        (Operator::Cast { is_unsigned }, a) => Ok(Value::integer(a?, is_unsigned)),
        (Operator::Binary(text, _), a) => match (a, integer(1)) {
            (Ok(a), Ok(b)) => {
                on_integers(text, a, b, operands[0].is_unsigned, operands[1].is_unsigned)
            }
            (Err(_), Err(_)) => on_floats(text, double(0), double(1)),
            _ => Err("an integer and a float cannot be combined"),
        },
        (Operator::Else | Operator::Then | Operator::Paren, condition) => {
            integer(1).and(integer(2))?;
            Ok(operands[if condition? != 0 { 1 } else { 2 }])
        }
    }
}

fn on_integers(operator: &str, a: i64, b: i64, a_unsigned: bool, b_unsigned: bool) -> Evaluated {
    let is_unsigned = a_unsigned || b_unsigned;
    let order = if is_unsigned { (a as u64).cmp(&(b as u64)) } else { a.cmp(&b) };
    let usual = |value| Value::integer(value, is_unsigned);
    Ok(match operator {
        "/" | "%" if b == 0 => return Err(DIVISION_BY_ZERO),
        "/" if is_unsigned => usual((a as u64 / b as u64) as i64),
        "/" => usual(a.checked_div(b).ok_or("this division overflows")?),
        "%" => Value::integer((a as u64 % b as u64) as i64, true),
        "+" => usual(a.wrapping_add(b)),
        "-" => usual(a.wrapping_sub(b)),
        "*" => usual(a.wrapping_mul(b)),
        "&" => usual(a & b),
        "|" => usual(a | b),
        "^" => usual(a ^ b),
        "<<" => Value::integer(a.wrapping_shl(b as u32), a_unsigned),
        ">>" if a_unsigned => Value::integer((a as u64).wrapping_shr(b as u32) as i64, true),
        ">>" => Value::integer(a.wrapping_shr(b as u32), false),
        "&&" => truth(a != 0 && b != 0),
        "||" => truth(a != 0 || b != 0),
        _ => return compare(operator, Some(order)),
    })
}

fn on_floats(operator: &str, a: f64, b: f64) -> Evaluated {
    Ok(Value::float(Constant::F64(match operator {
        "/" if b == 0.0 => return Err(DIVISION_BY_ZERO),
        "/" => a / b,
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        _ => return compare(operator, a.partial_cmp(&b)),
    })))
}

fn compare(operator: &str, order: Option<std::cmp::Ordering>) -> Evaluated {
    Ok(truth(match operator {
        "==" => order.is_some_and(|order| order.is_eq()),
        "!=" => order.is_none_or(|order| order.is_ne()),
        "<" => order.is_some_and(|order| order.is_lt()),
        ">" => order.is_some_and(|order| order.is_gt()),
        "<=" => order.is_some_and(|order| order.is_le()),
        ">=" => order.is_some_and(|order| order.is_ge()),
        _ => return Err(INTEGERS_ONLY),
    }))
}
