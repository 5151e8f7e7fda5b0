//! The constraints of operands, and the clobbers.

use ptxkit::{Code, Diagnostic, Rule, Target};

use crate::statement::{Asm, Dialect};

pub(crate) const CODE: Code = Code::Custom(
    &Rule::error(
        "asm-constraint",
        "\
A constraint or a clobber is not one that the compiler takes for a GPU.

The letters are `h`, `r`, `l` and `q` for integers of 16, 32, 64 and 128 bits, `f` and `d` for
floats, `b` for a predicate, `n` for a constant and `C` for constant text. An output starts with `=`
or `+`, and an input does not. The only clobber is `\"memory\"`.",
    )
    .examples(
        "cuda",
        r#"
asm("neg.s32 %0, %1;" : "r"(y) : "r"(x));"#,
        r#"
asm("neg.s32 %0, %1;" : "=r"(y) : "r"(x));"#,
    ),
);

/// From this target on, nvcc gives a float a register of plain bits.
const FIRST_WITH_UNTYPED_FLOATS: u16 = 100;

/// What the compiler puts in the place of an operand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binding {
    /// A register, by its constraint's letter.
    Register(char),
    /// The register of an earlier operand.
    Tied(usize),
    Constant(Option<i64>),
    /// Text that cannot be known.
    Text,
}

/// `None` for a letter that no register of a GPU has.
pub(crate) fn register_type(
    letter: char,
    dialect: Dialect,
    target: Target,
) -> Option<&'static str> {
    let is_typed = dialect == Dialect::Gnu && target.number() < FIRST_WITH_UNTYPED_FLOATS;
    Some(match letter {
        'f' if is_typed => ".f32",
        'd' if is_typed => ".f64",
        'b' => ".pred",
        'h' | 'c' => ".b16",
        'r' | 'f' => ".b32",
        'l' | 'd' | 'N' => ".b64",
        'q' => ".b128",
        _ => return None,
    })
}

/// The constraint without its signs.
pub(crate) fn letters(constraint: &str) -> &str {
    let rest = constraint.strip_prefix(['=', '+']);
    rest.map_or(constraint, |rest| rest.strip_prefix('&').unwrap_or(rest))
}

pub(crate) fn binding(asm: &Asm, index: usize) -> Result<Binding, String> {
    let (operand, is_gnu) = (&asm.operands[index], asm.dialect == Dialect::Gnu);
    let letters = letters(&operand.constraint);
    match (operand.is_output, operand.constraint.starts_with(['=', '+'])) {
        (true, false) => {
            return Err("the constraint of an output must start with `=` or `+`".into());
        }
        (false, true) => {
            return Err("the constraint of an input cannot start with `=` or `+`".into());
        }
        _ => {}
    }
    let is_output =
        |&tied: &usize| !operand.is_output && asm.operands.get(tied).is_some_and(|it| it.is_output);
    match letters.as_bytes() {
        &[letter @ (b'b' | b'h' | b'r' | b'l' | b'q' | b'f' | b'd')] => {
            Ok(Binding::Register(letter.into()))
        }
        &[letter @ (b'c' | b'N')] if !is_gnu => Ok(Binding::Register(letter.into())),
        b"n" | b"C" if operand.is_output => Err("a constant cannot be an output".into()),
        b"n" => Ok(Binding::Constant(operand.value)),
        b"i" if !is_gnu => Ok(Binding::Constant(None)),
        b"C" if is_gnu => Ok(Binding::Text),
        _ if let Some(tied) = letters.parse().ok().filter(is_output) => Ok(Binding::Tied(tied)),
        // LLVM has more constraints than a GPU has use for.
        [b'm' | b'X' | b'*' | b'{', ..] | [_, _, ..] if asm.dialect == Dialect::Llvm => {
            Ok(Binding::Text)
        }
        _ => Err(format!("`{}` is no constraint for a GPU", letters.escape_debug())),
    }
}

/// The binding of each operand, or all that is wrong with the constraints and clobbers.
pub(crate) fn bindings(asm: &Asm) -> Result<Vec<Binding>, Vec<Diagnostic>> {
    let (mut bindings, mut errors) = (Vec::new(), Vec::new());
    for index in 0..asm.operands.len() {
        match binding(asm, index) {
            Ok(binding) => bindings.push(binding),
            Err(message) => errors.push(Diagnostic::new(CODE, asm.constraint(index), message)),
        }
    }
    for (index, clobber) in asm.clobbers.iter().enumerate().filter(|(_, it)| *it != "memory") {
        let message = format!(
            "a GPU has no `{}` to clobber: only `memory` can stand here",
            clobber.escape_debug()
        );
        errors.push(Diagnostic::new(CODE, asm.clobber(index), message));
    }
    if errors.is_empty() { Ok(bindings) } else { Err(errors) }
}
