//! The Rust names of things in the spec.

const KEYWORDS: &str = "Self abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield";

pub fn is_keyword(name: &str) -> bool {
    KEYWORDS.split(' ').any(|keyword| keyword == name)
}

/// `shared::cta` gives `SharedCta`.
pub fn camel_case(word: &str) -> String {
    let parts = word.split([':', '_']).filter(|part| !part.is_empty());
    parts.map(|part| part[..1].to_uppercase() + &part[1..]).collect()
}

/// `BarSync` gives `BAR_SYNC`.
pub fn constant_case(name: &str) -> String {
    let mut constant = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !constant.is_empty() {
            constant.push('_');
        }
        constant.push(letter.to_ascii_uppercase());
    }
    constant
}

/// The nearest identifier: `shared__cta`, `_1d`, `const_`.
pub fn identifier(text: &str) -> String {
    let name = text.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
    match name {
        _ if is_keyword(&name) => name + "_",
        _ if name.starts_with(|c: char| c.is_ascii_digit()) => format!("_{name}"),
        _ => name,
    }
}

/// The name of a slot's field in the tables: `L2::cache_hint` gives `l2_cache_hint`.
pub fn field_name(slot: &str) -> String {
    slot.replace("::", "_").replace(':', "_").to_lowercase()
}

/// The name of a field in its struct.
pub fn struct_field(field: &str) -> &str {
    if field == "type" { "ty" } else { field }
}
