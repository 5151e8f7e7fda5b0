//! Counts of registers, in the units that a GPU has.

use ptxkit_isa::{Space, Type};

use crate::syntax::{Function, Symbol, Variable};

/// A number of registers.
///
/// ```
/// use ptxkit::analysis::RegisterCount;
///
/// let module = ptxkit::parse(
///     ".version 8.0
///      .target sm_80
///      .entry k() { .reg .pred %p<2>; .reg .b16 %h; .reg .b64 %rd<4>; }",
/// )?;
/// let declared = RegisterCount::declared(module.function("k").unwrap());
/// assert_eq!((declared.words, declared.predicates), (9, 2));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct RegisterCount {
    /// The 32-bit words of all but the predicates. A 64-bit register takes two, a narrow one a whole word.
    pub words: u64,
    /// The predicates.
    pub predicates: u64,
}

impl RegisterCount {
    /// The registers that a function declares, used or not, with its `.reg` parameters and results.
    pub fn declared(function: Function<'_>) -> Self {
        let variables = function.symbols().filter_map(Symbol::variable);
        let runs = variables.filter(|variable| variable.space == Space::Reg).map(|variable| {
            let (Weight(each), count) = (Weight::of(variable), variable.count.map_or(1, u64::from));
            Weight(Self { words: each.words * count, predicates: each.predicates * count })
        });
        runs.fold(Weight::default(), std::ops::Add::add).0
    }
}

/// A count with arithmetic, which the public type does without.
#[derive(Clone, Copy, Default)]
pub(in crate::analysis) struct Weight(pub RegisterCount);

impl Weight {
    fn of(register: &Variable) -> Self {
        Self(match register.ty {
            Type::Pred => RegisterCount { words: 0, predicates: register.lanes().into() },
            _ => RegisterCount { words: register.element_size().div_ceil(4), predicates: 0 },
        })
    }

    pub fn of_symbol(symbol: Option<Symbol<'_>>) -> Self {
        symbol.and_then(Symbol::variable).map(Self::of).unwrap_or_default()
    }
}

impl std::ops::Add for Weight {
    type Output = Self;

    fn add(self, Self(other): Self) -> Self {
        Self(RegisterCount {
            words: self.0.words.saturating_add(other.words),
            predicates: self.0.predicates.saturating_add(other.predicates),
        })
    }
}
