//! What each family of instructions becomes. Arithmetic has a module of its own.

mod address;
mod atomic;
mod barrier;
pub mod call;
mod cluster;
mod collective;
pub mod control;
mod copies;
mod described;
mod fence;
mod load_store;
mod matrix;
mod mbarrier;
mod moves;
mod ordering;
mod refused;
mod register_pool;
pub mod special;
mod stack;
mod tcgen05;
mod tensor_map;
mod wgmma;

pub use barrier::{Arrival, BARRIERS, Barrier, Votes};
pub use collective::{Collective, Kind as CollectiveKind, Operands};
use ptxkit::inst::Inst;
pub use refused::{TEXTURES, refusal};
pub use tcgen05::TensorMemory;
pub use wgmma::Warpgroups;

use crate::arithmetic;
use crate::code::Refusal;
use crate::translate::{Builder, Translated};

type Translator = fn(&mut Builder<'_>, &Inst<'_>) -> Option<Translated>;

/// Each gives `None` for a family that is not its own.
const TRANSLATORS: &[Translator] = &[
    arithmetic::translate,
    moves::translate,
    load_store::translate,
    control::translate,
    address::translate,
    call::translate,
    barrier::translate,
    collective::translate,
    atomic::translate,
    matrix::translate,
    mbarrier::translate,
    stack::translate,
    fence::translate,
    cluster::translate,
    copies::translate,
    tensor_map::translate,
    wgmma::translate,
    tcgen05::translate,
];

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Translated {
    TRANSLATORS.iter().find_map(|translate| translate(b, inst)).unwrap_or_else(|| {
        let family = inst.instruction().and_then(|instruction| instruction.family());
        Err(Refusal::new(family.and_then(refusal).unwrap_or("the machine does not know it")))
    })
}
