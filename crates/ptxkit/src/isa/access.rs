//! The memory that an instruction reads and writes.

use ptxkit_isa::table::{Class, Kind, RoleClause, Size, SpaceRef, TypeRef, Value};
use ptxkit_isa::{Expected, Type};

use super::{Effect, Memory, Operation};
use crate::bind::Bound;
use crate::syntax::{Instruction, Operand, OperandKind};

/// One access to memory by an instruction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Access<'a> {
    /// Its address; `None` if a descriptor or a tensor map says where it is.
    pub address: Option<Operand<'a>>,
    /// The memory that the instruction names. [`Addresses`](crate::analysis::Addresses) can often tell where a generic address points.
    pub memory: Memory,
    /// How many bytes are accessed there, if they are a constant number in one run. Of a matrix instruction,
    /// only the lanes that give a row use their address.
    pub size: Option<u64>,
    /// What the address must be a multiple of.
    pub align: u64,
    /// Whether it reads.
    pub reads: bool,
    /// Whether it writes.
    pub writes: bool,
    /// Whether it reads and writes as one indivisible step.
    pub is_atomic: bool,
}

/// The same, for all the instructions of one binding.
#[derive(Debug, Clone, Copy)]
pub(crate) struct AccessForm {
    /// That of the address among the operands.
    pub position: Option<usize>,
    pub memory: Memory,
    pub size: AccessSize,
    pub align: AccessSize,
    pub reads: bool,
    pub writes: bool,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum AccessSize {
    Fixed(u64),
    /// The operand at this position gives it.
    Operand(usize),
    Unknown,
}

impl AccessForm {
    pub fn all_of(bound: &Bound) -> Vec<Self> {
        let spelling = &bound.spelling;
        let addressed = bound.operands.iter().enumerate().filter_map(|(position, operand)| {
            let space = operand.choices.iter().find_map(|it| {
                if let Kind::Address(space, ..) = it.kind { Some(space) } else { None }
            })?;
            let memory = match spelling.space(space) {
                _ if space == SpaceRef::TensorMemory => Memory::Tensor,
                space => space.map_or(Memory::Generic, |space| Memory::Space(space.base())),
            };
            let extent = spelling.extent(operand.id);
            let given_by =
                |name| bound.position(name).map_or(AccessSize::Unknown, AccessSize::Operand);
            let limit = extent.and_then(|extent| match extent.size {
                Size::Limited(_, limit) => bound.position(limit),
                _ => None,
            });
            let size = match (extent.map(|extent| &extent.size), limit) {
                // A predicate chooses between all and nothing.
                (_, Some(limit)) if is_predicate(&bound.operands[limit]) => AccessSize::Unknown,
                (_, Some(limit)) => AccessSize::Operand(limit),
                (Some(Size::Fixed(count)), _) => AccessSize::Fixed(spelling.count(count) as u64),
                (Some(&Size::Operand(name) | &Size::Limited(name, _)), _) => given_by(name),
                _ => AccessSize::Unknown,
            };
            let align = match extent.map(|extent| (spelling.count(&extent.align), &extent.size)) {
                Some((0, &Size::Operand(name) | &Size::Limited(name, _))) => given_by(name),
                Some((align @ 1.., _)) => AccessSize::Fixed(align as u64),
                _ => AccessSize::Unknown,
            };
            let (reads, writes) = (
                matches!(operand.role, RoleClause::In | RoleClause::InOut),
                matches!(operand.role, RoleClause::Out | RoleClause::InOut),
            );
            (reads || writes).then_some(Self {
                position: Some(position),
                memory,
                size,
                align,
                reads,
                writes,
            })
        });
        let mut all: Vec<Self> = addressed.collect();
        // What a callee does is its own instructions' doing.
        let declared =
            Effect::declared(spelling).filter(|_| !bound.effects().contains(&Effect::Call));
        for effect in declared {
            let (Effect::Reads(memory) | Effect::Writes(memory)) = effect else { continue };
            let at = all
                .iter()
                .position(|it| it.position.is_none() && it.memory == memory)
                .unwrap_or_else(|| {
                    all.push(Self {
                        position: None,
                        memory,
                        size: AccessSize::Unknown,
                        align: AccessSize::Unknown,
                        reads: false,
                        writes: false,
                    });
                    all.len() - 1
                });
            *if effect == Effect::Reads(memory) {
                &mut all[at].reads
            } else {
                &mut all[at].writes
            } = true;
        }
        all
    }

    pub fn alignment(&self, instruction: Instruction<'_>) -> u64 {
        self.align.constant(instruction).filter(|it| it.is_power_of_two()).unwrap_or(1)
    }

    /// A `_` in the vector of a load or a store leaves its bytes out.
    pub fn has_holes(instruction: Instruction<'_>) -> bool {
        let has_sink = |operand: Operand<'_>| match operand.kind() {
            OperandKind::Vector(mut members) => {
                members.any(|it| matches!(it.kind(), OperandKind::Sink))
            }
            _ => false,
        };
        (instruction.does(Operation::Load) || instruction.does(Operation::Store))
            && instruction.class() != Some(Class::Matrix)
            && instruction.operands().any(has_sink)
    }
}

fn is_predicate(operand: &Expected) -> bool {
    let mut kinds = operand.choices.iter().map(|it| &it.kind);
    kinds.any(|it| matches!(it, Kind::Value(Value { ty: TypeRef::Fixed(Type::Pred), .. })))
}

impl AccessSize {
    fn constant(self, instruction: Instruction<'_>) -> Option<u64> {
        match self {
            Self::Fixed(size) => Some(size),
            Self::Operand(position) => {
                instruction.operands().nth(position)?.integer().map(|it| it as u64)
            }
            Self::Unknown => None,
        }
    }
}

impl<'a> Instruction<'a> {
    /// Each access to memory that it makes, in the order of its operands.
    ///
    /// ```
    /// let module = ptxkit::parse_fragment("cp.async.ca.shared.global [%0], [%1], 8;")?;
    /// let accesses: Vec<_> = module.instructions().flat_map(|copy| copy.accesses()).collect();
    /// assert!(accesses[0].writes && accesses[1].reads);
    /// assert_eq!((accesses[1].memory.to_string().as_str(), accesses[1].size), ("global", Some(8)));
    /// # Ok::<(), ptxkit::ParseError>(())
    /// ```
    pub fn accesses(self) -> impl Iterator<Item = Access<'a>> + Clone {
        self.bound().into_iter().flat_map(Bound::accesses).map(move |form| {
            let size = form.size.constant(self).filter(|_| !AccessForm::has_holes(self));
            Access {
                address: form.position.and_then(|position| self.operands().nth(position)),
                memory: form.memory,
                size,
                align: form.alignment(self),
                reads: form.reads,
                writes: form.writes,
                is_atomic: form.reads
                    && form.writes
                    && matches!(self.class(), Some(Class::Atomic | Class::Sync | Class::Copy)),
            }
        })
    }
}
