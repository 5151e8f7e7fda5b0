//! Resolves names, and removes the shorthands of the language.

mod condition;
mod family;
mod fields;
mod form;
mod globals;
mod operand;
mod platform;
mod scope;
mod slots;

use super::ast::{self, Named};
use super::mistake::Mistakes;
use super::model::{Enum, Spec, SpecialRegister, Type, Variant};
use super::names::camel_case;
use crate::spec::model::Operation;
use globals::Globals;

/// The error is a message about the clause at hand.
type Lowered<T> = Result<T, String>;

/// Starts the message of a clause that names a slot or an operand which this form does not have.
const LACKS: &str = "the form has no";

const TYPE_KINDS: &str = "pred bits unsigned signed float packed_int packed_float opaque";

pub fn lower(written: &ast::Spec, mistakes: &mut Mistakes) -> Spec {
    let mut globals = Globals::new(written, mistakes);
    globals.spec.versions = written.versions.clone();
    globals.spec.versions.sort_unstable();
    globals.spec.cuda_releases = written.cuda_releases.clone();
    globals.spec.cuda_releases.sort_unstable();
    for target in &written.targets {
        let lowered = mistakes.ok(&target.place, platform::target(&globals, target));
        globals.spec.targets.extend(lowered);
    }
    globals.spec.operations = each(&written.operations, mistakes, operation);
    globals.spec.types = each(&written.types, mistakes, |ty| data_type(written, ty));
    globals.spec.enums = vec![type_enum(written)];
    for written in &written.enums {
        let lowered = enumeration(&globals, written, mistakes);
        globals.spec.enums.push(lowered);
    }
    if let Some(excess) = written.targets.get(u128::BITS as usize) {
        mistakes.add(&excess.place, "the tables hold at most 128 targets");
        return globals.spec;
    }
    each(&written.features, mistakes, |feature| globals.gates(&feature.value));
    each(&written.sets, mistakes, |set| globals.expand(&set.value).map(drop));
    globals.spec.parameter_spaces = each(&written.parameter_spaces, mistakes, |step| {
        Ok((step.name.clone(), globals.gates(&step.value)?))
    });
    globals.spec.keywords = each(&written.keywords, mistakes, |k| platform::keyword(&globals, k));

    let mut registers = each(&written.special_registers, mistakes, |r| register(&globals, r));
    registers.sort_by(|a, b| a.name.cmp(&b.name));
    let families = written.families.iter().filter_map(|f| family::lower(&globals, f, mistakes));
    Spec { families: families.collect(), special_registers: registers, ..globals.spec }
}

fn each<T, U>(
    items: &[Named<T>],
    mistakes: &mut Mistakes,
    lower: impl Fn(&Named<T>) -> Lowered<U>,
) -> Vec<U> {
    items.iter().filter_map(|item| mistakes.ok(&item.place, lower(item))).collect()
}

/// Checks `name` against a list separated by blanks.
fn one_of(name: &str, known: &str, what: &str) -> Lowered<String> {
    if known.split(' ').any(|candidate| candidate == name) {
        return Ok(name.to_owned());
    }
    Err(format!("unknown {what} `{name}`; choose from: {known}"))
}

fn documented<T>(item: &Named<T>) -> Lowered<String> {
    if item.doc.is_empty() {
        return Err(format!("`{}` needs a doc comment", item.name));
    }
    Ok(item.doc.clone())
}

fn data_type(spec: &ast::Spec, written: &Named<ast::Type>) -> Lowered<Type> {
    let ast::Type { bits, kind, holds, format } = &written.value;
    let (lanes, element) = holds.clone().unwrap_or((1, written.name.clone()));
    let format = format.or(globals::find(&spec.types, &element, "type", 0)?.value.format);
    let kind = one_of(kind, TYPE_KINDS, "kind of type")?;
    Ok(Type { word: written.name.clone(), bits: *bits, kind, lanes, element, format })
}

fn uniformity(name: &str) -> Lowered<String> {
    one_of(name, "grid cta warp unknown thread", "uniformity")
}

fn operation(written: &Named<Option<String>>) -> Lowered<Operation> {
    let uniform = written.value.as_deref().map(uniformity).transpose()?;
    Ok(Operation { name: written.name.clone(), doc: documented(written)?, uniform })
}

fn type_enum(written: &ast::Spec) -> Enum {
    let variant = |ty: &Named<ast::Type>| Variant {
        name: camel_case(&ty.name),
        word: ty.name.clone(),
        doc: ty.doc.clone(),
    };
    let variants = written.types.iter().map(variant).collect();
    Enum { name: "Type".into(), doc: "A data type.".into(), ordered: true, variants }
}

fn enumeration(globals: &Globals, written: &Named<ast::Enum>, mistakes: &mut Mistakes) -> Enum {
    let (place, ordered) = (&written.place, written.value.ordered);
    let doc = mistakes.ok(place, documented(written)).unwrap_or_default();
    let mut variants: Vec<Variant> = Vec::new();
    for entry in mistakes.ok(place, globals.expand(&written.value.members)).unwrap_or_default() {
        let Some(word) = entry.word else { continue };
        let name = entry.member.variant.clone().unwrap_or_else(|| camel_case(word));
        if !name.starts_with(|c: char| c.is_ascii_uppercase()) {
            mistakes.add(place, format!("`.{word}` needs a variant name: `.{word} as Name`"));
        }
        if variants.iter().any(|other| other.name == name || other.word == word) {
            mistakes.add(place, format!("`.{word}` or its variant `{name}` is listed twice"));
        }
        let mut others = globals.spec.enums.iter().filter(|other| ordered && other.ordered);
        if let Some(other) = others.find(|other| other.variants.iter().any(|v| v.word == word)) {
            mistakes.add(place, format!("`.{word}` is in the ordered enum `{}` too", other.name));
        }
        variants.push(Variant { name, word: word.to_owned(), doc: entry.member.doc.clone() });
    }
    Enum { name: written.name.clone(), doc, ordered, variants }
}

fn register(globals: &Globals, written: &Named<ast::SpecialRegister>) -> Lowered<SpecialRegister> {
    let register = &written.value;
    let known_type = |word: &String| globals.word_of("Type", word);
    Ok(SpecialRegister {
        name: written.name.clone(),
        summary: documented(written)?,
        variant: match &register.numbered {
            Some((stem, number)) => (camel_case(stem), Some(number.clone())),
            None => (camel_case(&written.name[1..]), None),
        },
        ty: known_type(&register.ty)?,
        lanes: register.lanes,
        uniform: uniformity(&register.uniform)?,
        is_volatile: register.is_volatile,
        also: register.also.iter().map(known_type).collect::<Lowered<_>>()?,
        gates: globals.gates(&register.gates)?,
    })
}
