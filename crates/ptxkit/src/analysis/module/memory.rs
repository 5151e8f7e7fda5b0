//! The shared, local and constant memory that functions declare and use.

use std::fmt;

use ptxkit_isa::Space;

use super::calls::ANY;
use super::layout::align_up;
use crate::Module;
use crate::analysis::CallGraph;
use crate::analysis::Map;
use crate::analysis::dataflow::sets::{Set, Sets};
use crate::analysis::graph::flow;
use crate::syntax::{Function, Linkage, Symbol, Variable};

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
    by_name: Map<&'a str, Needs>,
    /// The shared and constant variables, and the local ones at the top level, in the order of the text.
    variables: Vec<(&'a Variable, Rank)>,
    sets: Sets,
    /// What the static shared memory of every kernel is padded to.
    shared_align: u64,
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
    /// Follows the calls of a module.
    pub fn new(calls: &CallGraph<'a>) -> Self {
        let module = calls.module;
        let mut symbols = Vec::new();
        module
            .all_symbols()
            .filter(|&symbol| is_static(symbol))
            .for_each(|symbol| symbols.push(symbol));
        symbols.sort_by_key(|symbol| symbol.span().start);
        let numbers: Map<Symbol<'a>, u32> = symbols.iter().copied().zip(0..).collect();
        let ranked = |symbol: &Symbol<'a>| {
            let variable = symbol.defining().variable()?;
            let rank = match symbol.function() {
                Some(function) if function.is_kernel() => Rank::UnusedInKernel,
                Some(_) => Rank::UnusedInFunction,
                None if variable.linkage.is_some() => Rank::Linked,
                None => Rank::TopLevel,
            };
            Some((variable, rank))
        };
        let variables: Vec<_> = symbols.iter().filter_map(ranked).collect();
        let dynamic = variables.iter().map(|&(variable, _)| variable).filter(|it| is_dynamic(it));
        let mut memory = Self {
            module,
            by_name: Map::default(),
            sets: Sets::new(variables.len()),
            shared_align: dynamic
                .map(|it| it.alignment().max(DYNAMIC_SHARED_ALIGN))
                .fold(1, u64::max),
            variables,
        };
        memory.follow_calls(calls, &numbers);
        memory
    }

    /// What a function needs; nothing for one with no body, or of another module.
    pub fn of(&self, function: Function<'_>) -> MemorySizes {
        let needs = self.by_name.get(function.name());
        let Some(needs) = needs.filter(|_| std::ptr::eq(function.module(), self.module)) else {
            return MemorySizes::default();
        };
        let numbers = self.sets.members(needs.variables);
        let mut ranked: Vec<_> = numbers.map(|number| self.variables[number as usize]).collect();
        ranked.sort_by_key(|&(_, rank)| rank);
        let variables = || ranked.iter().map(|&(variable, _)| variable);
        let size =
            |space| packed_size(variables().filter(|it| it.space == space && !is_dynamic(it)));
        MemorySizes {
            shared: align_up(size(Space::Shared), self.shared_align),
            local: size(Space::Local).saturating_add(needs.stack),
            constant: size(Space::Const),
            has_dynamic_shared: variables().any(is_dynamic),
        }
    }

    fn follow_calls(&mut self, calls: &CallGraph<'a>, numbers: &Map<Symbol<'a>, u32>) {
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
                needs.variables = self.sets.union(needs.variables, variables);
                needs.stack = needs.stack.max(stack);
            }
            let functions = component.iter().filter_map(|&node| calls.nodes[node].function);
            for function in functions.clone() {
                let own = self.own_variables(function, numbers);
                needs.variables = self.sets.union(needs.variables, own);
                let declared = function.symbols().filter_map(Symbol::variable);
                let frame = packed_size(declared.filter(|variable| variable.space == Space::Local));
                needs.stack = needs.stack.saturating_add(frame);
            }
            component.iter().for_each(|&node| by_node[node] = needs);
            self.by_name.extend(functions.map(|function| (function.name(), needs)));
        }
        for needs in self.by_name.values_mut().filter(|needs| needs.has_function_pointers) {
            needs.variables = self.sets.union(needs.variables, by_node[ANY].variables);
        }
    }

    fn own_variables(&mut self, function: Function<'a>, numbers: &Map<Symbol<'a>, u32>) -> Set {
        if numbers.is_empty() {
            return Set::EMPTY;
        }
        let number =
            |symbol: Symbol<'a>| is_static(symbol).then(|| numbers.get(&symbol).copied())?;
        let mut own = Vec::new();
        for instruction in function.instructions() {
            flow::symbols(instruction.statement()).filter_map(number).for_each(|it| own.push(it));
        }
        for &number in &own {
            let (_, rank) = &mut self.variables[number as usize];
            *rank = Rank::InBody.min(*rank);
        }
        own.extend(function.symbols().filter_map(number));
        own.sort_unstable();
        own.dedup();
        self.sets.of(own.into_iter())
    }
}

/// Whether it names a variable that is counted once, however many functions use it.
fn is_static(symbol: Symbol<'_>) -> bool {
    symbol.variable().is_some_and(|variable| match variable.space {
        Space::Shared | Space::Const => true,
        Space::Local => symbol.function().is_none(),
        _ => false,
    })
}

fn is_dynamic(variable: &Variable) -> bool {
    variable.space == Space::Shared
        && variable.linkage == Some(Linkage::Extern)
        && variable.dimensions.first() == Some(&None)
}

fn packed_size<'a>(variables: impl Iterator<Item = &'a Variable>) -> u64 {
    variables.fold(0, |end, variable| {
        let (size, align) = (variable.size(), variable.alignment());
        let before_last = u64::from(variable.count.unwrap_or(1).saturating_sub(1));
        let run = align_up(size, align).saturating_mul(before_last).saturating_add(size);
        align_up(end, align).saturating_add(run)
    })
}

impl fmt::Debug for StaticMemory<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.module.definitions().map(|it| (it.name(), self.of(it)))).finish()
    }
}
