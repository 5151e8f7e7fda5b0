//! `mov`: copies, packing and unpacking.

use ptxkit::inst::{Inst, Mov};
use ptxkit::resolve::Resolved;

use super::special;
use crate::code::Refusal;
use crate::lanes::truncate;
use crate::translate::{Builder, Place, Translated, elements};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let Inst::Mov(it) = inst else { return None };
    Some(mov(b, it))
}

fn mov(b: &mut Builder<'_>, it: &Mov<'_>) -> Translated {
    match (it.d.resolve(), it.a.resolve()) {
        (Resolved::Vector(_), _) | (_, Resolved::Vector(_)) => {}
        (_, Resolved::Special(sreg, component)) => {
            let d = b.destination(it.d)?;
            return special::read(b, d, sreg, component);
        }
        (_, Resolved::Constant { bits, .. }) => return b.assign(it.d, Place::constant(bits)),
        _ => return b.source(it.a).and_then(|source| b.assign(it.d, source)),
    }
    let (sources, bits) = (b.sources(it.a)?, it.ty.bits());
    match (elements(it.d).len(), &sources[..]) {
        (1, &[source]) => b.assign(elements(it.d)[0], source)?,
        (1, _) => {
            let d = b.destinations(it.d)?[0];
            pack(b, d, &sources, bits);
        }
        (_, &[source]) => {
            let parts = b.destinations(it.d)?;
            unpack(b, &parts, source, bits);
        }
        (count, _) if count == sources.len() => {
            // The two vectors may have registers in common.
            let copies: Vec<_> = sources.iter().map(|_| b.temporary(bits)).collect();
            copies.iter().zip(sources).for_each(|(&copy, source)| b.copy(copy, source));
            for (d, copy) in b.destinations(it.d)?.into_iter().zip(copies) {
                b.copy(d, copy);
            }
        }
        _ => return Err(Refusal::new("its vectors differ in length")),
    }
    Ok(())
}

fn pack(b: &mut Builder<'_>, d: Place, parts: &[Place], bits: u32) {
    match (bits, parts) {
        (128, _) => {
            for (half, parts) in d.halves().into_iter().zip(parts.chunks(parts.len().div_ceil(2))) {
                pack(b, half, parts, 64);
            }
        }
        (_, &[whole]) => b.copy(d, whole),
        (32, &[low, high]) => {
            b.map(d, (low, high), |(low, high): (u16, u16)| u32::from(low) | u32::from(high) << 16);
        }
        (64, &[low, high]) => {
            b.map(d, (low, high), |(low, high): (u32, u32)| u64::from(low) | u64::from(high) << 32);
        }
        _ => {
            let each = bits / parts.len() as u32;
            let join = move |whole: &mut [u64], parts: &[u64]| {
                whole[0] = parts.iter().rfold(0, |high, &part| high << each | truncate(part, each));
            };
            b.each_of(&[d], parts, Box::new(join));
        }
    }
}

fn unpack(b: &mut Builder<'_>, parts: &[Place], source: Place, bits: u32) {
    match (bits, parts) {
        (128, _) => {
            let halves = source.halves().into_iter();
            for (half, parts) in halves.zip(parts.chunks(parts.len().div_ceil(2))) {
                unpack(b, parts, half, 64);
            }
        }
        (_, &[whole]) => b.copy(whole, source),
        (32, &[low, high]) => b.map((low, high), source, |it: u32| (it as u16, (it >> 16) as u16)),
        (64, &[low, high]) => b.map((low, high), source, |it: u64| (it as u32, (it >> 32) as u32)),
        _ => {
            let each = bits / parts.len() as u32;
            let split = move |parts: &mut [u64], whole: &[u64]| {
                for (part, index) in parts.iter_mut().zip(0..) {
                    *part = truncate(whole[0] >> (index * each), each);
                }
            };
            b.each_of(parts, &[source], Box::new(split));
        }
    }
}
