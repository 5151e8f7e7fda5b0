//! Which elements of a product are undefined.

use ptxkit::modifier::{BitOp, Type};
use ptxkit_ops::bits::mask;

use super::held::Unknowns;
use super::multiply::{Input, Metadata, Multiply, Values};
use crate::lanes::{ALL_LANES, first_lane};
use crate::undefined::UndefinedRegisters;

impl Multiply {
    /// An element is undefined if anything in its sum is. But an integer zero hides what it multiplies.
    pub fn follow_undefined(
        &self,
        undefined: &mut UndefinedRegisters,
        values: Option<[&Values; 2]>,
        columns: Option<&[u8]>,
    ) {
        let unknowns = undefined.is_any().then(|| self.unknowns(undefined, values, columns));
        self.d.0.set_unknowns(undefined, unknowns.flatten());
    }

    fn unknowns(
        &self,
        undefined: &UndefinedRegisters,
        values: Option<[&Values; 2]>,
        columns: Option<&[u8]>,
    ) -> Option<Unknowns> {
        let (product, c) = (&self.product, self.c.0.unknowns(undefined));
        let mut a = self.a.unknowns(undefined, values.map(|it| it[0]));
        let b = self.b.unknowns(undefined, values.map(|it| it[1]));
        if let Some(metadata) = &self.metadata {
            let of_chunks = metadata.held.unknowns(undefined);
            spread(&mut a, self.a.held.len, of_chunks, Metadata::WIDTH, metadata.chunks.clone());
        }
        if a.is_none() && b.is_none() && c.is_none() {
            return None;
        }
        let values =
            values.filter(|_| product.sum == Type::S32 && product.bit_op != Some(BitOp::Xor));
        let is_zero =
            |which: usize, at: usize| values.is_some_and(|it| it[which].elements[at] == 0);
        let of = |unknowns: &Option<Unknowns>, at: usize| unknowns.as_ref().and_then(|it| it[at]);
        let depth = if columns.is_some() { product.k / 2 } else { product.k };
        let element = |at: usize| {
            let row = at / product.n;
            let column = row / product.m * product.n + at % product.n;
            let term = |k: usize| {
                let left = row * depth + k;
                let right = column * product.k + columns.map_or(k, |it| it[left].into());
                match (of(&a, left), of(&b, right)) {
                    (Some(_), None) if is_zero(1, right) => None,
                    (None, Some(_)) if is_zero(0, left) => None,
                    (left, right) => left.or(right),
                }
            };
            let (_, taint) = of(&c, at).or_else(|| (0..depth).find_map(term))?;
            Some((mask(self.d.1.bits()), taint.computed()))
        };
        Some((0..self.d.0.len).map(element).collect())
    }
}

impl Input {
    /// Padding does not count, and a scale factor counts for all that it scales.
    fn unknowns(
        &self,
        undefined: &UndefinedRegisters,
        values: Option<&Values>,
    ) -> Option<Unknowns> {
        let mut unknowns = self.held.unknowns(undefined);
        for unknown in unknowns.iter_mut().flatten() {
            unknown.take_if(|(bits, _)| *bits >> self.unused & mask(self.ty.bits()) == 0);
        }
        let picked = values.and_then(|it| it.scales.as_ref()).map(|it| it.1.clone());
        if let Some((scaling, picked)) = self.scaling.as_ref().zip(picked) {
            let (of_scales, width) =
                (scaling.held.unknowns(undefined), scaling.held.len / scaling.lines);
            spread(&mut unknowns, self.held.len, of_scales, width, picked);
            if let Some(taints) =
                scaling.selectors.iter().find_map(|&it| undefined.of(it, ALL_LANES))
            {
                unknowns = Some(vec![taints.get(first_lane(taints.lanes)); self.held.len]);
            }
        }
        unknowns
    }
}

/// Passes what is undefined among the `picked` of each `width` parts on to equal shares of `len` elements.
fn spread(
    elements: &mut Option<Unknowns>,
    len: usize,
    parts: Option<Unknowns>,
    width: usize,
    picked: std::ops::Range<usize>,
) {
    let Some(parts) = parts else { return };
    let share = len / (parts.len() / width * picked.len());
    let parts = parts.chunks(width).flat_map(|row| &row[picked.clone()]);
    for (elements, part) in
        elements.get_or_insert_with(|| vec![None; len]).chunks_mut(share).zip(parts)
    {
        elements.iter_mut().for_each(|it| *it = it.or(*part));
    }
}
