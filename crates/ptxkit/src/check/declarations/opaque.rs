//! The named fields that initialise a texture, sampler or surface.

use ptxkit_isa::Type;

use super::initializer::item_error;

use crate::Diagnostic;
use crate::diagnostic::wording::{closest, one_of, quote};
use crate::syntax::{Data, Datum, Ident, Variable};

const GEOMETRY: &[&str] =
    &["width", "height", "depth", "channel_data_type", "channel_order", "array_size"];
pub(crate) const SAMPLING_FIELDS: &[&str] =
    &["filter_mode", "addr_mode_0", "addr_mode_1", "addr_mode_2"];
const KEYWORDS: [&str; 7] =
    ["nearest", "linear", "wrap", "mirror", "clamp_ogl", "clamp_to_edge", "clamp_to_border"];

fn field_names(ty: Type) -> Vec<&'static str> {
    match ty {
        Type::Texref => {
            [GEOMETRY, SAMPLING_FIELDS, &["normalized_coords", "num_mipmap_levels", "num_samples"]]
                .concat()
        }
        Type::Surfref => [GEOMETRY, &["memory_layout"]].concat(),
        _ => [SAMPLING_FIELDS, &["force_unnormalized_coords"]].concat(),
    }
}

/// The first error, with the index of its item.
pub(super) fn fields(variable: &Variable, data: &Data) -> Option<(usize, Diagnostic)> {
    let names = field_names(variable.ty);
    let (mut count, mut depth, mut awaits_value) = (0, 0, false);
    for (index, datum) in data.iter().enumerate() {
        let is_value = std::mem::replace(&mut awaits_value, matches!(datum, Datum::Field(_)));
        let diagnostic = match datum {
            Datum::Open if depth <= variable.dimensions.len() => {
                (depth, count) = (depth + 1, 0);
                None
            }
            Datum::Close => {
                depth -= 1;
                None
            }
            Datum::Field(_) if count == names.len() => {
                Some(item_error(format!("a `{}` has only {count} fields", variable.ty)))
            }
            Datum::Field(name) => {
                count += 1;
                unknown(name, &format!("a field of a `{}`", variable.ty), &names)
            }
            Datum::Keyword(word) => unknown(word, "a value of a field", &KEYWORDS),
            _ if is_value => None,
            _ => Some(item_error(format!(
                "a `{}` is initialised with named fields, as in `{{ {} = 1 }}`",
                variable.ty, names[0]
            ))),
        };
        if let Some(error) = diagnostic {
            return Some((index, error));
        }
    }
    None
}

fn unknown(word: &Ident, what: &str, known: &[&str]) -> Option<Diagnostic> {
    (!known.contains(&word.as_str())).then(|| {
        let error = item_error(format!("{} is not {what}", quote(word.as_str())));
        match closest(word.as_str(), known) {
            None => error.note(format!("write {}", one_of(known.iter().map(|word| quote(word))))),
            meant => error.did_you_mean(meant),
        }
    })
}
