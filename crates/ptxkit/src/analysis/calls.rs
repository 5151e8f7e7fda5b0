//! Which functions call which.

use std::fmt;

use petgraph::Direction::{self, Incoming, Outgoing};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::{Map, flow};
use crate::Module;
use crate::isa::Effect;
use crate::syntax::{
    Datum, Directive, Function, NameRef, Operand, StatementKind, Symbol, SymbolKind, Variable,
};

/// The calls between the kernels and functions of a module, those that it only declares included.
///
/// A call through a pointer leads to each function in its `.calltargets` list or table. An alias
/// stands for its target.
///
/// ```
/// use ptxkit::analysis::CallGraph;
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .func walk() { call walk; }
///      .entry k() { call walk; }",
/// )?;
/// let calls = CallGraph::new(&module);
/// let (kernel, walk) = (module.function("k").unwrap(), module.function("walk").unwrap());
/// assert_eq!(calls.callees(kernel).map(|callee| callee.name()).collect::<Vec<_>>(), ["walk"]);
/// assert!(calls.is_recursive(walk) && !calls.is_recursive(kernel));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct CallGraph<'a> {
    pub(super) module: &'a Module,
    /// A node with no function is a list of targets: as a node, it keeps the edges from multiplying.
    pub(super) graph: DiGraph<Option<Function<'a>>, ()>,
    /// The strongly connected components, each after those that it calls.
    pub(super) components: Vec<Vec<NodeIndex>>,
    by_name: Map<&'a str, NodeIndex>,
    lists: Map<Symbol<'a>, NodeIndex>,
    is_recursive: Vec<bool>,
    /// The functions whose instructions take the address of a function.
    pub(super) address_takers: Vec<NodeIndex>,
}

/// The list of the functions whose address is taken, which a call with only a prototype may reach.
pub(super) const ANY: u32 = 0;

impl<'a> CallGraph<'a> {
    /// Finds the calls of a module.
    pub fn new(module: &'a Module) -> Self {
        let mut calls = Self {
            module,
            graph: DiGraph::new(),
            components: Vec::new(),
            by_name: Map::default(),
            lists: Map::default(),
            is_recursive: Vec::new(),
            address_takers: Vec::new(),
        };
        calls.graph.add_node(None);
        calls.add_functions();
        calls.add_calls();
        calls.components = kosaraju_scc(&calls.graph);
        calls.is_recursive = vec![false; calls.graph.node_count()];
        for component in &calls.components {
            for &node in component {
                calls.is_recursive[node.index()] =
                    component.len() > 1 || calls.graph.contains_edge(node, node);
            }
        }
        calls
    }

