//! The rules of `docs/architecture.md` on what each folder of the library may know.

use std::path::{Path, PathBuf};

const LAYERS: &[&[&str]] = &[
    &["lex", "diagnostic"],
    &["isa", "syntax", "bind"],
    &["parse"],
    &["print", "format", "inst"],
    &["check"],
    &["analysis"],
    &["lint"],
    &["edit", "build", "transform"],
    &["explain"],
];

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// The lines of code under a folder that have any of these texts.
fn offences(folder: &str, forbidden: &[String]) -> Vec<String> {
    let mut found = Vec::new();
    for path in files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder)) {
        let text = std::fs::read_to_string(&path).unwrap();
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let lines = code.filter(|line| forbidden.iter().any(|it| line.contains(it)));
        found.extend(lines.map(|line| format!("{}: {line}", path.display())));
    }
    found
}

#[test]
fn a_folder_imports_no_later_one() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let later: Vec<_> =
            LAYERS[index + 1..].concat().iter().map(|it| format!("crate::{it}::")).collect();
        for folder in *layer {
            assert_eq!(offences(folder, &later), [""; 0]);
        }
    }
}

#[test]
fn the_store_is_sealed() {
    let layout = ["syntax::store", ".arena", "NodeKind", "Tag::"].map(String::from);
    for folder in LAYERS.concat().into_iter().filter(|it| !["syntax", "bind", "parse"].contains(it))
    {
        assert_eq!(offences(folder, &layout), [""; 0]);
    }
}
