//! Reads the files of a crate, and lists what each of its modules refers to.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// A path as its segments. That of a module leaves out `crate`.
pub type Path = Vec<String>;

/// A field, or a method with the number of its arguments after `self`.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    pub name: String,
    pub arguments: Option<usize>,
}

pub enum Target {
    Path(Path),
    Member(Member),
}

pub struct Reference {
    pub module: Path,
    /// The file and the line.
    pub place: String,
    pub target: Target,
}

/// A `pub(crate)` field or method.
pub struct Declaration {
    pub module: Path,
    pub member: Member,
    /// The segments of every path in its type or signature.
    pub mentions: BTreeSet<String>,
}

/// It leaves out the modules under `#[cfg(test)]`.
#[derive(Default)]
pub struct Sources {
    pub modules: BTreeSet<Path>,
    pub references: Vec<Reference>,
    pub declarations: Vec<Declaration>,
    /// Each struct and enum, with its module.
    pub types: Vec<(Path, String)>,
    /// What each `use` brings into its module, by that module and the name it has there.
    imports: BTreeMap<(Path, String), Path>,
}

impl Sources {
    /// Each file is its path under `src`, and its text.
    pub fn read<'f>(files: impl IntoIterator<Item = (&'f str, &'f str)>) -> Self {
        let mut sources = Self::default();
        for (file, text) in files {
            let parts = file.trim_end_matches(".rs").split('/');
            let module: Path =
                parts.filter(|&it| it != "mod" && file != "lib.rs").map(String::from).collect();
            sources.modules.extend((0..=module.len()).map(|length| module[..length].to_vec()));
            let tree = syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}"));
            Reader { sources: &mut sources, file, module }.visit_file(&tree);
        }
        sources
    }

    /// The whole path of what `path` names in `module`, through any re-exports. It ends at the first
    /// segment that is no module. `None` for what is local, or of another crate.
    ///
    /// A glob is not followed, since it is itself a reference to its module.
    pub fn resolve(&self, module: &[String], path: &[String]) -> Option<Path> {
        let mut at = module.to_vec();
        for (index, segment) in path.iter().enumerate() {
            let child = [&at[..], &path[index..=index]].concat();
            let import = self.imports.get(&(at.clone(), segment.clone()));
            at = match (segment.as_str(), import) {
                ("crate", _) => Path::new(),
                ("self", _) => at,
                ("super", _) => at.split_last()?.1.to_vec(),
                _ if self.modules.contains(&child) => child,
                // `use name::name` is of another crate.
                (_, Some(import)) if import[0] != *segment => self.resolve(&at, import)?,
                _ if index == 0 => return None,
                _ => child,
            };
            if !self.modules.contains(&at) {
                break;
            }
        }
        Some(at)
    }
}

struct Reader<'r> {
    sources: &'r mut Sources,
    file: &'r str,
    module: Path,
}

