//! `spcompress` and `spdecompress`, which each thread computes by itself.

use ptxkit::inst::{Spcompress, Spdecompress};
use ptxkit_ops::matrix::compress::{Packing, Selection};

use crate::code::Role;
use crate::execute::Fault;
use crate::lanes::lanes;
use crate::translate::{Builder, Translated};

pub fn compress(b: &mut Builder<'_>, it: &Spcompress<'_>) -> Translated {
    let packing = Packing { element_bits: it.ty.bits(), index_bits: it.index_type.bits() };
    let descriptor = b.source(it.spdesc)?;
    let slot = b.input(descriptor, 32);
    b.effect(Role::Decides, move |context| {
        let descriptors = slot.narrow(context.registers);
        let is_wrong =
            |&lane: &usize| Selection::decode(packing.element_bits, descriptors[lane]).is_none();
        lanes(context.mask).find(is_wrong).map_or(Ok(()), |lane| {
            let (descriptor, bits) = (descriptors[lane], packing.element_bits);
            let predicate =
                format!("has the descriptor {descriptor:#x}, which names no type of {bits} bits");
            Err(Fault::illegal(lane, predicate))
        })
    });
    let (indices, kept) = (b.destinations(it.mdata)?, b.destinations(it.cdata)?);
    let (sources, count) = ([&[descriptor][..], &b.sources(it.data)?].concat(), indices.len());
    let operation = move |results: &mut [u64], sources: &[u64]| {
        results.fill(0);
        let (indices, kept) = results.split_at_mut(count);
        if let Some(selection) = Selection::decode(packing.element_bits, sources[0] as u32) {
            packing.compress(selection, &sources[1..], indices, kept);
        }
    };
    b.each_of(&[indices, kept].concat(), &sources, Box::new(operation));
    Ok(())
}

pub fn decompress(b: &mut Builder<'_>, it: &Spdecompress<'_>) -> Translated {
    let packing = Packing { element_bits: it.ty.bits(), index_bits: it.index_type.bits() };
    let mut numbers = it.sparsity.as_str().split(':').filter_map(|it| it.parse().ok());
    let group = [(); 2].map(|()| numbers.next().unwrap_or(1));
    let (indices, kept, results) =
        (b.sources(it.mdata)?, b.sources(it.cdata)?, b.destinations(it.data)?);
    let count = indices.len();
    let operation = move |results: &mut [u64], sources: &[u64]| {
        results.fill(0);
        packing.decompress(group, &sources[..count], &sources[count..], results);
    };
    b.each_of(&results, &[indices, kept].concat(), Box::new(operation));
    Ok(())
}
