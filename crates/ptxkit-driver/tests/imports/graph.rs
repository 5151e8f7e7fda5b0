//! Follows each path to the file that defines what it names, and finds the circles.

use std::collections::HashMap;

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;

use crate::modules::{Modules, Path};

/// Glob imports may lead to each other.
const MAX_HOPS: usize = 8;

/// What a path names.
enum Named {
    Module(Path),
    /// An item of this module.
    Item(Path),
}

/// Each file, with a file that it uses. A re-export counts as a use of the definition.
pub fn imports(modules: &Modules) -> impl Iterator<Item = (&str, &str)> {
    modules.0.iter().flat_map(move |(name, module)| {
        let used = module.paths.iter().filter_map(|path| match resolve(modules, name, path, 0)? {
            Named::Item(owner) => Some(owner),
            Named::Module(_) => None,
        });
        let globbed = module.globs.iter().filter_map(|path| resolve(modules, name, path, 0));
        used.chain(globbed.map(|(Named::Item(owner) | Named::Module(owner))| owner))
            .map(|owner| (module.file.as_str(), modules.0[&owner].file.as_str()))
    })
}

/// `None` for a path that leads out of the crate, or names something local to a function.
fn resolve(modules: &Modules, from: &Path, path: &Path, hops: usize) -> Option<Named> {
    path.iter().try_fold(Named::Module(from.clone()), |named, segment| match named {
        Named::Module(module) => member(modules, module, segment, hops),
        item => Some(item),
    })
}

fn member(modules: &Modules, owner: Path, name: &str, hops: usize) -> Option<Named> {
    let (module, child) = (&modules.0[&owner], [&owner[..], &[name.to_owned()]].concat());
    match name {
        _ if hops > MAX_HOPS => None,
        "crate" => Some(Named::Module(Path::new())),
        "self" => Some(Named::Module(owner)),
        "super" => Some(Named::Module(owner.split_last()?.1.to_vec())),
        _ if modules.0.contains_key(&child) => Some(Named::Module(child)),
        _ if module.items.contains(name) => Some(Named::Item(owner)),
        _ if let Some(path) = module.aliases.get(name) => resolve(modules, &owner, path, hops + 1),
        _ => module.globs.iter().find_map(|glob| match resolve(modules, &owner, glob, hops + 1)? {
            Named::Module(source) => member(modules, source, name, hops + 1),
            Named::Item(_) => None,
        }),
    }
}

/// The sorted groups of names that all reach each other.
pub fn circles<'n>(edges: impl Iterator<Item = (&'n str, &'n str)>) -> Vec<Vec<&'n str>> {
    let (mut graph, mut nodes) = (DiGraph::<&str, ()>::new(), HashMap::new());
    for (from, to) in edges {
        let [from, to] =
            [from, to].map(|it| *nodes.entry(it).or_insert_with(|| graph.add_node(it)));
        graph.update_edge(from, to, ());
    }
    let groups = tarjan_scc(&graph).into_iter().filter(|group| group.len() > 1);
    let mut circles: Vec<Vec<_>> =
        groups.map(|group| group.into_iter().map(|node| graph[node]).collect()).collect();
    circles.iter_mut().for_each(|circle| circle.sort());
    circles.sort();
    circles
}
