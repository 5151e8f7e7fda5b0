//! Finds the operands and escapes in a template, by the rules of each compiler.

use ptxkit::{Code, Diagnostic, Rule, Span};

use crate::host::is_name_byte;
use crate::statement::{Asm, Dialect, HOLE, UNKNOWN};

pub(crate) const OPERAND: Code = Code::Custom(
    &Rule::error(
        "asm-operand",
        "\
A template names an operand that the statement does not have.

The operands are numbered from 0, outputs first, and one with `+` counts once. nvcc does not take a
name such as `%[sum]`.",
    )
    .examples(
        "cuda",
        r#"
asm("add.s32 %0, %0, %2;" : "+r"(sum) : "r"(x));"#,
        r#"
asm("add.s32 %0, %0, %1;" : "+r"(sum) : "r"(x));"#,
    ),
);

pub(crate) const ESCAPE: Code = Code::Custom(
    &Rule::error(
        "asm-escape",
        "\
The compiler would read a `%` or a `$` of the template in another way than is meant.

In a C++ statement with operands, `%` before one letter and a digit is taken for an operand, so the
register `%p1` is written `%%p1`. A statement with no operands is copied as it stands, and there
`%%` is wrong. In Python, a `$` that is part of a name is written `$$`.",
    )
    .examples(
        "cuda",
        r#"
asm("{ .reg .b32 %t1; neg.s32 %t1, %1; abs.s32 %0, %t1; }" : "=r"(y) : "r"(x));"#,
        r#"
asm("{ .reg .b32 %%t1; neg.s32 %%t1, %1; abs.s32 %0, %%t1; }" : "=r"(y) : "r"(x));"#,
    ),
);

/// What the compiler puts in the place of a part of the template.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Replacement {
    Text(&'static str),
    /// A number that differs in each copy of the statement.
    Unique,
    Operand(usize),
}

/// The parts of a template that are replaced, in order, or all that is wrong with them.
pub(crate) fn replacements(asm: &Asm) -> Result<Vec<(Span, Replacement)>, Vec<Diagnostic>> {
    let (mut found, mut errors, mut at) = (Vec::new(), Vec::new(), 0);
    let marks: &[char] = match asm.dialect {
        Dialect::Gnu => &['%'],
        Dialect::Llvm => &['$'],
        Dialect::Nvvm => &['{', '$', '%'],
        Dialect::Rust => &['{', '}'],
    };
    let mut implicit = 0..;
    while let Some(start) = asm.template[at..].find(marks).map(|length| at + length) {
        let rest = &asm.template[start..];
        let (length, read) = match asm.dialect {
            _ if rest[1..].starts_with(HOLE) => (1, Ok(None)),
            Dialect::Gnu if asm.operands.is_empty() && !asm.has_unknown_operands => {
                verbatim(rest, &asm.template[..start])
            }
            Dialect::Gnu => gnu(rest),
            Dialect::Llvm => llvm(rest),
            Dialect::Nvvm => nvvm(rest, asm),
            Dialect::Rust => rust(rest, asm, &mut implicit),
        };
        at = start + length;
        let span = Span::new(start, at);
        match read {
            Ok(Some(Replacement::Operand(index)))
                if index >= asm.operands.len() && !asm.has_unknown_operands =>
            {
                errors.push(missing_operand(asm, span));
            }
            Ok(replacement) => found.extend(replacement.map(|it| (span, it))),
            Err((code, message, fixed)) => {
                let error = Diagnostic::new(code, span, message);
                errors.push(
                    fixed
                        .into_iter()
                        .fold(error, |it, text| it.suggest(span, &text, format!("write `{text}`"))),
                );
            }
        }
    }
    if errors.is_empty() { Ok(found) } else { Err(errors) }
}

/// How many bytes a mark takes, then what replaces them, or an error and the text that would fix it.
type Read = (usize, Result<Option<Replacement>, (Code, String, Option<String>)>);

fn missing_operand(asm: &Asm, span: Span) -> Diagnostic {
    let written = asm.template[span.range()].escape_debug();
    let has = match asm.operands.len() {
        0 => "the statement has none".to_owned(),
        _ if asm.dialect == Dialect::Nvvm => "its list has no such item".to_owned(),
        1 => "the statement has only operand 0".to_owned(),
        count => format!("the statement's are numbered 0 to {}", count - 1),
    };
    Diagnostic::new(OPERAND, span, format!("there is no operand `{written}`: {has}"))
}

/// The operand whose number starts `text`, and the length of that number.
fn number(text: &str) -> Option<(usize, Replacement)> {
    let length = text.bytes().take_while(u8::is_ascii_digit).count();
    (length > 0)
        .then(|| (length, Replacement::Operand(text[..length].parse().unwrap_or(usize::MAX))))
}

fn verbatim(rest: &str, before: &str) -> Read {
    const MAX_COMMENT: usize = 200;
    let is_comment = before
        .bytes()
        .rev()
        .take(MAX_COMMENT)
        .take_while(|&it| it != b'\n')
        .collect::<Vec<_>>()
        .windows(2)
        .any(|it| it == b"//");
    match (rest.as_bytes(), number(&rest[1..])) {
        _ if is_comment => (1, Ok(None)),
        (_, Some((length, operand))) => (1 + length, Ok(Some(operand))),
        ([_, b'%', ..], _) => (
            2,
            Err((
                ESCAPE,
                "a statement with no operands is copied as it stands, so `%%` stays `%%`".into(),
                Some("%".into()),
            )),
        ),
        ([_, b'=', ..], _) => {
            (2, Err((ESCAPE, "`%=` is replaced only in a statement with operands".into(), None)))
        }
        _ => (1, Ok(None)),
    }
}

