//! The integers that registers can hold.

use std::fmt;

use super::operands::{self, Origin, Scalar};
use super::ssa::{Node, Ssa};
use super::value::{Indices, Value};
use crate::analysis::{Cfg, Dominators, LaunchBounds, Storage};
use crate::isa::{Computation, Operation, Sreg};
use crate::syntax::Instruction;

/// How often the value of a phi may change before its bounds are given up.
const CHANGES_BEFORE_WIDENING: u8 = 3;

/// Constants, known bits, ranges and affine functions of the thread's indices, for each register that an
/// instruction reads or writes. Guards, branches, `.reqntid` and `.maxntid` narrow them.
///
/// ```
/// use ptxkit::analysis::{Cfg, Values};
///
/// let module = ptxkit::parse(
///     ".entry k() .reqntid 64 { .reg .b32 t; mov.u32 t, %tid.x; mad.lo.u32 t, t, 4, 16; }",
/// )?;
/// let kernel = module.function("k").unwrap();
/// let last = kernel.instructions().last().unwrap();
/// let value = Values::new(&Cfg::new(kernel)).unwrap().written(last, last.uses().next().unwrap()).unwrap();
/// assert_eq!((value.min, value.max, value.affine.unwrap().tid), (16, 268, [4, 0, 0]));
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
pub struct Values<'a> {
    ssa: Ssa<'a>,
    values: Vec<Option<Value>>,
}

impl<'a> Values<'a> {
    /// `None` where [`ReachingDefinitions::new`](crate::analysis::ReachingDefinitions::new) gives up.
    pub fn new(cfg: &Cfg<'a>) -> Option<Self> {
        let (ssa, bounds) =
            (Ssa::new(cfg, &Dominators::new(cfg))?, LaunchBounds::of(cfg.function()));
        let most = bounds.max_threads.unwrap_or(1024);
        let [x, y, z] = bounds
            .block
            .unwrap_or([most, most, most.min(64)])
            .map(|count| count.clamp(1, 1024) - 1);
        let evaluator = Evaluator { ssa: &ssa, indices: [x, y, z, 31], cta_shape: bounds.block };
        let mut changes = vec![0; ssa.nodes.len()];
        let mut values = ssa.propagate(|node, values: &[Option<Value>]| {
            let value = evaluator.evaluate(node, values)?;
            Some(match (values[node], &ssa.nodes[node]) {
                (Some(before), Node::Phi(_)) if changes[node] >= CHANGES_BEFORE_WIDENING => {
                    value.widen(before)
                }
                (Some(before), Node::Phi(_)) => {
                    changes[node] += u8::from(value.join(before) != before);
                    value.join(before)
                }
                _ => value,
            })
        });
        // Two more sweeps win back the bounds that a loop's own test sets.
        for node in (0..2).flat_map(|_| 0..ssa.nodes.len()) {
            values[node] = evaluator.evaluate(node, &values);
        }
        Some(Self { ssa, values })
    }

