//! `tcgen05`: tensor memory, and the MMAs that work on it.

mod allocation;
mod copy;
mod memory;
mod mma;
mod pipeline;
mod transfer;

pub use memory::TensorMemory;
use ptxkit::inst::Inst;

use crate::FailureKind;
use crate::code::Refusal;
use crate::execute::Fault;
use crate::translate::{Builder, Translated};

/// Why the additions of one GPU are refused.
pub const SM_107: &str = "what sm_107 adds to tcgen05 is not supported";

/// For such an addition that shows only in the values of operands.
fn unsupported(lane: usize) -> Fault {
    Fault::new(FailureKind::Unsupported, lane, Refusal::new(SM_107).predicate())
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let translated = match inst {
        Inst::Tcgen05Alloc(it) => allocation::allocate(b, it),
        Inst::Tcgen05Dealloc(it) => allocation::free(b, it),
        Inst::Tcgen05RelinquishAllocPermit(_) => allocation::relinquish(b),
        Inst::Tcgen05Ld(it) => transfer::load(b, it),
        Inst::Tcgen05LdRed(it) => transfer::load_and_reduce(b, it),
        Inst::Tcgen05St(it) => transfer::store(b, it),
        Inst::Tcgen05Wait(it) => transfer::wait(b, it.wait),
        Inst::Tcgen05Cp(it) => copy::copy(b, it),
        Inst::Tcgen05Shift(it) => copy::shift(b, it),
        Inst::Tcgen05Commit(it) => pipeline::commit(b, it),
        // It only keeps `ptxas` from moving instructions, and Triton leaves it out.
        Inst::Tcgen05Fence(_) => return Some(Ok(())),
        _ => mma::translate(b, inst)?,
    };
    b.features.has_tensor_memory = true;
    Some(translated)
}
