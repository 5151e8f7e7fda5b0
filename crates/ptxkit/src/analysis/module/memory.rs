//! The shared, local and constant memory that functions declare and use.

use std::fmt;

use ptxkit_isa::{Space, Type};

use super::calls::ANY;
use super::layout::align_up;
use super::packing::Packing;
use crate::Module;
use crate::analysis::CallGraph;
use crate::analysis::Map;
use crate::analysis::dataflow::sets::{Set, Sets};
use crate::syntax::{Function, Symbol, Variable};

/// `ptxas` starts dynamic shared memory at a multiple of at least this.
const DYNAMIC_SHARED_ALIGN: u64 = 16;

/// The memory that each kernel and function of a module needs, with all that it may call.
///
/// ```
/// use ptxkit::analysis::{CallGraph, StaticMemory};
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .shared .f32 tile[256];
///      .shared .f32 unused[256];
///      .func clear() { st.shared.f32 [tile], 0.0; }
///      .entry k() { .local .b8 depot[24]; call clear; }",
/// )?;
/// let memory = StaticMemory::new(&CallGraph::new(&module));
/// let sizes = memory.of(module.function("k").unwrap());
/// assert_eq!((sizes.shared, sizes.local, sizes.constant), (1024, 24, 0));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct StaticMemory<'a> {
    module: &'a Module,
    by_name: Map<&'a str, MemorySizes>,
}

/// Sizes in bytes, with padding. They stop at `u64::MAX`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct MemorySizes {
    /// The `.shared` variables that it or its callees declare or name, laid out as `ptxas` does.
    pub shared: u64,
    /// The `.local` variables along its deepest chain of calls, counting a recursive function once.
    pub local: u64,
    /// The `.const` variables that it or its callees declare or name.
    pub constant: u64,
    /// Whether it or its callees name an `.extern .shared` array, whose size the launch gives.
    pub has_dynamic_shared: bool,
    /// How many textures it or its callees name.
    pub textures: u64,
    /// How many samplers it or its callees name.
    pub samplers: u64,
    /// How many surfaces it or its callees name.
    pub surfaces: u64,
}

#[derive(Clone, Copy)]
struct Needs {
    variables: Set,
    stack: u64,
    /// `ptxas` gives a kernel that handles any pointer to a function the variables of all that have one.
    has_function_pointers: bool,
}

/// `ptxas` lays variables out in this order, and those of one rank in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Linked,
    TopLevel,
    InBody,
    UnusedInKernel,
    UnusedInFunction,
}

impl<'a> StaticMemory<'a> {
    /// Measures every kernel and function of the module.
    pub fn new(calls: &CallGraph<'a>) -> Self {
        let (variables, named) = Variables::new(calls);
        let mut sets = Sets::new(variables.in_order.len());
        let needs = follow_calls(calls, &mut sets, |node| {
            let Some(function) = calls.nodes[node].function else { return Vec::new() };
            let own =
                named[node].iter().copied().chain(function.symbols().filter(|&it| is_static(it)));
            own.filter_map(|symbol| variables.numbers.get(&symbol).copied()).collect()
        });

        let dynamic = variables.in_order.iter().filter(|it| is_dynamic(it));
        let shared_align =
            dynamic.map(|it| it.alignment().max(DYNAMIC_SHARED_ALIGN)).fold(1, u64::max);
        let mut measure = sets.summing(|number| Usage::of(variables.in_order[number as usize]));
        let sizes = calls.nodes.iter().zip(needs).filter_map(|(node, needs)| {
            let Usage { shared, local, constant, dynamic, handles } = measure(needs.variables);
            let [textures, samplers, surfaces] = handles;
            let sizes = MemorySizes {
                shared: align_up(shared.size(), shared_align),
                local: local.size().saturating_add(needs.stack),
                constant: constant.size(),
                has_dynamic_shared: dynamic,
                textures,
                samplers,
                surfaces,
            };
            Some((node.function?.name(), sizes))
        });
        Self { module: calls.module, by_name: sizes.collect() }
    }

    /// What a kernel or function needs. All is 0 for one of another module.
    pub fn of(&self, function: Function<'_>) -> MemorySizes {
        let sizes = self.by_name.get(function.name()).copied();
        sizes.filter(|_| std::ptr::eq(function.module(), self.module)).unwrap_or_default()
    }
}

/// The variables that take static memory, numbered in the order that `ptxas` lays them out.
struct Variables<'a> {
    in_order: Vec<&'a Variable>,
    numbers: Map<Symbol<'a>, u32>,
}

