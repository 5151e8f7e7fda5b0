//! Files of the repository.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use walkdir::WalkDir;

/// Texts by their paths, which are relative to the root and use `/`.
pub type Tree = BTreeMap<String, String>;

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is inside the workspace")
}

/// Every file under `folder`; none if it does not exist.
pub fn read_tree(root: &Path, folder: &str) -> Result<Tree> {
    let mut tree = Tree::new();
    if !root.join(folder).exists() {
        return Ok(tree);
    }
    for entry in WalkDir::new(root.join(folder)) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(root)?.to_string_lossy().replace('\\', "/");
            let text = fs::read_to_string(&path).with_context(|| format!("cannot read {name}"))?;
            tree.insert(name, text.replace("\r\n", "\n"));
        }
    }
    Ok(tree)
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    let parent = path.parent().map_or(Ok(()), fs::create_dir_all);
    parent.and_then(|()| fs::write(path, text)).with_context(|| format!("cannot write {path:?}"))
}
