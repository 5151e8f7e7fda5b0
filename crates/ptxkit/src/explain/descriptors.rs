//! Decodes the descriptors of `wgmma` and `tcgen05`.

use ptxkit_isa::modifiers::MmaKind;
use ptxkit_ops::descriptor::{Field, TCGEN05_MATRIX, WGMMA_MATRIX, instruction_fields, stray_bits};

use super::page::Page;

/// For a number, perhaps after `wgmma`, `tcgen05`, or a mnemonic or a modifier that names a kind.
pub(super) fn page(query: &str) -> Option<Page> {
    let (subject, digits) = query.rsplit_once(char::is_whitespace).unwrap_or(("", query));
    let (subject, bits, mut page) = (subject.trim(), number(digits)?, Page::default());
    let kind = subject.split('.').find_map(|word| word.parse::<MmaKind>().ok());
    let is_word = bits <= u32::MAX.into();
    let mut describe = |title: &str, fields: &[Field]| describe(&mut page, title, fields, bits);
    let of_kind =
        |kind: MmaKind| (format!("tcgen05.mma{kind}: instruction"), instruction_fields(kind));
    match (subject, kind) {
        (_, Some(kind)) if is_word && !subject.contains(char::is_whitespace) => {
            let (title, fields) = of_kind(kind);
            describe(&title, &fields?);
        }
        ("wgmma", _) => describe("wgmma: matrix", WGMMA_MATRIX),
        ("" | "tcgen05", _) if is_word => {
            use MmaKind::*;
            let kinds = [F16, Tf32, F8f6f4, I8, Mxf8f6f4, Mxf4, Mxf4nvf4].map(of_kind);
            for (title, fields) in kinds {
                fields.filter(|it| fit(it, bits)).inspect(|it| describe(&title, it));
            }
            let verdict = if page.is_empty() { "no kind" } else { "no other kind" };
            page.text(format!(
                "It is a valid instruction descriptor for {verdict}. Put a kind before it, such as `kind::f16`, to decode it as that."
            ));
        }
        // Only those of `tcgen05` have a version.
        ("", _) if fit(WGMMA_MATRIX, bits) => describe("wgmma: matrix", WGMMA_MATRIX),
        ("" | "tcgen05", _) => describe("tcgen05: matrix", TCGEN05_MATRIX),
        _ => return None,
    }
    Some(page)
}

/// Compilers write large descriptors as negative numbers.
fn number(text: &str) -> Option<u64> {
    let text = text.trim_end_matches(['U', 'u', 'L', 'l']);
    match text.strip_prefix("0x").or(text.strip_prefix("0X")) {
        Some(digits) => u64::from_str_radix(digits, 16).ok(),
        None => text.parse().ok().or(text.parse::<i64>().ok().map(|it| match i32::try_from(it) {
            Ok(word) => word.cast_unsigned().into(),
            Err(_) => it.cast_unsigned(),
        })),
    }
}

fn fit(fields: &[Field], bits: u64) -> bool {
    stray_bits(fields, bits) == 0 && fields.iter().all(|it| it.describe(bits).is_some())
}

fn describe(page: &mut Page, title: &str, fields: &[Field], bits: u64) {
    page.title(format!("{title} descriptor {bits:#x}"));
    let row = |field: &Field| {
        let range = match field.bits {
            1 => field.low.to_string(),
            count => format!("{}-{}", field.low, field.low + count - 1),
        };
        let meaning = field.describe(bits).unwrap_or_else(|| "invalid".to_owned());
        vec![range, field.name.to_owned(), field.raw(bits).to_string(), meaning]
    };
    page.table(&["Bits", "Field", "Value", "Meaning"], fields.iter().map(row).collect());
    let stray = stray_bits(fields, bits);
    if stray != 0 {
        page.text(format!("The bits {stray:#x} are set, and belong to no field."));
    }
}
