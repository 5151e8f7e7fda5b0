//! Replaces a file whole or not at all.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::input;

/// Writes beside the file and renames, so a reader sees the old contents or the new. A symbolic link stays
/// one, and the file keeps its permissions.
pub fn file(path: &Path, contents: &[u8]) -> Result<()> {
    let replace = || {
        let real = path.canonicalize()?;
        let metadata = real.metadata()?;
        ensure!(metadata.is_file(), "it is not a regular file");
        let mut new = tempfile::NamedTempFile::new_in(real.parent().unwrap_or(&real))?;
        new.write_all(contents)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and others may still format one that they can replace.
            let _ = fchown(new.as_file(), Some(metadata.uid()), Some(metadata.gid()));
        }
        new.as_file().set_permissions(metadata.permissions())?;
        new.as_file().sync_all()?;
        new.persist(&real).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", input::name(path)))
}
