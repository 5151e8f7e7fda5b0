//! The registers that decide whether a loop ends. A count of its rounds is not among them, unless it is tested.

use std::ops::Range;

use crate::code::{Code, Op};

/// A loop whose dependencies take more passes to find is taken to depend on everything.
const MAX_PASSES: usize = 8;

/// For each row: whether lanes that stand at `stands`, and stay within `ops`, can act on its value.
pub fn deciding_rows(code: &Code, ops: Range<u32>, stands: &[u32]) -> Option<Vec<bool>> {
    // Lasting rows can be read anywhere. The others are written and read within one basic block.
    let (mut live, mut deciding) =
        (vec![false; code.rows as usize], vec![false; code.rows as usize]);
    let lasting = code.lasting_rows as usize;
    for _ in 0..MAX_PASSES {
        let before = live[..lasting].to_vec();
        for pc in ops.clone().rev() {
            let (op, flow) = (&code.ops[pc as usize], &code.flows[pc as usize]);
            let is_needed = !matches!(op, Op::Compute(_))
                || flow.writes.iter().flat_map(|it| it.rows()).any(|row| live[row]);
            if !is_guarded(code, pc as usize) {
                let written = flow.writes.iter().flat_map(|it| it.rows());
                written.filter(|&row| row >= lasting).for_each(|row| live[row] = false);
            }
            if is_needed {
                flow.reads.iter().flat_map(|it| it.rows()).for_each(|row| live[row] = true);
            }
            if stands.contains(&pc) {
                deciding.iter_mut().zip(&live).for_each(|(deciding, live)| *deciding |= live);
            }
        }
        if live[..lasting] == before {
            // The first rows hold the stack, which ops read without saying so.
            deciding[..=crate::code::OPEN_ARRAY.0 as usize].fill(true);
            return Some(deciding);
        }
    }
    None
}

/// Whether a guard can skip an op, so that what it would write is kept.
fn is_guarded(code: &Code, pc: usize) -> bool {
    let own = (0..pc).rev().take_while(|&it| code.flows[it].site == code.flows[pc].site);
    own.into_iter().any(|it| matches!(code.ops[it], Op::Branch { .. }))
}
