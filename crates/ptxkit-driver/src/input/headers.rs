//! Finds the headers that `#include "name"` names beside a file, and reads each once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use path_clean::PathClean;
use ptxkit::Source;
use ptxkit_inline::limits::MAX_DEPTH;
use ptxkit_inline::{Header, Included, Language, included_names};

use super::path::{self, is_stdin};
use super::text_file::Text;

type ByPath<T> = Mutex<HashMap<PathBuf, T>>;

#[derive(Default)]
pub struct Headers {
    /// By real path; `None` for one that cannot be read.
    known: ByPath<Option<Arc<Node>>>,
    /// The real path of each regular file, by the path that led to it. Finding one takes a system call for each folder.
    real_paths: ByPath<Option<Arc<Path>>>,
}

/// A file that an `#include` leads to.
#[derive(Clone)]
pub struct Include {
    /// What messages call it.
    pub path: PathBuf,
    pub real: Arc<Path>,
}

struct Node {
    header: Arc<Header>,
    /// The real path of each that it includes.
    includes: Vec<Option<Arc<Path>>>,
}

impl Headers {
    /// All that a text includes, and the paths of those that it includes itself. Only a file of CUDA C++ has any.
    pub fn of(
        &self,
        file: Option<&Path>,
        language: Language,
        source: &Source,
    ) -> (Included, Vec<Include>) {
        let (mut included, mut paths) = (Included::default(), Vec::new());
        let Some(file) = file.filter(|it| language == Language::Cuda && !is_stdin(it)) else {
            return (included, paths);
        };
        let names = included_names(source).into_iter();
        let found: Vec<_> =
            names.filter_map(|name| Some((self.beside(file, &name)?, name))).collect();
        if found.is_empty() {
            return (included, paths);
        }
        // A header that includes the file again adds nothing.
        let mut positions: HashMap<Arc<Path>, _> =
            self.real_path(file).map(|it| (it, None)).into_iter().collect();
        let mut queue = Vec::new();
        let mut position = |real: &Arc<Path>, depth: usize, queue: &mut Vec<_>| {
            *positions.entry(real.clone()).or_insert_with(|| {
                queue.push(((depth < MAX_DEPTH).then(|| self.node(real))??, depth));
                Some(queue.len() - 1)
            })
        };
        for (real, name) in found {
            let short = file.with_file_name(&name).clean();
            let is_same = self.real_path(&short).is_some_and(|it| it == real);
            let path = if is_same { short } else { real.to_path_buf() };
            paths.push(Include { path, real: real.clone() });
            included.own.extend(position(&real, 0, &mut queue).map(|position| (name, position)));
        }
        while let Some((node, depth)) = queue.get(included.headers.len()).cloned() {
            let inner =
                node.includes.iter().map(|real| position(real.as_ref()?, depth + 1, &mut queue));
            included.headers.push((node.header.clone(), inner.collect()));
        }
        (included, paths)
    }

    /// The real path of a regular file that `name` leads to from the folder of `file`.
    fn beside(&self, file: &Path, name: &str) -> Option<Arc<Path>> {
        self.real_path(&file.parent()?.join(Some(Path::new(name)).filter(|it| it.is_relative())?))
    }

    fn real_path(&self, path: &Path) -> Option<Arc<Path>> {
        remembered(&self.real_paths, path, || {
            path.is_file().then(|| path.canonicalize().ok()).flatten().map(Arc::from)
        })
    }

    fn node(&self, real: &Path) -> Option<Arc<Node>> {
        remembered(&self.known, real, || {
            let bytes = Text::new(real).read().ok()?;
            let here = std::env::current_dir().unwrap_or_default();
            let header =
                Header::new(path::name(real.strip_prefix(here).unwrap_or(real)), &bytes.into());
            let includes = header.includes().iter().map(|name| self.beside(real, name)).collect();
            Some(Arc::new(Node { header: header.into(), includes }))
        })
    }
}

/// `find` runs outside the lock, so that threads do not wait for each other's files.
fn remembered<T: Clone>(memory: &ByPath<T>, path: &Path, find: impl FnOnce() -> T) -> T {
    let known = || memory.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(value) = known().get(path) {
        return value.clone();
    }
    let value = find();
    known().insert(path.to_owned(), value.clone());
    value
}
