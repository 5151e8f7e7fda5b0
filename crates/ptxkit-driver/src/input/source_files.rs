//! Reads the source files that the `.file` directives of modules name, each once.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use path_clean::PathClean;
use ptxkit::{AllowComments, Source};
use ptxkit_inline::{Language, allow_comments};

use super::path;

/// A larger file counts as one that cannot be read.
const MAX_SOURCE_FILE_BYTES: u64 = 16 << 20;

/// The files that have been read so far. Any thread may use it.
#[derive(Default)]
pub struct SourceFiles {
    /// By real path; `None` for one that cannot be read.
    known: Mutex<HashMap<PathBuf, Option<Arc<SourceFile>>>>,
}

pub struct SourceFile {
    pub source: Source,
    pub comments: AllowComments,
}

impl SourceFiles {
    /// What to call the file that the module in `input` names, and that file if it can be read.
    pub fn find(&self, name: &str, input: Option<&Path>) -> (String, Option<Arc<SourceFile>>) {
        let beside = input.and_then(Path::parent).map(|folder| folder.join(name));
        // On Windows, even a look at such a path calls the host that it names.
        let is_remote =
            cfg!(windows) && matches!(name.as_bytes(), [b'/' | b'\\', b'/' | b'\\', ..]);
        let mut paths = std::iter::once(name.into()).chain(beside).filter(|_| !is_remote);
        let found = paths.find_map(|path: PathBuf| {
            let real = path.canonicalize().ok()?;
            let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
            let file = known.entry(real.clone()).or_insert_with(|| read(&real)).clone()?;
            Some((shown(&[&path.clean(), &real]), Some(file)))
        });
        found.unwrap_or_else(|| (shown(&[&Path::new(name).clean()]), None))
    }
}

/// The first of these names for one file, unless one of them is under the current folder.
fn shown(paths: &[&Path]) -> String {
    let here = std::env::current_dir().ok();
    let relative = paths.iter().find_map(|path| path.strip_prefix(here.as_ref()?).ok());
    path::name(relative.unwrap_or(paths[0]))
}

/// The name comes from the input, so it may be that of a pipe or a device.
fn read(path: &Path) -> Option<Arc<SourceFile>> {
    let metadata = path.metadata().ok().filter(|it| it.is_file())?;
    let size = Some(metadata.len()).filter(|&size| size <= MAX_SOURCE_FILE_BYTES)?;
    let mut options = File::options();
    // It may have become a pipe since.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
    let mut bytes = Vec::new();
    // Some files of /proc never end, but their size is 0.
    options.read(true).open(path).ok()?.take(size).read_to_end(&mut bytes).ok()?;
    let source = Source::from(bytes);
    let comments = allow_comments(&source, Language::of(path).unwrap_or(Language::Cuda));
    Some(Arc::new(SourceFile { source, comments }))
}
