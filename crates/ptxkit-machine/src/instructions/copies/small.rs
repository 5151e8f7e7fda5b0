//! `cp.async`: each thread copies a few bytes from global to shared memory.

use ptxkit::inst::{CpAsync, CpAsyncMbarrierArrive};

use crate::asynchronous::{Move, Signal, Source, SpanFinder};
use crate::code::Role;
use crate::execute::{Access, Address, Context, Fault, MbarrierAction, Reach};
use crate::instructions::address::operand_address;
use crate::instructions::mbarrier;
use crate::lanes::{LANES, Mask, first_lane, lanes, lanes_where};
use crate::race::Ordering;
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place, Translated};

fn transfer(address: Address, size: u64, writes: bool) -> Transfer {
    let ordering = Ordering { is_copy: true, ..Ordering::default() };
    Transfer::new(address, Access::new(size, writes, address.reach), ordering)
}

pub fn copy(b: &mut Builder<'_>, it: &CpAsync<'_>) -> Translated {
    let to = operand_address(b, it.dst, Some(it.dst_space))?;
    let from = operand_address(b, it.src, Some(it.src_space))?;
    let size = b.source(it.size)?.known().unwrap_or(16);
    let given =
        it.src_size.or(it.ignore_src).map_or(Ok(Place::constant(size)), |it| b.source(it))?;
    let (given, is_predicate) = (b.readable(given), it.ignore_src.is_some());
    let (store, load) = (transfer(to, size, true), transfer(from, size, false));
    b.features.is_asynchronous = true;
    b.located_effect(Role::Accesses(to.base), move |context| {
        if context.undefined.is_any() {
            let reading = lanes_where(|lane| {
                (given.get(context.registers, lane) as u32 == 0) == is_predicate
            });
            context.require_in(context.mask, given.slot, "depends on");
            context.require_in(context.mask & reading, from.base, "takes its address from");
        }
        let (member, mut moves) = (context.next_copy(), Vec::with_capacity(LANES));
        let mut whole: Mask = 0;
        let [mut targets, mut sources] = [store.access, load.access].map(SpanFinder::new);
        for lane in lanes(context.mask) {
            let given = given.get(context.registers, lane) as u32;
            let read = if is_predicate { size * u64::from(given == 0) } else { given.into() };
            if read > size {
                return Err(Fault::illegal(
                    lane,
                    format!("is to read {read} of the {size} bytes that it copies"),
                ));
            }
            let [to, from] = [&store, &load].map(|it| it.address.of_lane(context.registers, lane));
            let to = targets.find(context, lane, to, size)?;
            if read > 0 {
                let from = Source::Memory(sources.find(context, lane, from, read)?);
                Move { to: to.part(0, read), from }.add_to(&mut moves);
            }
            if read < size {
                moves.push(Move { to: to.part(read, size - read), from: Source::ZEROS });
                check_part(context, lane, &load, read)?;
            }
            whole |= Mask::from(read == size) << lane;
        }
        context.check_lanes(&load, whole)?;
        context.check_lanes(&store, context.mask)?;
        context.issue_copies(member, moves)
    });
    Ok(())
}

/// Checks the first bytes of a lane's source, in aligned pieces.
fn check_part(
    context: &mut Context<'_, '_>,
    lane: usize,
    load: &Transfer,
    bytes: u64,
) -> Result<(), Fault> {
    for size in lanes(bytes as Mask).map(|bit| 1 << bit) {
        let offset = load.address.offset.wrapping_add(bytes & !(2 * size - 1));
        context
            .check_lanes(&transfer(Address { offset, ..load.address }, size, false), 1 << lane)?;
    }
    Ok(())
}

pub fn arrive(b: &mut Builder<'_>, it: &CpAsyncMbarrierArrive<'_>) -> Translated {
    let address = operand_address(b, it.mbar, it.space)?;
    let (transfer, raises) = (mbarrier::transfer(address, MbarrierAction::Raise), !it.noinc);
    b.asynchronous(move |context| {
        context.check_lanes(&transfer, context.mask)?;
        let mut rest = context.mask;
        while rest != 0 {
            let (lane, of) = (first_lane(rest), |lane| address.of_lane(context.registers, lane));
            let (own, alike) = (of(lane), rest & lanes_where(|other| of(other) == of(lane)));
            let (place, count) =
                (context.mbarrier_place(lane, own, Reach::Block)?, alike.count_ones());
            let more = if raises { count.into() } else { 0 };
            let raised =
                context.block.change_mbarrier(place, MbarrierAction::Raise, more, context.site);
            raised.map_err(|misuse| Fault::misuse(lane, misuse))?;
            context.signal_after_copies(alike, Signal::arrivals(place, count))?;
            rest &= !alike;
        }
        Ok(())
    });
    Ok(())
}
