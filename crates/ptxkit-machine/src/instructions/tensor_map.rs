//! The instructions that change, copy and ask about a tensor map.

use ptxkit::inst::{Inst, TensormapCpFenceproxy, TensormapQuery, TensormapReplace};

use super::address::operand_address;
use super::collective::sync_warp;
use crate::FailureKind;
use crate::code::Role;
use crate::execute::{Access, Address, Context, Fault, Reach};
use crate::lanes::{first_lane, lanes};
use crate::race::Ordering;
use crate::sanitize::Transfer;
use crate::tensor_map::{ALIGNMENT, BYTES, replacement};
use crate::translate::{Builder, Place, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::TensormapReplace(it) => replace(b, it),
        Inst::TensormapCpFenceproxy(it) => copy(b, it),
        Inst::TensormapQuery(it) => query(b, it),
        _ => return None,
    })
}

/// An access to some bytes of the tensor map at an address.
struct Part(Transfer);

impl Part {
    fn new(map: Address, offset: u64, access: Access) -> Self {
        let address = Address { offset: map.offset.wrapping_add(offset), ..map };
        Self(Transfer::new(address, access, Ordering::default()))
    }

    /// Replaces them if a value is given, and gives the old ones.
    fn exchange(
        &self,
        context: &mut Context<'_, '_>,
        lane: usize,
        value: Option<u128>,
    ) -> Result<u128, Fault> {
        context.check_lanes(&self.0, 1 << lane)?;
        let address = self.0.address.of_lane(context.registers, lane);
        context.update(lane, address, self.0.access, |old| value.unwrap_or(old))
    }
}

/// Checks that a whole tensor map fits at a lane's address.
fn locate_map(context: &mut Context<'_, '_>, map: &Address, lane: usize) -> Result<(), Fault> {
    let address = map.of_lane(context.registers, lane);
    if !address.is_multiple_of(ALIGNMENT) {
        let predicate =
            format!("names a tensor map whose address is not a multiple of {ALIGNMENT}");
        return Err(Fault::new(FailureKind::Misaligned, lane, predicate));
    }
    let last = address.wrapping_add(BYTES as u64 - 16);
    let access = Access::new(16, false, map.reach);
    [address, last].into_iter().try_for_each(|at| context.locate(lane, at, access).map(drop))
}

fn replace(b: &mut Builder<'_>, it: &TensormapReplace<'_>) -> Translated {
    let (map, field) = (operand_address(b, it.a, it.space)?, it.field);
    let ordinal = it.ord.map(|ord| b.source(ord)).transpose()?.and_then(Place::known).unwrap_or(0);
    let value = b.source_register(it.value)?;
    let (offset, size, _) = replacement(field, ordinal, 0);
    let part = Part::new(map, offset, Access::new(size, true, Reach::GlobalOrShared));
    b.effect(Role::Decides, move |context| {
        lanes(context.mask).try_for_each(|lane| {
            locate_map(context, &map, lane)?;
            let (.., value) = replacement(field, ordinal, value.get(context.registers, lane));
            part.exchange(context, lane, Some(value.into())).map(drop)
        })
    });
    Ok(())
}

/// The warp meets, one lane copies, and all go on knowing of it.
fn copy(b: &mut Builder<'_>, it: &TensormapCpFenceproxy<'_>) -> Translated {
    sync_warp(b);
    let from = operand_address(b, it.src, Some(it.src_space))?;
    let to = operand_address(b, it.dst, Some(it.dst_space))?;
    let part = |at| {
        let read = Part::new(from, at, Access::new(16, false, Reach::Shared));
        (read, Part::new(to, at, Access::new(16, true, Reach::Global)))
    };
    let parts: Vec<_> = (0..BYTES as u64).step_by(16).map(part).collect();
    b.effect(Role::Decides, move |context| {
        let lane = first_lane(context.mask);
        [from, to].iter().try_for_each(|map| locate_map(context, map, lane))?;
        parts.iter().try_for_each(|(read, write)| {
            let value = read.exchange(context, lane, None)?;
            write.exchange(context, lane, Some(value)).map(drop)
        })
    });
    sync_warp(b);
    Ok(())
}

/// The class of an allocation changes nothing here, and CUDA then calls each one small.
fn query(b: &mut Builder<'_>, it: &TensormapQuery<'_>) -> Translated {
    let map = operand_address(b, it.a, it.space)?;
    b.effect(Role::Decides, move |context| {
        lanes(context.mask).try_for_each(|lane| locate_map(context, &map, lane))
    });
    b.assign(it.p, Place::constant(0))
}
