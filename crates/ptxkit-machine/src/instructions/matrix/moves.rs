//! `ldmatrix`, `stmatrix` and `movmatrix`.

use ptxkit::inst::{Ldmatrix, Movmatrix, Stmatrix};
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::Operand;
use ptxkit_ops::matrix::{Fragment, layouts};
use ptxkit_ops::packed::unpack_to_bytes;

use super::held::rearrange;
use super::rows::{Rows, temporaries};
use crate::execute::{Address, Reach};
use crate::instructions::address::operand_address;
use crate::translate::{Builder, Translated};

pub fn load(b: &mut Builder<'_>, it: &Ldmatrix<'_>) -> Translated {
    b.converge();
    let fragment = layouts::moved(it.shape, it.trans, layouts::count(it.num));
    // Only `.s4` has no padding after a row.
    let is_signed = it.src_type == Some(Type::S4);
    let mut row = temporaries(b, if is_signed { 2 } else { 4 }, 32);
    rows(b, fragment, it.p, it.space, false)?.emit(b, &row);
    if let Some(packed) = it.src_type {
        let bits = if packed == Type::B6x16P32 { 6 } else { 4 };
        let bytes = temporaries(b, 4, 32);
        for (first, &word) in (0..).step_by(4 * bits).zip(&bytes) {
            let (low, high) = (row[first / 32], row[(first + 4 * bits - 1) / 32]);
            b.each(word, (low, high), move |(low, high): (u32, u32)| {
                let both = u64::from(high) << 32 | u64::from(low);
                unpack_to_bytes((both >> (first % 32)) as u32, bits as u32, is_signed)
            });
        }
        row = bytes;
    }
    let results = b.destinations(it.r)?;
    rearrange(b, (fragment, &results), (layouts::in_memory(fragment.bits, fragment.size()), &row))
}

pub fn store(b: &mut Builder<'_>, it: &Stmatrix<'_>) -> Translated {
    b.converge();
    let fragment = layouts::moved(it.shape, it.trans, layouts::count(it.num));
    let (row, sources) = (temporaries(b, 4, 32), b.sources(it.r)?);
    rearrange(b, (layouts::in_memory(fragment.bits, fragment.size()), &row), (fragment, &sources))?;
    rows(b, fragment, it.p, it.space, true)?.emit(b, &row);
    Ok(())
}

fn rows(
    b: &mut Builder<'_>,
    fragment: Fragment,
    p: Operand<'_>,
    space: Option<Space>,
    writes: bool,
) -> Translated<Rows> {
    let address = Address { reach: Reach::Block, ..operand_address(b, p, space)? };
    Ok(Rows { address, lanes: fragment.size()[0], bits: 32, writes })
}

pub fn transpose(b: &mut Builder<'_>, it: &Movmatrix<'_>) -> Translated {
    b.converge();
    let (sources, results) = (b.sources(it.a)?, b.destinations(it.d)?);
    let [to, from] = [true, false].map(|is_transposed| layouts::moved(it.shape, is_transposed, 1));
    rearrange(b, (to, &results), (from, &sources))
}
