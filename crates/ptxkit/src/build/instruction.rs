//! An instruction from the names of its fields, for code that learns them only as it runs.

use std::fmt::Write;

use super::BuildError;
use crate::diagnostic::wording::quote;
use crate::edit::modifiers::find_word;
use crate::inst::fields::Fields;
use crate::isa::Family;
use crate::syntax::Operand;

/// The text of an instruction whose modifiers and operands are given by their names in the spec. A flag
/// is set by giving its name as its word. As with a typed struct, a constant is written in the type of its
/// operand, and the module that gets the instruction checks it.
///
/// ```
/// let operands = [("d", "%r1".into()), ("a", "%r2".into()), ("b", 1.into())];
/// let add = ptxkit::build::instruction("Add".parse()?, &[("type", "s32")], &operands)?;
/// assert_eq!(add, "add.s32 %r1, %r2, 1;");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the family has no field of some name, or a modifier cannot have its word.
pub fn instruction(
    family: Family,
    modifiers: &[(&str, &str)],
    operands: &[(&str, Operand<'_>)],
) -> Result<String, BuildError> {
    let unknown =
        |name| BuildError::invalid_name(format!("`{family}` has no field called {}", quote(name)));
    let mut fields = Fields::empty(family);
    for &(name, word) in modifiers {
        let field =
            family.modifier_names().position(|it| it == name).ok_or_else(|| unknown(name))?;
        let word = find_word(family.info(), field, word).map_err(BuildError::invalid_name)?;
        fields.words[field] = Some(word);
    }
    for &(name, operand) in operands {
        let field =
            family.operand_names().position(|it| it == name).ok_or_else(|| unknown(name))?;
        fields.operands[field] = Some(operand);
    }
    // Growing to a usual length in steps would take a tenth of the time.
    let mut text = String::with_capacity(96);
    let _ = write!(text, "{fields}");
    Ok(text)
}
