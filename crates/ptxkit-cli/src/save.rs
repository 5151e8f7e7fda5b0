//! Writes a file whole or not at all: beside its place first, then renamed.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::input;

/// Changes a file that the user named. A symbolic link stays one, and the file keeps its permissions.
pub fn in_place(path: &Path, contents: &[u8]) -> Result<()> {
    let replace = || {
        let metadata = path.metadata()?;
        ensure!(metadata.is_file(), "it is not a regular file");
        let real = path.canonicalize()?;
        // Renaming asks only for the right to change the folder.
        ensure!(!metadata.permissions().readonly(), "it is read-only");
        File::options().write(true).open(&real)?;
        let mut new = tempfile::NamedTempFile::new_in(real.parent().unwrap_or(&real))
            .context("its folder takes no new file")?;
        new.write_all(contents)?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, and others may still format one that they can write.
            let _ = fchown(new.as_file(), Some(metadata.uid()), Some(metadata.gid()));
        }
        new.as_file().set_permissions(metadata.permissions())?;
        new.as_file().sync_all()?;
        new.persist(&real).map_err(|failure| failure.error)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", input::name(path)))
}

/// Writes a file whose name the command chose. A symbolic link in its place is replaced, not followed.
pub fn as_new(path: &Path, contents: &[u8]) -> Result<()> {
    let create = || {
        let folder = path.parent().unwrap_or(path);
        // A temporary file's own permissions are private; these are the usual ones.
        let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        new.write_all(contents)?;
        new.persist(path).map(drop).map_err(|failure| failure.error)
    };
    create().with_context(|| format!("cannot write {}", input::name(path)))
}
