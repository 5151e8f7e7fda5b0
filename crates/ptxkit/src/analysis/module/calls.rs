//! Which functions call which.

use std::fmt;

use smallvec::SmallVec;

use crate::Module;
use crate::analysis::Map;
use crate::analysis::graph::flow;
use crate::analysis::graph::search::{NONE, Search};
use crate::isa::Effect;
use crate::syntax::{
    Datum, Directive, Function, Instruction, NameRef, StatementKind, Symbol, SymbolKind, Variable,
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
    pub(in crate::analysis) module: &'a Module,
    pub(in crate::analysis) nodes: Vec<Node<'a>>,
    /// The strongly connected components, each after those that it calls.
    pub(in crate::analysis) components: Vec<Nodes>,
    by_name: Map<&'a str, usize>,
    lists: Map<Symbol<'a>, usize>,
    /// The functions whose instructions take the address of a function.
    pub(in crate::analysis) address_takers: Vec<usize>,
}

/// Most lists are short, and an allocation for each would take more than the functions do.
type Nodes = SmallVec<[usize; 2]>;

#[derive(Clone, Default)]
pub(in crate::analysis) struct Node<'a> {
    /// `None` for a list of targets: as a node, it keeps the edges from multiplying.
    pub function: Option<Function<'a>>,
    /// In ascending order.
    pub callees: Nodes,
    callers: Nodes,
    is_recursive: bool,
}

/// The list of the functions whose address is taken, which a call with only a prototype may reach.
pub(in crate::analysis) const ANY: usize = 0;

/// What [`CallGraph::summarize`] found.
#[derive(Debug, Clone)]
pub struct Summaries<'c, 'a, T> {
    calls: &'c CallGraph<'a>,
    by_node: Vec<T>,
}

impl<T> Summaries<'_, '_, T> {
    /// The sum over a function and all that it may call; `None` for one of another module.
    pub fn of(&self, function: Function<'_>) -> Option<&T> {
        self.calls.node(function).map(|node| &self.by_node[node])
    }
}

impl<'a> CallGraph<'a> {
    /// Finds the calls of a module.
    pub fn new(module: &'a Module) -> Self {
        let mut calls = Self {
            module,
            nodes: vec![Node::default()],
            components: Vec::new(),
            by_name: Map::default(),
            lists: Map::default(),
            address_takers: Vec::new(),
        };
        calls.add_functions();
        calls.add_calls();
        calls.find_components();
        calls
    }

