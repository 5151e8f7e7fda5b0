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
use crate::translate::{Builder, Translate, Translated};

const TRANSLATORS: &[Translate] = &[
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

/// The one to ask first: whichever took the last instruction that it was given.
#[derive(Default)]
pub struct Translator(Option<Translate>);

impl Translator {
    /// All the instructions that it is given must have the same mnemonic.
    pub fn translate(&mut self, b: &mut Builder<'_>, inst: &Inst<'_>) -> Translated {
        self.0.and_then(|translate| translate(b, inst)).unwrap_or_else(|| self.search(b, inst))
    }

    fn search(&mut self, b: &mut Builder<'_>, inst: &Inst<'_>) -> Translated {
        for &translate in arithmetic::TRANSLATORS.iter().chain(TRANSLATORS) {
            if let Some(translated) = translate(b, inst) {
                self.0 = Some(translate);
                return translated;
            }
        }
        let family = inst.instruction().and_then(|instruction| instruction.family());
        Err(Refusal::new(family.and_then(refusal).unwrap_or("the machine does not know it")))
    }
}
