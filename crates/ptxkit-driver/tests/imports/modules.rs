//! Reads what each module of a crate defines, and the paths that it writes.

use std::collections::{BTreeMap, HashMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Item, UseTree};

pub type Path = Vec<String>;

/// Gives the text of a file below `src`, if there is one.
type Read<'r> = &'r dyn Fn(&str) -> Option<String>;

/// By their paths from the root.
pub struct Modules(pub BTreeMap<Path, Module>);

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub items: HashSet<String>,
    /// What each name that a `use` brings in stands for.
    pub aliases: HashMap<String, Path>,
    pub globs: Vec<Path>,
    /// Those of its `use`s, its code and the arguments of its macros.
    pub paths: Vec<Path>,
}

impl Modules {
    pub fn read(read: Read<'_>) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.add_file(Path::new(), ["lib.rs".to_owned()], read);
        modules
    }

    fn add_file(&mut self, name: Path, files: impl IntoIterator<Item = String>, read: Read<'_>) {
        let found = files.into_iter().find_map(|file| Some((read(&file)?, file)));
        let (text, file) = found.unwrap_or_else(|| panic!("no file for the module {name:?}"));
        let parsed = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.add(name, &file, &parsed.items, read);
    }

    fn add(&mut self, name: Path, file: &str, items: &[Item], read: Read<'_>) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            let Item::Mod(child) = item else {
                module.items.extend(defined(item).map(ToString::to_string));
                module.visit_item(item);
                continue;
            };
            let name = [&name[..], &[child.ident.to_string()]].concat();
            let files = [".rs", "/mod.rs"].map(|end| name.join("/") + end);
            match &child.content {
                Some((_, items)) => self.add(name, file, items, read),
                None => self.add_file(name, files, read),
            }
        }
        self.0.insert(name, module);
    }
}

fn defined(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Macro(it) => it.ident.as_ref(),
        Item::Static(it) => Some(&it.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        Item::Union(it) => Some(&it.ident),
        _ => None,
    }
}

impl Module {
    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let longer = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (path, alias) = match tree {
            UseTree::Path(it) => return self.add_use(&longer(&it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.add_use(prefix, it)),
            UseTree::Glob(_) => return self.globs.push(prefix.to_vec()),
            UseTree::Name(it) if it.ident == "self" => (prefix.to_vec(), prefix.last().cloned()),
            UseTree::Name(it) => (longer(&it.ident), Some(it.ident.to_string())),
            UseTree::Rename(it) => (longer(&it.ident), Some(it.rename.to_string())),
        };
        self.aliases.extend(alias.map(|alias| (alias, path.clone())));
        self.paths.push(path);
    }

    /// A macro has a grammar of its own, so any words with `::` between them count as a path.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Path::new(), 0);
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
                TokenTree::Ident(word) => {
                    self.add_path(std::mem::replace(&mut path, vec![word.to_string()]))
                }
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => self.add_path(std::mem::take(&mut path)),
            }
            colons = 0;
        }
        self.add_path(path);
    }

    /// A single word is local, or else has a `use`.
    fn add_path(&mut self, path: Path) {
        self.paths.extend(Some(path).filter(|it| it.len() > 1));
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path.segments.iter().map(|it| it.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}