    /// The functions that a function calls, each once, in the order of their first declarations.
    pub fn callees(&self, caller: Function<'_>) -> impl Iterator<Item = Function<'a>> + Clone {
        self.neighbours(caller, Outgoing)
    }

    /// The kernels and functions that call a function, each once, in the order of their first declarations.
    pub fn callers(&self, callee: Function<'_>) -> impl Iterator<Item = Function<'a>> + Clone {
        self.neighbours(callee, Incoming)
    }

    /// Whether a function calls through a pointer with no list of targets. Such a call may reach any
    /// function whose address is taken; [`CallGraph::callees`] and [`CallGraph::callers`] leave it out.
    pub fn has_unknown_callees(&self, caller: Function<'_>) -> bool {
        self.node(caller).is_some_and(|node| self.graph.contains_edge(node, ANY.into()))
    }

    /// Whether a function may call itself, directly, through others or through a pointer.
    pub fn is_recursive(&self, function: Function<'_>) -> bool {
        self.node(function).is_some_and(|node| self.is_recursive[node.index()])
    }

    pub(super) fn node(&self, function: Function<'_>) -> Option<NodeIndex> {
        let node = self.by_name.get(function.name()).copied();
        node.filter(|_| std::ptr::eq(function.module(), self.module))
    }

    fn neighbours(
        &self,
        function: Function<'_>,
        direction: Direction,
    ) -> impl Iterator<Item = Function<'a>> + Clone + use<'_, 'a> {
        let next = |node| self.graph.neighbors_directed(node, direction);
        let mut nodes: Vec<NodeIndex> = self.node(function).into_iter().flat_map(next).collect();
        let is_list = |node: &NodeIndex| self.graph[*node].is_none() && *node != ANY.into();
        let listed: Vec<NodeIndex> = nodes.iter().copied().filter(is_list).flat_map(next).collect();
        nodes.extend(listed);
        nodes.sort_unstable();
        nodes.dedup();
        nodes.into_iter().filter_map(|node| self.graph[node])
    }

    /// A prototype may stand in a body, so functions are known by name, not by symbol.
    fn add_functions(&mut self) {
        let in_bodies = self.module.definitions().flat_map(Function::statements);
        let mut aliases = Vec::new();
        for statement in self.module.statements().chain(in_bodies) {
            match statement.kind() {
                StatementKind::Function(function) => {
                    let node = self.by_name.entry(function.name());
                    let node = *node.or_insert_with(|| self.graph.add_node(Some(function)));
                    if function.has_body() {
                        self.graph[node] = Some(function);
                    }
                }
                StatementKind::Directive(Directive::Alias(alias)) => aliases.push(alias),
                _ => {}
            }
        }
        for alias in aliases {
            if let Some(&target) = self.by_name.get(alias.target.as_str()) {
                self.by_name.insert(alias.name.as_str(), target);
            }
        }
    }

    fn add_calls(&mut self) {
        let mut edges = Vec::new();
        let mut taken: Vec<&str> = self.module.variables().flat_map(addresses_in).collect();
        for function in self.module.definitions() {
            let Some(caller) = self.node(function) else { continue };
            taken.extend(function.symbols().filter_map(Symbol::variable).flat_map(addresses_in));
            let taken_before = taken.len();
            for instruction in function.instructions() {
                let effects = instruction.effects();
                let named = instruction.statement().names().filter_map(function_name);
                if effects.contains(&Effect::Call) {
                    let callee = self.callee_node(flow::callee(instruction), &mut edges);
                    edges.push((caller, callee));
                    let arguments = instruction.operands().filter(|it| it.symbol().is_none());
                    taken.extend(arguments.flat_map(Operand::names).filter_map(function_name));
                    continue;
                }
                if effects.contains(&Effect::Unknown) {
                    let callees = named.clone().filter_map(|name| self.by_name.get(name));
                    edges.extend(callees.map(|&callee| (caller, callee)));
                }
                taken.extend(named);
            }
            self.address_takers.extend((taken.len() > taken_before).then_some(caller));
        }
        let taken = taken.into_iter().filter_map(|name| self.by_name.get(name).copied());
        let callable = taken.filter(|&node| self.graph[node].is_some_and(|f| !f.is_kernel()));
        edges.extend(callable.map(|node| (ANY.into(), node)));
        edges.sort_unstable();
        edges.dedup();
        self.graph.extend_with_edges(edges);
    }

    /// The function or the list that a call leads to. A new list adds its own edges.
    fn callee_node(
        &mut self,
        callee: Option<Symbol<'a>>,
        edges: &mut Vec<(NodeIndex, NodeIndex)>,
    ) -> NodeIndex {
        let Some(callee) = callee else { return ANY.into() };
        if let Some(&list) = self.lists.get(&callee) {
            return list;
        }
        let names: Vec<&str> = match callee.kind() {
            SymbolKind::Function(function) => return self.node(function).unwrap_or(ANY.into()),
            SymbolKind::List(list) => list.names().map(|name| name.as_str()).collect(),
            _ => callee.variable().into_iter().flat_map(addresses_in).collect(),
        };
        let list = if names.is_empty() { ANY.into() } else { self.graph.add_node(None) };
        edges.extend(names.into_iter().filter_map(|name| Some((list, *self.by_name.get(name)?))));
        self.lists.insert(callee, list);
        list
    }
}

fn function_name(name: NameRef<'_>) -> Option<&str> {
    matches!(name.symbol()?.kind(), SymbolKind::Function(_)).then(|| name.as_str())
}

/// The names whose addresses a variable's initialiser holds.
fn addresses_in(variable: &Variable) -> impl Iterator<Item = &str> {
    variable.initializer.iter().flat_map(|data| data.iter()).filter_map(|datum| match datum {
        Datum::Address(address) => Some(address.name.as_str()),
        _ => None,
    })
}

impl fmt::Debug for CallGraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let callees = |caller| self.callees(caller).map(Function::name).collect::<Vec<_>>();
        f.debug_map().entries(self.module.definitions().map(|f| (f.name(), callees(f)))).finish()
    }
}
