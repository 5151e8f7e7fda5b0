//! Where the addresses in registers point.

use std::fmt;

use ptxkit_isa::{Modifier, ModifierName, Space};

use super::operands::{self, Origin, Scalar};
use super::ssa::{Node, Ssa};
use crate::analysis::{Cfg, Dominators, Storage};
use crate::isa::{Access, Computation, Effect, Memory, Operation, mask};
use crate::syntax::{Instruction, Symbol};

/// What an address points into.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pointee<'a> {
    /// The variable, if it is always the same one.
    pub variable: Option<Symbol<'a>>,
    /// Its state space.
    pub space: Space,
    /// Whether the address is generic, and not an offset within the space.
    pub is_generic: bool,
}

/// Follows addresses from a variable's name or a `cvta` through moves, sums and selections.
///
/// ```
/// use ptxkit::analysis::{Addresses, Cfg};
/// use ptxkit::isa::Memory;
///
/// let module = ptxkit::parse(
///     ".entry k() { .shared .b32 s[8]; .reg .b64 a; cvta.shared.u64 a, s; add.u64 a, a, 4; st.u32 [a], 0; }",
/// )?;
/// let kernel = module.function("k").unwrap();
/// let store = kernel.instructions().last().unwrap();
/// let memory = Addresses::new(&Cfg::new(kernel)).unwrap().memory(store, &store.accesses().next().unwrap());
/// assert!(matches!(memory, Memory::Space(space) if space.to_string() == ".shared"));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub struct Addresses<'a> {
    ssa: Ssa<'a>,
    pointees: Vec<Option<Known<'a>>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Known<'a> {
    /// It comes from no address that is followed. Added to one, it is taken for an offset within its variable.
    Number,
    Address(Pointee<'a>),
    /// It was made of addresses in another way, as a distance between two is, so a sum with it may point anywhere.
    Mixed,
}

impl<'a> Known<'a> {
    fn pointee(self) -> Option<Pointee<'a>> {
        if let Self::Address(pointee) = self { Some(pointee) } else { None }
    }

    fn mixed(self) -> Self {
        if self == Self::Number { self } else { Self::Mixed }
    }

    fn plus(self, other: Self) -> Self {
        match (self, other) {
            (known, Self::Number) | (Self::Number, known) => known,
            _ => Self::Mixed,
        }
    }
}

impl<'a> Addresses<'a> {
    /// `None` where [`ReachingDefinitions::new`](crate::analysis::ReachingDefinitions::new) gives up.
    pub fn new(cfg: &Cfg<'a>) -> Option<Self> {
        let ssa = Ssa::new(cfg, &Dominators::new(cfg))?;
        let pointees = ssa.propagate(|node, known| {
            let own = match ssa.nodes[node] {
                Node::Entry => Some(Known::Number),
                Node::Write(instruction, _) => result(&ssa, instruction, known),
                _ => None,
            };
            ssa.handed_on(node)
                .iter()
                .chain([&node])
                .filter_map(|&input| known[input])
                .chain(own)
                .reduce(join)
        });
        Some(Self { ssa, pointees })
    }

    /// Where a register points as an instruction reads it, if that is known.
    pub fn read(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<Pointee<'a>> {
        self.pointees[self.ssa.read(instruction, storage)?]?.pointee()
    }

    /// Where it points just after an instruction has written it.
    pub fn written(
        &self,
        instruction: Instruction<'_>,
        storage: Storage<'a>,
    ) -> Option<Pointee<'a>> {
        self.pointees[self.ssa.written(instruction, storage)?]?.pointee()
    }

    /// Where the address of one of an instruction's accesses points.
    pub fn pointee(
        &self,
        instruction: Instruction<'a>,
        access: &Access<'a>,
    ) -> Option<Pointee<'a>> {
        let position = instruction.operands().position(|it| Some(it) == access.address)?;
        let address = operands::first_of(instruction, Some(position))?;
        let pointee = operand(&self.ssa, instruction, address, &self.pointees)?.pointee()?;
        // The name of a variable stands for whichever of its addresses the instruction takes.
        let is_named = matches!(address.origin, Origin::Variable(_));
        Some(Pointee {
            is_generic: pointee.is_generic || (is_named && access.memory == Memory::Generic),
            ..pointee
        })
    }

    /// The memory of an access, with the state space of a generic address where it is known.
    pub fn memory(&self, instruction: Instruction<'a>, access: &Access<'a>) -> Memory {
        let is_sound = |it: &Pointee<'_>| {
            access.memory == Memory::Generic && (it.is_generic || it.space == Space::Global)
        };
        self.pointee(instruction, access)
            .filter(is_sound)
            .map_or(access.memory, |it| Memory::Space(it.space))
    }
}

