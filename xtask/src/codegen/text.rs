//! Lays out generated Rust.

/// A slice on one line.
pub fn slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&[{}]", items.into_iter().collect::<Vec<_>>().join(", "))
}

/// A slice with an item on each line.
pub fn tall_slice(items: impl IntoIterator<Item = String>) -> String {
    format!("&{}", block("[", items, "]"))
}

/// Indents the items between `open` and `close`, each with a comma after it.
pub fn block(open: &str, items: impl IntoIterator<Item = String>, close: &str) -> String {
    let body: String = items.into_iter().map(|item| indent(&(item + ","))).collect();
    if body.is_empty() { format!("{open}{close}") } else { format!("{open}\n{body}{close}") }
}

pub fn indent(text: &str) -> String {
    text.lines().map(|line| format!("    {line}\n")).collect()
}

/// A public static array.
pub fn array(name: &str, ty: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().collect();
    block(&format!("pub static {name}: [{ty}; {}] = [", items.len()), items, "];\n\n")
}

pub fn doc(text: &str) -> String {
    text.lines().map(|line| format!("/// {line}").trim_end().to_owned() + "\n").collect()
}

pub fn option(value: Option<String>) -> String {
    value.map_or("None".into(), |value| format!("Some({value})"))
}