    /// That of a register as an instruction reads it; `None` if it does not, if it cannot be reached, or
    /// if the register is a vector or wider than 64 bits.
    pub fn read(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<Value> {
        width(storage).and(self.values[self.ssa.read(instruction, storage)?])
    }

    /// That of a register just after an instruction has written it.
    pub fn written(&self, instruction: Instruction<'_>, storage: Storage<'a>) -> Option<Value> {
        width(storage).and(self.values[self.ssa.written(instruction, storage)?])
    }
}

fn width(storage: Storage<'_>) -> Option<u8> {
    let Some(register) = storage.register() else { return Some(1) };
    let variable = register.symbol().variable().filter(|it| it.lanes() == 1)?;
    u8::try_from(variable.ty.bits()).ok().filter(|bits| (1..=64).contains(bits))
}

struct Evaluator<'s, 'a> {
    ssa: &'s Ssa<'a>,
    indices: Indices,
    cta_shape: Option<[u64; 3]>,
}

impl<'a> Evaluator<'_, 'a> {
    /// `None` while no value has arrived.
    fn evaluate(&self, node: usize, values: &[Option<Value>]) -> Option<Value> {
        let Some(bits) = width(self.ssa.homes[node].0) else { return Some(Value::any(64)) };
        let handed_on =
            self.ssa.handed_on(node).iter().filter_map(|&input| values[input]).reduce(Value::join);
        match self.ssa.nodes[node] {
            Node::Entry => Some(Value::any(bits)),
            Node::Phi(_) => handed_on,
            Node::Write(instruction, _) => self
                .result(instruction, bits, values)
                .into_iter()
                .chain(handed_on)
                .reduce(Value::join),
            Node::Narrowed { comparison, is_left, holds, .. } => {
                let (computation, value) = (Computation::of(comparison.bound()?)?, handed_on?);
                let other = operands::first_of(comparison, Some(1 + usize::from(is_left)))?;
                let other = self.operand(comparison, other, bits, values)?;
                let outcomes = if holds { computation.detail } else { computation.detail ^ 0b111 };
                let outcomes = if is_left { outcomes } else { outcomes.reverse_bits() >> 5 };
                Some(if computation.bits == bits {
                    value.narrow(other, outcomes, computation.is_signed)
                } else {
                    value
                })
            }
        }
    }

    fn result(
        &self,
        instruction: Instruction<'a>,
        bits: u8,
        values: &[Option<Value>],
    ) -> Option<Value> {
        use Operation::*;
        let (Some(computation), Some(scalars)) =
            (instruction.bound().and_then(Computation::of), operands::scalars(instruction))
        else {
            return Some(Value::any(bits));
        };
        let combines = computation.operation == Compare && scalars.len() > 3;
        if combines
            || scalars.first().and_then(|it| it.storage()).is_none()
            || instruction.defs().count() > 1
        {
            return Some(Value::any(bits));
        }
        let mut operands = [Value::exactly(0, computation.bits); 4];
        for (at, (slot, &scalar)) in operands.iter_mut().zip(&scalars[1..]).enumerate() {
            let read_as = match (computation.operation, at) {
                (ShiftLeft | ShiftRight, 1) | (ExtractBits, 1..) | (InsertBits, 2..) => 32,
                (MultiplyAddWide, 2) => computation.result_bits,
                (Select, 2) => 1,
                _ => computation.bits,
            };
            *slot = self.operand(instruction, scalar, read_as, values)?;
        }
        let extends_sign = computation.operation == Convert && computation.detail == 1;
        Some(Value::compute(computation, operands, self.indices).resize(
            bits,
            extends_sign,
            self.indices,
        ))
    }

    fn operand(
        &self,
        instruction: Instruction<'a>,
        scalar: Scalar<'a>,
        bits: u8,
        values: &[Option<Value>],
    ) -> Option<Value> {
        let value = match scalar.origin {
            Origin::Register(storage) => values[self.ssa.read(instruction, storage)?]?,
            Origin::Constant(number) if bits == 1 => Value::exactly((number != 0).into(), 1),
            Origin::Constant(number) => Value::exactly(number, 64),
            Origin::Special(special, element @ ..3) => match (special.id(), self.cta_shape) {
                (Sreg::Tid, _) => Value::index(element, self.indices),
                (Sreg::Laneid, _) => Value::index(3, self.indices),
                (Sreg::Ntid, Some(shape)) => Value::exactly(shape[element], 32),
                (Sreg::Ntid, None) => {
                    Value::any(32).within(1, i128::from(self.indices[element]) + 1)
                }
                _ => Value::any(64),
            },
            _ => Value::any(64),
        };
        let value =
            value.resize(bits, false, self.indices).add(Value::exactly(scalar.offset as u64, bits));
        Some(if scalar.is_inverted { value.not() } else { value })
    }
}

impl fmt::Debug for Values<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Values").field(&self.ssa.function.name()).finish()
    }
}
