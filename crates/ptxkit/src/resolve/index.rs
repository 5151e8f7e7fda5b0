//! The tables behind the resolved view. Each is made on first use, so parsing pays for none.

use std::ops::Range;
use std::sync::OnceLock;

use foldhash::HashMap;
use ptxkit_isa::Space;
use smol_str::SmolStr;

use super::Component;
use crate::syntax::module::ArenaRef;
use crate::syntax::store::Arena;
use crate::syntax::{Directive, Function, Module, NameRef, Register, SymbolKind};

#[derive(Clone, Default)]
pub(crate) struct Indexes {
    bodies: OnceLock<Box<[OnceLock<Box<BodyIndex>>]>>,
    aliases: OnceLock<HashMap<SmolStr, SmolStr>>,
}

#[derive(Clone, Default)]
pub(super) struct BodyIndex {
    /// For each node that names a register, the id of that, or of its first component.
    pub ids: Vec<u32>,
    /// For each node, the statement that it is in.
    pub statements: Vec<u32>,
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

const NO_ID: u32 = u32::MAX;

/// The id of each register that has been met.
struct Known {
    /// For each symbol of the body, its part of `ids`.
    ranges: Vec<Range<u32>>,
    ids: Vec<u32>,
    /// Those that have no room there: a range can declare billions.
    others: HashMap<(usize, bool, Option<u32>), u32>,
}

impl Known {
    fn new(arena: &Arena) -> Self {
        let (room, mut end) = (u32::try_from(4 * arena.nodes.len()).unwrap_or(u32::MAX), 0_u32);
        let ranges = arena.symbols.iter().map(|symbol| {
            let start = end;
            end = end.saturating_add(symbol.count.unwrap_or(1)).min(room);
            start..end
        });
        let ranges = ranges.collect();
        Self { ranges, ids: vec![NO_ID; end as usize], others: HashMap::default() }
    }

    #[inline]
    fn id(&mut self, register: Register<'_>) -> &mut u32 {
        let (symbol, number) = (register.symbol(), register.index());
        let range = self.ranges.get(symbol.index).filter(|_| !symbol.place.is_top());
        match range.and_then(|range| range.clone().nth(number.unwrap_or(0) as usize)) {
            Some(slot) => &mut self.ids[slot as usize],
            None => {
                self.others.entry((symbol.index, symbol.place.is_top(), number)).or_insert(NO_ID)
            }
        }
    }
}

impl BodyIndex {
    fn new(place: ArenaRef<'_>) -> Self {
        let (ids, statements) = (vec![0; place.arena.nodes.len()], statements(place.arena));
        let mut index = Self { ids, statements, ..Self::default() };
        let mut known = Known::new(place.arena);
        for name in NameRef::among(place, 0..place.arena.nodes.len()) {
            let node = name.node as u32;
            let Some(register) = name.register() else {
                index.param_uses.extend(param_key(name).map(|key| (key, node)));
                continue;
            };
            let id = known.id(register);
            if *id == NO_ID {
                *id = index.registers.len() as u32;
                match if name.is_scalar_register() { 1 } else { name.lanes() } {
                    1 => index.registers.push((node, None)),
                    lanes => {
                        let components = Component::ALL.into_iter().take(lanes);
                        index.registers.extend(components.map(|it| (node, Some(it))));
                    }
                }
            }
            index.ids[name.node] = *id;
        }
        index.param_uses.sort_unstable();
        index
    }
}

/// In two passes, since the length of a statement cannot be predicted.
fn statements(arena: &Arena) -> Vec<u32> {
    let mut all = vec![0; arena.nodes.len() + 1];
    for (statement, index) in arena.statements.iter().zip(0..) {
        all[statement.first_node as usize] = index;
    }
    let mut latest = 0;
    for statement in &mut all {
        latest = latest.max(*statement);
        *statement = latest;
    }
    all
}

impl<'a> ArenaRef<'a> {
    /// It is a body.
    #[inline]
    pub(super) fn index(self) -> &'a BodyIndex {
        self.index_if_made().unwrap_or_else(|| self.make_index())
    }

    #[inline]
    pub(super) fn index_if_made(self) -> Option<&'a BodyIndex> {
        Some(self.module.indexes.bodies.get()?.get(self.body_number())?.get()?)
    }

    #[cold]
    fn make_index(self) -> &'a BodyIndex {
        let empty = || self.module.bodies.iter().map(|_| OnceLock::new()).collect();
        self.module.indexes.bodies.get_or_init(empty)[self.body_number()]
            .get_or_init(|| Box::new(BodyIndex::new(self)))
    }

    #[inline]
    fn body_number(self) -> usize {
        self.module.top.signatures[self.arena.owner as usize].links.body.unwrap_or(0) as usize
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
