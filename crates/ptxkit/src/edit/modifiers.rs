//! Changes modifiers by their names in the spec, whatever the family of the instruction.

use ptxkit_isa::Word;
use ptxkit_isa::table::FamilyInfo;

use super::lines::Placed;
use super::splice::Rank;
use super::{Edit, EditErrorKind};
use crate::diagnostic::wording::{closest, quote};
use crate::syntax::Instruction;

impl<'a> Edit<'a> {
    /// Gives modifiers new words, or with `None` removes them. Names and words are those of
    /// [`Instruction::modifier`], so one pass serves every family. A flag is set with its word or its name.
    ///
    /// Only the mnemonic is rewritten, with its words in the order of the syntax line.
    ///
    /// ```
    /// let module = ptxkit::parse_fragment("fence.sc.sys;  red.sys.add.u32  [%0], 0x10;")?;
    /// let mut edit = module.edit();
    /// for instruction in module.instructions() {
    ///     if instruction.modifier("scope") == Some("sys") {
    ///         edit.set_modifiers(instruction, &[("scope", Some("gpu"))]);
    ///     }
    /// }
    /// assert_eq!(edit.finish()?.source().text(), "fence.sc.gpu;  red.gpu.add.u32  [%0], 0x10;");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_modifiers(
        &mut self,
        instruction: Instruction<'a>,
        changes: &[(&str, Option<&str>)],
    ) {
        self.at_statement("set_modifiers", instruction.into(), |edit, _| {
            match respelt(instruction, changes) {
                Ok(text) => {
                    edit.add(Rank::Replacement, Placed { span: instruction.mnemonic_span(), text })
                }
                Err(reason) => edit.refuse(EditErrorKind::InvalidArgument, reason),
            }
        });
    }
}

fn respelt(
    instruction: Instruction<'_>,
    changes: &[(&str, Option<&str>)],
) -> Result<String, String> {
    let mut fields =
        instruction.decode().fields().map_err(|_| "the instruction matches no form")?;
    let family = fields.family.info();
    for &(name, word) in changes {
        let field = family.modifiers.iter().position(|field| field.name == name);
        let field = field
            .ok_or_else(|| format!("`{}` has no modifier called {}", family.name, quote(name)))?;
        fields.words[field] = word.map(|text| find_word(family, field, text)).transpose()?;
    }
    Ok(fields.to_string().split([' ', ';']).next().unwrap_or_default().to_owned())
}

/// A word of another field is refused: the text would be read back as that field, and might be valid.
pub(crate) fn find_word(family: &FamilyInfo, field: usize, text: &str) -> Result<Word, String> {
    let (info, text) = (&family.modifiers[field], text.strip_prefix('.').unwrap_or(text));
    let slots = family.forms.iter().flat_map(|form| form.slots);
    let own = slots.filter(|slot| slot.field.map(usize::from) == Some(field));
    let words = own.flat_map(|slot| slot.words).copied();
    let found = words.clone().find(|word| word.name() == text);
    found.or(info.flag.filter(|_| text == info.name)).ok_or_else(|| {
        let meant = closest(text, words.map(Word::name));
        let help = meant.map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default();
        format!("the `{}` of `{}` cannot be {}{help}", info.name, family.name, quote(text))
    })
}
