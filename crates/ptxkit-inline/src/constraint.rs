//! The constraints of operands, and the clobbers.

use ptxkit::{Code, Diagnostic, Rule, Target};

use crate::limits::MAX_OPERANDS;
use crate::statement::{Arity, Asm, Dialect};

pub(crate) const CODE: Code = Code::Custom(
    &Rule::error(
        "asm-constraint",
        "\
A constraint or a clobber is not one that the compiler takes for a GPU.

The letters are `h`, `r`, `l` and `q` for integers of 16, 32, 64 and 128 bits, `f` and `d` for
floats, `b` for a predicate, `n` for a constant and `C` for constant text. An output starts with `=`
or `+`, and an input does not. The only clobber is `\"memory\"`.

In Triton the rules are LLVM's. Outputs come first, then inputs, then clobbers such as `~{memory}`.
There is no `+`: an input names the output whose register it shares, as in `=r,0`. Triton needs one
constraint for each register of the arguments and results. Each has `pack` elements, and those of 8 or
16 bits share registers of 32.",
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
    /// A register or a constant, of a type that cannot be known.
    Untyped,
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
    Some(match (letter, register_bits(letter)?) {
        ('f', _) if is_typed => ".f32",
        ('d', _) if is_typed => ".f64",
        (_, 1) => ".pred",
        (_, 16) => ".b16",
        (_, 32) => ".b32",
        (_, 64) => ".b64",
        _ => ".b128",
    })
}

pub(crate) fn register_bits(letter: char) -> Option<u32> {
    Some(match letter {
        'b' => 1,
        'h' | 'c' => 16,
        'r' | 'f' => 32,
        'l' | 'd' | 'N' => 64,
        'q' => 128,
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
    if asm.dialect == Dialect::Llvm
        && let Some(fault) = llvm_fault(asm, index)
    {
        return Err(fault);
    }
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
        b"X" if asm.dialect == Dialect::Nvvm => Ok(Binding::Untyped),
        b"C" if is_gnu => Ok(Binding::Text),
        _ if let Some(tied) = letters.parse().ok().filter(is_output) => Ok(Binding::Tied(tied)),
        // LLVM has more constraints than a GPU has use for.
        [b'm' | b'X' | b'*' | b'{', ..] | [_, _, ..] if asm.dialect == Dialect::Llvm => {
            Ok(Binding::Text)
        }
        _ => Err(format!("`{}` is no constraint for a GPU", letters.escape_debug())),
    }
}

/// What LLVM refuses in a constraint string, and C++ has no way to write.
fn llvm_fault(asm: &Asm, index: usize) -> Option<String> {
    let (operand, earlier) = (&asm.operands[index], &asm.operands[..index]);
    let (written, letters) = (operand.constraint.as_str(), letters(&operand.constraint));
    Some(match written.bytes().next() {
        None => "this constraint is empty".into(),
        _ if !asm.is_triton => return None,
        Some(b'+') => format!(
            "LLVM has no `+`: write `={}`, and give the old value as an input with the constraint `{index}`",
            letters.escape_debug()
        ),
        Some(b'~') if written.starts_with("~{") && !asm.has_unknown_operands => {
            "a clobber must come after all the operands".into()
        }
        _ if letters.trim_start_matches('~') == "memory" => {
            "this clobber is written `~{memory}`".into()
        }
        Some(b'&') => "only an output can have `&`, after its `=`".into(),
        Some(b'=')
            if earlier.last().is_some_and(|it| !it.is_output && !it.constraint.contains('*')) =>
        {
            "an output must come before all the inputs".into()
        }
        Some(b'0'..=b'9')
            if earlier.iter().rev().take(MAX_OPERANDS).any(|it| it.constraint == written) =>
        {
            format!("another input is already tied to output {}", written.escape_debug())
        }
        _ => return None,
    })
}

/// Holds the numbers of constraints to the other arguments of the call.
fn arity_fault(asm: &Asm) -> Option<Diagnostic> {
    let Arity { outputs, arguments, pack } = &asm.arity;
    // Such an operand is an output that takes an argument.
    if asm.has_unknown_operands || asm.operands.iter().any(|it| it.constraint.contains(['*', '+']))
    {
        return None;
    }
    let written = asm.operands.iter().filter(|it| it.is_output).count();
    let read = asm.operands.len() - written;
    let count =
        |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    // The first constraint too many, or else the call.
    let place =
        |has_more: bool, first: usize| if has_more { asm.constraint(first) } else { asm.keyword() };
    let (span, message) = match (outputs.as_ref().map(Vec::len), *arguments) {
        (Some(wanted), _) if wanted != written => (
            place(written > wanted, wanted),
            format!(
                "the constraints have {}, but the results take {}",
                count(written, "output"),
                count(wanted, "register")
            ),
        ),
        (_, Some(given)) if read > given * pack || (read < given && asm.is_triton) => (
            place(read > given, written + given * pack),
            format!(
                "the constraints have {}, but the call has {}",
                count(read, "input"),
                count(given, "argument")
            ),
        ),
        _ => return None,
    };
    let note = (*pack > 1).then(|| format!("with `pack={pack}` each has {pack} elements, and those of 8 or 16 bits share registers of 32"));
    Some(note.into_iter().fold(Diagnostic::new(CODE, span, message), Diagnostic::note))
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
    if errors.is_empty() {
        errors.extend(arity_fault(asm));
    }
    if errors.is_empty() { Ok(bindings) } else { Err(errors) }
}
