//! The tables behind the resolved view. Each is made on first use, so parsing pays for none.

use std::sync::OnceLock;

use foldhash::HashMap;
use ptxkit_isa::Space;
use smol_str::SmolStr;

use super::Component;
use crate::syntax::module::ArenaRef;
use crate::syntax::{Directive, Function, Module, NameRef, SymbolKind};

#[derive(Clone, Default)]
pub(crate) struct Indexes {
    bodies: OnceLock<Box<[OnceLock<Box<BodyIndex>>]>>,
    aliases: OnceLock<HashMap<SmolStr, SmolStr>>,
}

#[derive(Clone, Default)]
pub(super) struct BodyIndex {
    /// For each node that names a register, the id of that, or of its first component.
    pub ids: Vec<u32>,
    /// For each id, the node of its first use.
    pub registers: Vec<(u32, Option<Component>)>,
    /// Each use of a `.param` variable that the body declares, with its node. Sorted.
    pub param_uses: Vec<(ParamKey, u32)>,
}

/// The index of a symbol, and the member of its range.
pub(super) type ParamKey = (u32, Option<u32>);

pub(super) fn param_key(name: NameRef<'_>) -> Option<ParamKey> {
    let symbol = name.symbol().filter(|symbol| !symbol.place.is_top())?;
    let is_param = matches!(symbol.kind(), SymbolKind::Variable(it) if it.space == Space::Param);
    is_param.then(|| (symbol.index as u32, name.index_in(symbol)))
}

impl BodyIndex {
    fn new(place: ArenaRef<'_>) -> Self {
        let mut index = Self { ids: vec![0; place.arena.nodes.len()], ..Self::default() };
        let mut known = HashMap::default();
        for name in NameRef::among(place, 0..place.arena.nodes.len()) {
            let node = name.node as u32;
            let Some(register) = name.register() else {
                index.param_uses.extend(param_key(name).map(|key| (key, node)));
                continue;
            };
            let symbol = register.symbol();
            let key = (symbol.index, symbol.place.is_top(), register.index());
            index.ids[name.node] = *known.entry(key).or_insert_with(|| {
                let first = index.registers.len() as u32;
                match name.lanes() {
                    1 => index.registers.push((node, None)),
                    lanes => {
                        let components = Component::ALL.into_iter().take(lanes);
                        index.registers.extend(components.map(|it| (node, Some(it))));
                    }
                }
                first
            });
        }
        index.param_uses.sort_unstable();
        index
    }
}

impl<'a> ArenaRef<'a> {
    /// It is a body.
    pub(super) fn index(self) -> &'a BodyIndex {
        let module = self.module;
        let empty = || module.bodies.iter().map(|_| OnceLock::new()).collect();
        let body = module.top.signatures[self.arena.owner as usize].links.body.unwrap_or(0);
        module.indexes.bodies.get_or_init(empty)[body as usize]
            .get_or_init(|| Box::new(BodyIndex::new(self)))
    }
}

impl Module {
    /// The definition of a function that may be a prototype or an `.alias`.
    pub(super) fn definition_of(&self, name: &str) -> Option<Function<'_>> {
        let aliases = || {
            let pairs = self.directives().iter().filter_map(|directive| match directive {
                Directive::Alias(it) => Some((it.name.as_str().into(), it.target.as_str().into())),
                _ => None,
            });
            pairs.collect()
        };
        self.function(name)
            .or_else(|| self.function(self.indexes.aliases.get_or_init(aliases).get(name)?))
    }
}