impl Reader<'_> {
    fn refer(&mut self, at: &Ident, target: Target) {
        let place = format!("{}:{}", self.file, at.span().start().line);
        self.sources.references.push(Reference { module: self.module.clone(), place, target });
    }

    fn refer_to_member(&mut self, name: &Ident, arguments: Option<usize>) {
        self.refer(name, Target::Member(Member { name: name.to_string(), arguments }));
    }

    fn import(&mut self, mut path: Vec<Ident>, tree: &syn::UseTree) {
        let (last, name) = match tree {
            syn::UseTree::Path(it) => {
                path.push(it.ident.clone());
                return self.import(path, &it.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.import(path.clone(), tree));
            }
            syn::UseTree::Name(it) if it.ident == "self" => (None, path.last().cloned()),
            syn::UseTree::Name(it) => (Some(&it.ident), Some(it.ident.clone())),
            syn::UseTree::Rename(it) => (Some(&it.ident), Some(it.rename.clone())),
            syn::UseTree::Glob(_) => (None, None),
        };
        path.extend(last.cloned());
        let segments: Path = path.iter().map(Ident::to_string).collect();
        if let Some(name) = name {
            self.sources.imports.insert((self.module.clone(), name.to_string()), segments.clone());
        }
        self.refer(&path[path.len() - 1], Target::Path(segments));
    }

    fn declare(
        &mut self,
        visibility: &syn::Visibility,
        member: Member,
        visit_types: impl FnOnce(&mut Mentions),
    ) {
        if matches!(visibility, syn::Visibility::Restricted(it) if it.path.is_ident("crate")) {
            let mut mentions = Mentions::default();
            visit_types(&mut mentions);
            let (module, mentions) = (self.module.clone(), mentions.0);
            self.sources.declarations.push(Declaration { module, member, mentions });
        }
    }

    /// The body of a macro has no grammar, so its paths and members are told by their punctuation.
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<_> = stream.into_iter().collect();
        let is = |token: &TokenTree, wanted| matches!(token, TokenTree::Punct(it) if it.as_char() == wanted);
        for (index, token) in tokens.iter().enumerate() {
            match (&tokens[..index], token, &tokens[index + 1..]) {
                (_, TokenTree::Group(group), _) => self.scan(group.stream()),
                ([.., a, b], _, _) if is(a, ':') && is(b, ':') => {}
                ([.., a, dot], TokenTree::Ident(name), after) if is(dot, '.') && !is(a, '.') => {
                    let arguments = match after.first() {
                        Some(TokenTree::Group(it)) if it.delimiter() == Delimiter::Parenthesis => {
                            let inside: Vec<_> = it.stream().into_iter().collect();
                            Some(inside.split(|it| is(it, ',')).filter(|it| !it.is_empty()).count())
                        }
                        _ => None,
                    };
                    self.refer_to_member(name, arguments);
                }
                (_, TokenTree::Ident(first), after) => {
                    let rest = after.chunks(3).map_while(|chunk| match chunk {
                        [a, b, TokenTree::Ident(next)] if is(a, ':') && is(b, ':') => Some(next),
                        _ => None,
                    });
                    self.refer_to_path(std::iter::once(first).chain(rest).collect());
                }
                _ => {}
            }
        }
    }

    /// A lone name is local, or has a `use` that counts in its place.
    fn refer_to_path(&mut self, segments: Vec<&Ident>) {
        if let [first, _, ..] = segments[..] {
            self.refer(first, Target::Path(segments.iter().map(|it| it.to_string()).collect()));
        }
    }
}

impl<'t> Visit<'t> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &'t syn::ItemMod) {
        let is_for_tests = |attribute: &syn::Attribute| {
            attribute.path().is_ident("cfg")
                && attribute.parse_args::<Ident>().is_ok_and(|it| it == "test")
        };
        if !item.attrs.iter().any(is_for_tests) {
            self.module.push(item.ident.to_string());
            self.sources.modules.insert(self.module.clone());
            visit::visit_item_mod(self, item);
            self.module.pop();
        }
    }

    fn visit_item_use(&mut self, item: &'t syn::ItemUse) {
        self.import(Vec::new(), &item.tree);
    }

    fn visit_visibility(&mut self, _: &'t syn::Visibility) {}

    fn visit_path(&mut self, path: &'t syn::Path) {
        self.refer_to_path(path.segments.iter().map(|it| &it.ident).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &'t syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    fn visit_member(&mut self, member: &'t syn::Member) {
        if let syn::Member::Named(name) = member {
            self.refer_to_member(name, None);
        }
    }

    fn visit_expr_method_call(&mut self, call: &'t syn::ExprMethodCall) {
        self.refer_to_member(&call.method, Some(call.args.len()));
        visit::visit_expr_method_call(self, call);
    }

    fn visit_item_struct(&mut self, item: &'t syn::ItemStruct) {
        self.sources.types.push((self.module.clone(), item.ident.to_string()));
        for field in &item.fields {
            let Some(name) = &field.ident else { continue };
            let member = Member { name: name.to_string(), arguments: None };
            self.declare(&field.vis, member, |mentions| mentions.visit_type(&field.ty));
        }
        visit::visit_item_struct(self, item);
    }

    fn visit_item_enum(&mut self, item: &'t syn::ItemEnum) {
        self.sources.types.push((self.module.clone(), item.ident.to_string()));
        visit::visit_item_enum(self, item);
    }

    fn visit_impl_item_fn(&mut self, method: &'t syn::ImplItemFn) {
        let signature = &method.sig;
        if signature.receiver().is_some() {
            let (name, arguments) = (signature.ident.to_string(), Some(signature.inputs.len() - 1));
            self.declare(&method.vis, Member { name, arguments }, |it| {
                it.visit_signature(signature)
            });
        }
        visit::visit_impl_item_fn(self, method);
    }
}

#[derive(Default)]
struct Mentions(BTreeSet<String>);

impl<'t> Visit<'t> for Mentions {
    fn visit_path_segment(&mut self, segment: &'t syn::PathSegment) {
        self.0.insert(segment.ident.to_string());
        visit::visit_path_segment(self, segment);
    }
}
