//! The matrix instructions of one warp.

mod compress;
mod held;
mod moves;
mod multiply;
mod operands;
mod rows;
mod taints;
mod wmma;

pub use held::{Held, Unknowns};
use ptxkit::inst::Inst;

use crate::translate::{Builder, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::Ldmatrix(it) => moves::load(b, it),
        Inst::Stmatrix(it) => moves::store(b, it),
        Inst::Movmatrix(it) => moves::transpose(b, it),
        Inst::WmmaLoad(it) => wmma::load(b, it),
        Inst::WmmaStore(it) => wmma::store(b, it),
        Inst::WmmaMma(it) => operands::wmma(b, it),
        Inst::Mma(it) => operands::dense(b, it),
        Inst::MmaSp(it) => operands::sparse(b, it),
        Inst::Spcompress(it) => compress::compress(b, it),
        Inst::Spdecompress(it) => compress::decompress(b, it),
        _ => return None,
    })
}