impl<'a> Variables<'a> {
    /// Also gives those that the instructions of each node of the call graph name.
    fn new(calls: &CallGraph<'a>) -> (Self, Vec<Vec<Symbol<'a>>>) {
        let mut symbols: Vec<_> = calls.module.all_symbols().filter(|&it| is_static(it)).collect();
        let named_by =
            |function: Function<'a>| function.named_symbols().filter(|&it| is_static(it)).collect();
        let named: Vec<Vec<_>> = (calls.nodes.iter())
            .map(|node| {
                node.function.filter(|_| !symbols.is_empty()).map(named_by).unwrap_or_default()
            })
            .collect();
        let used: foldhash::HashSet<_> = named.iter().flatten().collect();
        symbols.sort_by_cached_key(|symbol| {
            let is_linked = symbol.defining().variable().is_some_and(|it| it.linkage.is_some());
            let rank = match symbol.function() {
                None if is_linked => Rank::Linked,
                None => Rank::TopLevel,
                Some(_) if used.contains(symbol) => Rank::InBody,
                Some(function) if function.is_kernel() => Rank::UnusedInKernel,
                Some(_) => Rank::UnusedInFunction,
            };
            (rank, symbol.span().start)
        });
        let in_order = symbols.iter().filter_map(|symbol| symbol.defining().variable()).collect();
        (Self { in_order, numbers: symbols.into_iter().zip(0..).collect() }, named)
    }
}

/// What each node of the call graph needs. `own` gives the numbers of its own variables.
fn follow_calls(
    calls: &CallGraph<'_>,
    sets: &mut Sets,
    own: impl Fn(usize) -> Vec<u32>,
) -> Vec<Needs> {
    let nothing = Needs { variables: Set::EMPTY, stack: 0, has_function_pointers: false };
    let mut by_node = vec![nothing; calls.nodes.len()];
    for &taker in &calls.address_takers {
        by_node[taker].has_function_pointers = true;
    }
    for component in &calls.components {
        let has_function_pointers = component.iter().any(|&node| {
            calls.nodes[node].function.is_none() || by_node[node].has_function_pointers
        });
        let mut needs = Needs { has_function_pointers, ..nothing };
        for &callee in component.iter().flat_map(|&node| &calls.nodes[node].callees) {
            let Needs { variables, stack, has_function_pointers } = by_node[callee];
            needs.has_function_pointers |= has_function_pointers;
            needs.variables = sets.union(needs.variables, variables);
            needs.stack = needs.stack.max(stack);
        }
        for &node in component {
            let mut numbers = own(node);
            numbers.sort_unstable();
            numbers.dedup();
            let own = sets.of(numbers.into_iter());
            needs.variables = sets.union(needs.variables, own);
            let declared = calls.nodes[node].function.into_iter().flat_map(Function::variables);
            let frame = Packing::all(declared.filter(|variable| variable.space == Space::Local));
            needs.stack = needs.stack.saturating_add(frame.size());
        }
        component.iter().for_each(|&node| by_node[node] = needs);
    }
    let behind_pointers = by_node[ANY].variables;
    for needs in by_node.iter_mut().filter(|needs| needs.has_function_pointers) {
        needs.variables = sets.union(needs.variables, behind_pointers);
    }
    by_node
}

/// What some variables take. Sums of parts are reused, so kernels that share callees cost little.
#[derive(Clone, Copy, Default)]
struct Usage {
    shared: Packing,
    local: Packing,
    constant: Packing,
    dynamic: bool,
    handles: [u64; 3],
}

impl Usage {
    fn of(variable: &Variable) -> Self {
        let dynamic = is_dynamic(variable);
        let packing =
            |space| Packing::all((variable.space == space && !dynamic).then_some(variable));
        Self {
            shared: packing(Space::Shared),
            local: packing(Space::Local),
            constant: packing(Space::Const),
            dynamic,
            handles: HANDLES.map(|ty| u64::from(variable.ty == ty)),
        }
    }
}

impl std::ops::Add for Usage {
    type Output = Self;

    fn add(self, next: Self) -> Self {
        Self {
            shared: self.shared.then(next.shared),
            local: self.local.then(next.local),
            constant: self.constant.then(next.constant),
            dynamic: self.dynamic || next.dynamic,
            handles: std::array::from_fn(|kind| self.handles[kind] + next.handles[kind]),
        }
    }
}

const HANDLES: [Type; 3] = [Type::Texref, Type::Samplerref, Type::Surfref];

/// A faulty module may declare one name as several things. Its definition decides.
fn is_static(symbol: Symbol<'_>) -> bool {
    symbol.defining().variable().is_some_and(|variable| match variable.space {
        Space::Shared | Space::Const => true,
        Space::Local => symbol.function().is_none(),
        space => space == Space::Global && HANDLES.contains(&variable.ty),
    })
}

fn is_dynamic(variable: &Variable) -> bool {
    variable.space == Space::Shared && variable.is_unsized_extern()
}

impl fmt::Debug for StaticMemory<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.module.definitions().map(|it| (it.name(), self.of(it)))).finish()
    }
}
