//! What git ignores. All paths here are real ones.

use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::rc::Rc;

use ignore::gitignore::{Gitignore, GitignoreBuilder};

/// The rules for the entries of one folder. Outside a repository there are none.
#[derive(Clone, Default)]
pub struct Ignores {
    repository: Option<Rc<Repository>>,
    /// The innermost comes last, and wins.
    lists: Rc<[Gitignore]>,
    /// Whether the folder is ignored itself, and is searched only for what git tracks in it.
    is_in_ignored: bool,
}

struct Repository {
    root: PathBuf,
    tracked: OnceCell<HashSet<PathBuf>>,
}

impl Ignores {
    /// Those that the folders above `folder` give.
    pub fn above(folder: &Path) -> Self {
        let outer: Vec<_> = folder.ancestors().skip(1).collect();
        outer.into_iter().rev().fold(Self::default(), |rules, folder| rules.inside(folder))
    }

    /// These, with what `folder` adds.
    pub fn inside(&self, folder: &Path) -> Self {
        let mut rules = self.clone();
        if folder.join(".git").exists() {
            let repository = Repository { root: folder.to_owned(), tracked: OnceCell::new() };
            let lists = read(folder, ".git/info/exclude").into_iter().collect();
            rules = Self { repository: Some(repository.into()), lists, is_in_ignored: false };
        }
        if let Some(list) = rules.repository.as_ref().and_then(|_| read(folder, ".gitignore")) {
            rules.lists = rules.lists.iter().cloned().chain([list]).collect();
        }
        rules
    }

    /// Whether git ignores an entry, and the rules to go into it with.
    pub fn judge(self, path: &Path, is_folder: bool) -> (bool, Self) {
        let mut verdicts = self.lists.iter().rev().map(|list| list.matched(path, is_folder));
        let matches = self.is_in_ignored
            || verdicts.find(|it| !it.is_none()).is_some_and(|it| it.is_ignore());
        let is_ignored = matches && !self.repository.as_ref().is_some_and(|it| it.tracks(path));
        (is_ignored, Self { is_in_ignored: matches, ..self })
    }
}

fn read(folder: &Path, name: &str) -> Option<Gitignore> {
    let path = Some(folder.join(name)).filter(|path| path.is_file())?;
    let (bytes, mut list) = (std::fs::read(path).ok()?, GitignoreBuilder::new(folder));
    for line in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines() {
        // To git a brace is an ordinary character, and a pattern that it cannot read matches nothing.
        let _ = list.add_line(None, &line.replace('{', "\\{").replace('}', "\\}"));
    }
    list.build().ok()
}

impl Repository {
    /// Whether git tracks this file, or one in this folder. Without git, nothing counts as tracked.
    fn tracks(&self, path: &Path) -> bool {
        self.tracked.get_or_init(|| self.list_files().unwrap_or_default()).contains(path)
    }

    fn list_files(&self) -> Option<HashSet<PathBuf>> {
        let mut git = Command::new("git");
        // The configuration of a repository could name a program as its monitor.
        git.args(["-c", "core.fsmonitor=", "ls-files", "-z"]).current_dir(&self.root);
        // A hook has these set for its own repository.
        git.env_remove("GIT_DIR").env_remove("GIT_INDEX_FILE").env_remove("GIT_WORK_TREE");
        let output = git.stdin(Stdio::null()).output().ok()?;
        let mut tracked = HashSet::new();
        for name in String::from_utf8_lossy(&output.stdout).split_terminator('\0') {
            self.root.join(name).ancestors().all(|path| tracked.insert(path.to_owned()));
        }
        Some(tracked)
    }
}
