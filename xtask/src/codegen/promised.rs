//! The list of all that users' code can name in the generated structs and enums. It may only grow.
//!
//! `cargo semver-checks` sees neither the enums, which come from another crate, nor a change in the type
//! of a field or in the order of the arguments of `new`.

use std::collections::HashSet;

use anyhow::{Result, ensure};

use super::structs::{is_required_modifier, is_required_operand};
use crate::spec::model::{Family, FieldType, Omitted, Spec};
use crate::spec::names::struct_field;

pub const PATH: &str = "crates/ptxkit/src/inst/generated/promised.txt";

/// One line for each item, sorted.
pub fn list(spec: &Spec) -> String {
    let mut lines: Vec<String> = spec.families.iter().flat_map(struct_items).collect();
    for each in &spec.enums {
        let variants = each.variants.iter();
        lines.extend(
            variants.map(|it| format!("modifier::{}::{} = .{}", each.name, it.name, it.word)),
        );
    }
    lines.extend(spec.special_registers.iter().map(|it| format!("isa::Sreg::{}", it.variant.0)));
    lines.sort_unstable();
    lines.dedup();
    lines.join("\n") + "\n"
}

/// Fails if `new` lacks a line of `old`.
pub fn keep(old: &str, new: &str) -> Result<()> {
    let kept: HashSet<&str> = new.lines().collect();
    let lost: Vec<&str> = old.lines().filter(|line| !kept.contains(line)).collect();
    ensure!(
        lost.is_empty(),
        "the spec no longer has these items, which breaks users' code:\n    {}\n\
         if no release has had them, delete their lines from {PATH}",
        lost.join("\n    ")
    );
    Ok(())
}

fn struct_items(family: &Family) -> Vec<String> {
    let (mut items, mut arguments) = (Vec::new(), Vec::new());
    let mut add_field = |name, ty: &str, is_required: bool, is_optional: bool| {
        let name = struct_field(name);
        arguments.extend(is_required.then_some(name));
        items.push(if is_optional {
            format!(".{name}: Option<{ty}>")
        } else {
            format!(".{name}: {ty}")
        });
    };
    for (index, field) in family.modifiers.iter().enumerate() {
        let is_required = is_required_modifier(family, index);
        match &field.ty {
            FieldType::Flag(word) => {
                add_field(&field.name, &format!("bool = .{word}"), false, false)
            }
            FieldType::Enum(ty) => add_field(&field.name, ty, is_required, !is_required),
        }
    }
    for (index, field) in family.operands.iter().enumerate() {
        let is_required = is_required_operand(family, index);
        add_field(&field.name, "Operand", is_required, !is_required);
    }
    items.push(format!("::new({})", arguments.join(", ")));
    for field in &family.modifiers {
        let name = struct_field(&field.name);
        items.extend(match &field.omitted {
            Omitted::Nothing => None,
            Omitted::Word(word) => Some(format!("::{name}_or_default() = .{word}")),
            Omitted::Generic => Some(format!("::{name}_or_default(): Memory")),
            Omitted::Depends => Some(format!("::{name}_or_default(): Option")),
        });
    }
    items.into_iter().map(|item| format!("inst::{}{item}", family.name)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;
    use crate::spec::model::Variant;

    fn error_after(change: impl FnOnce(&mut Spec)) -> Option<String> {
        let mut spec = crate::spec::load(files::root()).unwrap();
        let old = list(&spec);
        change(&mut spec);
        keep(&old, &list(&spec)).err().map(|error| error.to_string())
    }

    fn atom(spec: &mut Spec) -> &mut Family {
        spec.families.iter_mut().find(|family| family.name == "Atom").unwrap()
    }

    #[test]
    fn a_lost_or_changed_item_is_named() {
        let names = |change: fn(&mut Spec), item: &str| {
            let error = error_after(change).unwrap_or_default();
            assert!(error.contains(item), "{item} is not in {error:?}");
        };
        names(|spec| _ = spec.enums[0].variants.remove(0), "modifier::Type::Pred = .pred");
        names(|spec| atom(spec).name.push('s'), "inst::Atom.scope: Option<Scope>");
        names(|spec| atom(spec).forms[0].operands.clear(), "inst::Atom::new(op, ty, d, a, b)");
    }

    #[test]
    fn a_new_item_breaks_nothing() {
        let added = Variant { name: "F8".into(), word: "f8".into(), doc: String::new() };
        assert_eq!(error_after(|spec| spec.enums[0].variants.push(added)), None);
    }
}