    /// The functions that a function calls, each once, in the order of their first declarations.
    pub fn callees(&self, caller: Function<'_>) -> impl Iterator<Item = Function<'a>> + Clone {
        self.neighbours(caller, |node| &node.callees)
    }

    /// The kernels and functions that call a function, each once, in the order of their first declarations.
    pub fn callers(&self, callee: Function<'_>) -> impl Iterator<Item = Function<'a>> + Clone {
        self.neighbours(callee, |node| &node.callers)
    }

    /// Whether a function calls through a pointer with no list of targets. Such a call may reach any
    /// function whose address is taken; [`CallGraph::callees`] and [`CallGraph::callers`] leave it out.
    pub fn has_unknown_callees(&self, caller: Function<'_>) -> bool {
        self.node(caller).is_some_and(|node| self.nodes[node].callees.first() == Some(&ANY))
    }

    /// Whether a function may call itself, directly, through others or through a pointer.
    pub fn is_recursive(&self, function: Function<'_>) -> bool {
        self.node(function).is_some_and(|node| self.nodes[node].is_recursive)
    }

    /// Whether something other than a call by name refers to it, so that an indirect call may reach it.
    pub fn is_address_taken(&self, function: Function<'_>) -> bool {
        self.node(function).is_some_and(|node| self.nodes[node].callers.first() == Some(&ANY))
    }

    /// Sums something up over each function and all that it may call, in time linear in the graph.
    ///
    /// `own` gives the value for one body. `join` adds a callee's to a caller's, and must give the same
    /// in any order and however often.
    pub fn summarize<T: Clone + Default>(
        &self,
        mut own: impl FnMut(Function<'a>) -> T,
        join: impl Fn(&mut T, &T),
    ) -> Summaries<'_, 'a, T> {
        let mut by_node = vec![T::default(); self.nodes.len()];
        for component in &self.components {
            let mut summary = T::default();
            for node in component.iter().map(|&node| &self.nodes[node]) {
                join(&mut summary, &node.function.map(&mut own).unwrap_or_default());
                node.callees.iter().for_each(|&callee| join(&mut summary, &by_node[callee]));
            }
            component.iter().for_each(|&node| by_node[node] = summary.clone());
        }
        Summaries { calls: self, by_node }
    }

    /// The kernels, the functions whose address is taken, and all that those may call.
    pub fn reachable(&self) -> impl Iterator<Item = Function<'a>> + Clone {
        let kernels = self.module.kernels().filter_map(|kernel| self.node(kernel));
        let roots: Vec<usize> = kernels.chain([ANY]).collect();
        let search = Search::new(self.nodes.len(), &roots, &|node| &self.nodes[node].callees);
        search.preorder.into_iter().filter_map(|node| self.nodes[node].function)
    }

    pub(in crate::analysis) fn node(&self, function: Function<'_>) -> Option<usize> {
        let node = self.by_name.get(function.name()).copied();
        node.filter(|_| std::ptr::eq(function.module(), self.module))
    }

    fn neighbours(
        &self,
        function: Function<'_>,
        next: for<'n> fn(&'n Node<'a>) -> &'n [usize],
    ) -> impl Iterator<Item = Function<'a>> + Clone + use<'_, 'a> {
        let direct = self.node(function).map_or(&[][..], |node| next(&self.nodes[node]));
        let mut nodes = direct.to_vec();
        for &node in direct {
            if self.nodes[node].function.is_none() && node != ANY {
                nodes.extend_from_slice(next(&self.nodes[node]));
            }
        }
        nodes.sort_unstable();
        nodes.dedup();
        nodes.into_iter().filter_map(|node| self.nodes[node].function)
    }

    /// By Kosaraju's algorithm: each tree of the second search is a component.
    fn find_components(&mut self) {
        let count = self.nodes.len();
        let all: Vec<usize> = (0..count).collect();
        let mut roots = Search::new(count, &all, &|node| &self.nodes[node].callers).postorder;
        roots.reverse();
        let search = Search::new(count, &roots, &|node| &self.nodes[node].callees);
        self.components.reserve_exact(search.parent.iter().filter(|&&it| it == NONE).count());
        for (&node, &parent) in search.preorder.iter().zip(&search.parent) {
            match self.components.last_mut() {
                Some(component) if parent != NONE => component.push(node),
                _ => self.components.push(Nodes::from_slice(&[node])),
            }
        }
        for component in &self.components {
            for &index in component {
                let node = &mut self.nodes[index];
                node.is_recursive = component.len() > 1 || node.callees.contains(&index);
            }
        }
    }

    /// A prototype may stand in a body, so functions are known by name, not by symbol.
    fn add_functions(&mut self) {
        let in_bodies = self.module.definitions().flat_map(Function::statements);
        let mut aliases = Vec::new();
        self.nodes.reserve_exact(self.module.definitions().len());
        self.by_name.reserve(self.module.definitions().len());
        for statement in self.module.statements().chain(in_bodies) {
            match statement.kind() {
                StatementKind::Function(function) => {
                    let node = self.by_name.entry(function.name());
                    let node = *node.or_insert_with(|| add_node(&mut self.nodes, Some(function)));
                    if function.has_body() {
                        self.nodes[node].function = Some(function);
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
        let mut taken = Vec::new();
        self.module.variables().for_each(|variable| add_addresses(variable, &mut taken));
        for function in self.module.definitions() {
            let Some(caller) = self.node(function) else { continue };
            for variable in function.symbols().filter_map(Symbol::variable) {
                add_addresses(variable, &mut taken);
            }
            let taken_before = taken.len();
            for instruction in function.instructions() {
                self.add_instruction(caller, instruction, &mut edges, &mut taken);
            }
            if taken.len() > taken_before {
                self.address_takers.push(caller);
            }
        }
        for name in taken {
            if let Some(&node) = self.by_name.get(name)
                && self.nodes[node].function.is_some_and(|function| !function.is_kernel())
            {
                edges.push((ANY, node));
            }
        }
        edges.sort_unstable();
        edges.dedup();
        for (caller, callee) in edges {
            self.nodes[caller].callees.push(callee);
            self.nodes[callee].callers.push(caller);
        }
    }

    /// Adds its calls to `edges`, and the functions whose address it takes to `taken`.
    fn add_instruction(
        &mut self,
        caller: usize,
        instruction: Instruction<'a>,
        edges: &mut Vec<(usize, usize)>,
        taken: &mut Vec<&'a str>,
    ) {
        let effects = instruction.effects();
        if effects.contains(&Effect::Call) {
            let callee = self.callee_node(flow::callee(instruction), edges);
            edges.push((caller, callee));
            for argument in instruction.operands().filter(|it| it.symbol().is_none()) {
                argument.names().filter_map(function_name).for_each(|name| taken.push(name));
            }
            return;
        }
        for name in instruction.statement().names().filter_map(function_name) {
            if effects.contains(&Effect::Unknown)
                && let Some(&callee) = self.by_name.get(name)
            {
                edges.push((caller, callee));
            }
            taken.push(name);
        }
    }

    /// The function or the list that a call leads to. A new list adds its own edges.
    fn callee_node(
        &mut self,
        callee: Option<Symbol<'a>>,
        edges: &mut Vec<(usize, usize)>,
    ) -> usize {
        let Some(callee) = callee else { return ANY };
        if let Some(&list) = self.lists.get(&callee) {
            return list;
        }
        let mut names = Vec::new();
        match callee.kind() {
            SymbolKind::Function(function) => return self.node(function).unwrap_or(ANY),
            SymbolKind::List(list) => list.names().for_each(|name| names.push(name.as_str())),
            _ if let Some(table) = callee.variable() => add_addresses(table, &mut names),
            _ => {}
        }
        let list = if names.is_empty() { ANY } else { add_node(&mut self.nodes, None) };
        edges.extend(names.into_iter().filter_map(|name| Some((list, *self.by_name.get(name)?))));
        self.lists.insert(callee, list);
        list
    }
}

fn add_node<'a>(nodes: &mut Vec<Node<'a>>, function: Option<Function<'a>>) -> usize {
    nodes.push(Node { function, ..Node::default() });
    nodes.len() - 1
}

fn function_name(name: NameRef<'_>) -> Option<&str> {
    matches!(name.symbol()?.kind(), SymbolKind::Function(_)).then(|| name.as_str())
}

/// Adds the names whose addresses a variable's initialiser holds.
fn add_addresses<'a>(variable: &'a Variable, names: &mut Vec<&'a str>) {
    let Some(data) = &variable.initializer else { return };
    for datum in data.iter() {
        if let Datum::Address(address) = datum {
            names.push(address.name.as_str());
        }
    }
}

impl fmt::Debug for CallGraph<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let callees = |caller| self.callees(caller).map(Function::name).collect::<Vec<_>>();
        f.debug_map().entries(self.module.definitions().map(|f| (f.name(), callees(f)))).finish()
    }
}