fn gnu(rest: &str) -> Read {
    match rest.as_bytes()[1..] {
        _ if let Some((length, operand)) = number(&rest[1..]) => (1 + length, Ok(Some(operand))),
        [b'%', ..] => (2, Ok(Some(Replacement::Text("%")))),
        [b'=', ..] => (2, Ok(Some(Replacement::Unique))),
        [b' ' | b'{' | b'}' | b'|', ..] => (2, Ok(Some(Replacement::Text("")))),
        [b'[', ..] => {
            let length = 2 + rest[2..]
                .bytes()
                .take_while(|&it| it.is_ascii_alphanumeric() || it == b'_')
                .count();
            let length = length + usize::from(rest[length..].starts_with(']'));
            (
                length,
                Err((
                    OPERAND,
                    "nvcc takes an operand only by its number, not by a name".into(),
                    None,
                )),
            )
        }
        [letter, ..]
            if letter.is_ascii_alphabetic()
                && let Some((length, _)) = number(&rest[2..]) =>
        {
            let name = &rest[..2 + length];
            let message = format!(
                "nvcc reads `{name}` as an operand with the modifier `{}`",
                char::from(letter)
            );
            (name.len(), Err((ESCAPE, message, Some(format!("%{name}")))))
        }
        [] => (1, Err((ESCAPE, "a template cannot end in `%`".into(), None))),
        _ => (1, Ok(None)),
    }
}

/// What stands between the braces that start `text`.
fn braced(text: &str) -> Option<&str> {
    let length =
        text[1..].bytes().take_while(|&it| is_name_byte(it) || b": #".contains(&it)).count();
    text[1 + length..].starts_with('}').then(|| &text[1..=length])
}

fn llvm(rest: &str) -> Read {
    let inner = rest[1..].starts_with('{').then(|| braced(&rest[1..])).flatten();
    match (rest.as_bytes().get(1), inner) {
        _ if let Some((length, operand)) = number(&rest[1..]) => (1 + length, Ok(Some(operand))),
        (_, Some(inner)) if let Some((_, operand)) = number(inner) => {
            (inner.len() + 3, Ok(Some(operand)))
        }
        (_, Some(inner @ ":uid")) => (inner.len() + 3, Ok(Some(Replacement::Unique))),
        (_, Some(inner @ ":comment")) => (inner.len() + 3, Ok(Some(Replacement::Text("//")))),
        (_, Some(inner @ ":private")) => (inner.len() + 3, Ok(Some(Replacement::Text("$L__")))),
        (Some(b'$'), _) => (2, Ok(Some(Replacement::Text("$")))),
        (Some(b'{'), _) if rest[2..].starts_with(HOLE) => (2, Ok(None)),
        _ => (
            1,
            Err((
                ESCAPE,
                "LLVM takes this `$` for the start of an operand".into(),
                Some("$$".into()),
            )),
        ),
    }
}

fn named(asm: &Asm, name: &str) -> Replacement {
    let index = asm.operands.iter().position(|it| it.name.as_deref() == Some(name));
    Replacement::Operand(index.unwrap_or(usize::MAX))
}

fn nvvm(rest: &str, asm: &Asm) -> Read {
    match rest.as_bytes() {
        [b'{', b'$', ..]
            if let Some(name) = braced(&rest[1..]).filter(|it| it.starts_with(['r', 'w'])) =>
        {
            (name.len() + 3, Ok(Some(named(asm, name))))
        }
        [b'{', ..] => (1, Ok(None)),
        _ if let Some((length, operand)) = number(&rest[1..]) => {
            // MLIR adds an input for each operand that is read and written, which moves the numbers.
            let is_known = !asm.has_unknown_operands && !asm.has_read_write_args();
            (1 + length, Ok(Some(if is_known { operand } else { Replacement::Text(UNKNOWN) })))
        }
        [b'$', b'$', ..] => (2, Ok(Some(Replacement::Text("$")))),
        [b'$', b'{', ..] => llvm(rest),
        _ => (1, Ok(None)),
    }
}

fn rust(rest: &str, asm: &Asm, implicit: &mut impl Iterator<Item = usize>) -> Read {
    let Some(inner) = rest.starts_with('{').then(|| braced(rest)).flatten() else {
        let brace = if rest.starts_with('{') { "{" } else { "}" };
        return match rest[1..].starts_with(brace) {
            true => (2, Ok(Some(Replacement::Text(brace)))),
            false => (
                1,
                Err((
                    ESCAPE,
                    format!("Rust takes this `{brace}` for part of an operand"),
                    Some(brace.repeat(2)),
                )),
            ),
        };
    };
    let operand = match inner.split(':').next().unwrap_or_default().trim() {
        "" => Replacement::Operand(implicit.next().unwrap_or(usize::MAX)),
        name => name
            .parse()
            .map_or_else(|_| named(asm, name.trim_start_matches("r#")), Replacement::Operand),
    };
    (inner.len() + 2, Ok(Some(operand)))
}
