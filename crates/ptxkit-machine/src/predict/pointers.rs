//! Tells the parameters that are pointers from those that are sizes, by where their values go.

use crate::code::{Code, Constant, Op, Role};
use crate::undefined::Spread;

/// A bit for each candidate. Those past the last bit are taken for pointers.
type Set = u64;

/// What the 64 bits at some offset of the parameters are used as.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Use {
    Pointer,
    Number,
    /// Two numbers, as in a struct.
    Pair,
}

/// The use of each that the code reads, in the order of their offsets.
pub fn uses(code: &Code) -> Vec<(u32, Use)> {
    let read = code.constants.iter().filter_map(|&(register, constant)| match constant {
        Constant::Argument { offset, bytes: 8 } => Some((offset, register)),
        _ => None,
    });
    let mut offsets: Vec<_> = read.clone().map(|it| it.0).collect();
    offsets.sort_unstable();
    offsets.dedup();
    let bit = |offset| Set::unbounded_shl(1, offsets.partition_point(|&it| it < offset) as u32);

    // For each row, the candidates that it is a sum of.
    let mut terms: Vec<Set> = vec![0; code.rows as usize];
    let (mut computed, mut pairs, mut addresses) = (0, 0, Vec::new());
    for (offset, register) in read {
        terms[register.slot.0 as usize] = bit(offset);
        computed |= if register.bits < 64 { bit(offset) } else { 0 };
    }
    for (op, flow) in code.ops.iter().zip(&code.flows).filter(|_| !offsets.is_empty()) {
        let of = |registers: &[crate::lanes::Register]| {
            registers.iter().fold(0, |all, it| all | terms[it.slot.0 as usize])
        };
        let (read, is_wide) = (of(&flow.reads), flow.writes.iter().all(|it| it.bits == 64));
        let passed = match (op, flow.role) {
            _ if read == 0 => 0,
            (_, Role::Computes(Spread::Move)) if flow.writes.len() == 2 => {
                pairs |= read;
                0
            }
            (_, Role::Computes(Spread::Move | Spread::Sum | Spread::Copy)) if is_wide => read,
            // As in `ld.param` and `cvta`.
            (_, Role::Computes(_)) if is_wide && flow.reads.len() == 1 => read,
            // The last operand of a multiply-add is a term.
            (_, Role::Computes(Spread::Carry)) if is_wide && flow.reads.len() == 3 => {
                computed |= of(&flow.reads[..2]);
                of(&flow.reads[2..])
            }
            (_, Role::Computes(_)) => {
                computed |= read;
                0
            }
            (_, Role::Accesses(address) | Role::AccessesIn(address, _)) => {
                addresses.push(terms[address.0 as usize]);
                0
            }
            (Op::Effect(_), _) => {
                addresses.extend(flow.reads.iter().map(|it| terms[it.slot.0 as usize]));
                0
            }
            _ => 0,
        };
        for row in flow.writes.iter().map(|it| it.slot.0) {
            let kept = if row < code.lasting_rows { terms[row as usize] } else { 0 };
            terms[row as usize] = kept | passed;
        }
    }

    // An address has one pointer: the only term, or else the first that nothing computes with.
    addresses.sort_unstable_by_key(|it| (it.count_ones(), *it));
    addresses.dedup();
    let (mut pointers, mut summed): (Set, Set) = (0, 0);
    for terms in addresses {
        let likely = if terms & !computed == 0 { terms } else { terms & !computed };
        pointers |= if terms & pointers == 0 { likely & likely.wrapping_neg() } else { 0 };
        summed |= terms;
    }
    let use_of = |offset| match bit(offset) {
        own if own & pointers != 0 => Use::Pointer,
        own if own & pairs != 0 => Use::Pair,
        own if own & (computed | summed) != 0 => Use::Number,
        // It is only passed on.
        _ => Use::Pointer,
    };
    offsets.iter().map(|&offset| (offset, use_of(offset))).collect()
}