fn join<'a>(a: Known<'a>, b: Known<'a>) -> Known<'a> {
    match (a, b) {
        (Known::Address(a), Known::Address(b))
            if (a.space, a.is_generic) == (b.space, b.is_generic) =>
        {
            Known::Address(Pointee {
                variable: a.variable.filter(|_| a.variable == b.variable),
                ..a
            })
        }
        _ => a.mixed().plus(b.mixed()),
    }
}

/// `None` while nothing has arrived.
fn operand<'a>(
    ssa: &Ssa<'a>,
    instruction: Instruction<'a>,
    scalar: Scalar<'a>,
    known: &[Option<Known<'a>>],
) -> Option<Known<'a>> {
    match scalar.origin {
        Origin::Register(storage) => known[ssa.read(instruction, storage)?],
        Origin::Variable(symbol) => {
            // A function copies a parameter to its stack when its address is taken.
            let is_copied = instruction.does(Operation::Move) && !ssa.function.is_kernel();
            let space = match symbol.variable()?.space.base() {
                Space::Param if is_copied => Space::Local,
                space => space,
            };
            Some(Known::Address(Pointee { variable: Some(symbol), space, is_generic: false }))
        }
        _ => Some(Known::Number),
    }
}

fn result<'a>(
    ssa: &Ssa<'a>,
    instruction: Instruction<'a>,
    known: &[Option<Known<'a>>],
) -> Option<Known<'a>> {
    use Operation::*;
    let Some(operation) = instruction
        .operation()
        .filter(|_| instruction.effects().iter().all(|it| *it == Effect::WritesCarry))
    else {
        return Some(Known::Number);
    };
    let mixed = || {
        let mut inputs = ssa.reads_of(instruction).map(|read| known[ssa.reads[read]]);
        inputs.try_fold(Known::Number, |all, it| Some(all.plus(it?.mixed())))
    };
    let Some(scalars) = operands::scalars(instruction) else { return mixed() };
    let source = |at: usize| {
        scalars.get(at).map_or(Some(Known::Number), |&it| operand(ssa, instruction, it, known))
    };
    let width = instruction.bound().and_then(Computation::of).map_or(64, |it| it.result_bits);
    let constant = match scalars.get(2).map(|it| it.origin) {
        Some(Origin::Constant(number)) => Some(number),
        _ => None,
    };
    Some(match operation {
        Move => source(1)?,
        // An address within shared, local or constant memory fits 32 bits.
        Convert => match source(1)? {
            Known::Address(it)
                if width >= if it.is_generic || it.space == Space::Global { 64 } else { 32 } =>
            {
                Known::Address(it)
            }
            other => other.mixed(),
        },
        Select => join(source(1)?, source(2)?),
        Add => source(1)?.plus(source(2)?),
        MultiplyAddLow | MultiplyAddWide => {
            source(1)?.mixed().plus(source(2)?.mixed()).plus(source(3)?)
        }
        Subtract if constant.is_some() => source(1)?,
        Subtract
            if let (Known::Address(a), Known::Address(b)) = (source(1)?, source(2)?)
                && a == b
                && a.variable.is_some() =>
        {
            Known::Number
        }
        Compare | TestSpace => Known::Number,
        // Taking the low bits of an address, rounding it, or changing those bits.
        And | Remainder if constant.is_some_and(|it| it >> 16 == 0) => Known::Number,
        And if constant.is_some_and(|it| !it & mask(width) >> 16 << 16 == 0) => source(1)?,
        Or | Xor if constant.is_some_and(|it| it >> 16 == 0) => source(1)?,
        ToGeneric | FromGeneric => {
            let (from, space) = (
                source(1)?.pointee(),
                instruction.bound()?.word(ModifierName::Space).and_then(Space::from_word)?.base(),
            );
            let variable = from.filter(|it| it.space == space).and_then(|it| it.variable);
            Known::Address(Pointee { variable, space, is_generic: operation == ToGeneric })
        }
        _ => return mixed(),
    })
}

impl fmt::Debug for Addresses<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Addresses").field(&self.ssa.function.name()).finish()
    }
}
