//! `atom` and `red`.

use ptxkit::inst::{Inst, RedAsync};
use ptxkit::modifier::{AtomOp, Space};
use ptxkit::resolve::Resolved;
use ptxkit::syntax::Operand;
use ptxkit_ops::atomic::combine;
use smallvec::{SmallVec, smallvec};

use super::address::operand_address;
use super::load_store::Layout;
use super::ordering::ordering;
use crate::code::{Refusal, Role};
use crate::execute::{Address, Atomic, Reach};
use crate::lanes::lanes;
use crate::memory::map;
use crate::race::Ordering;
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place, Translated, elements};
use crate::values::Format;

struct Operands<'a> {
    op: AtomOp,
    layout: Layout,
    space: Option<Space>,
    noftz: bool,
    d: Option<Operand<'a>>,
    a: Operand<'a>,
    b: Operand<'a>,
    c: Option<Operand<'a>>,
}

pub fn translate(builder: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let layout = |ty, vec, sem, scope, observes| Layout {
        ordering: Ordering { observes, is_atomic: true, ..ordering(sem, Some(scope)) },
        ..Layout::new(ty, vec)
    };
    let atomic = match *inst {
        Inst::Atom(ref it @ ptxkit::inst::Atom { op, ty, vec, space, noftz, d, a, b, c, .. }) => {
            let layout = layout(ty, vec, it.sem_or_default(), it.scope_or_default(), true);
            Operands { op, layout, space, noftz, d: Some(d), a, b, c }
        }
        Inst::Red(ref it @ ptxkit::inst::Red { op, ty, vec, space, noftz, a, b, .. }) => {
            let layout = layout(ty, vec, it.sem_or_default(), it.scope_or_default(), false);
            Operands { op, layout, space, noftz, d: None, a, b, c: None }
        }
        _ => return None,
    };
    Some(emit(builder, &atomic))
}

/// `red.async` on global memory.
pub fn reduce_at_once(b: &mut Builder<'_>, it: &RedAsync<'_>) -> Translated {
    let ordering = Ordering { is_atomic: true, ..ordering(it.sem, Some(it.scope)) };
    let (layout, op, space) = (Layout { ordering, ..Layout::new(it.ty, None) }, it.op, it.space);
    emit(b, &Operands { op, layout, space, noftz: false, d: None, a: it.a, b: it.b, c: None })
}

fn emit(b: &mut Builder<'_>, it: &Operands<'_>) -> Translated {
    let layout = it.layout;
    let address = operand_address(b, it.a, it.space)?;
    let reach = if address.reach == Reach::Any { Reach::GlobalOrShared } else { address.reach };
    let mut transfer = layout.transfer(Address { reach, ..address }, true);
    transfer.combines = it.op != AtomOp::Exch;
    let (firsts, second) =
        (b.sources(it.b)?, it.c.map_or(Ok(Place::constant(0)), |c| b.source(c))?);
    layout.check(firsts.len())?;
    let is_read = |operand: &Operand<'_>| matches!(operand.resolve(), Resolved::Register(it) if b.is_read(it));
    let d = it.d.filter(|&d| elements(d).iter().any(is_read));
    let results = d.map_or(Ok(SmallVec::new()), |d| b.destinations(d))?;
    if layout.bytes() == 16 {
        let result = results.first().copied().unwrap_or(Place::Sink);
        exchange_128_bits(b, it.op, transfer, [result, firsts[0], second]);
        return Ok(());
    }

    // A sum of `.f32` flushes subnormal values only in global memory.
    let functions = combine(it.op, layout.ty, false).zip(combine(it.op, layout.ty, !it.noftz));
    let unknown = || Refusal::new("the machine does not know this atomic operation");
    let (in_shared, in_global) = functions.ok_or_else(unknown)?;
    let bits = layout.ty.bits();
    let second = b.input(second, bits);
    let firsts: SmallVec<_> = firsts.into_iter().map(|first| b.input(first, bits)).collect();
    transfer.stored = if it.op == AtomOp::Cas { smallvec![second] } else { firsts.clone() };
    transfer.loaded =
        results.into_iter().map(|place| b.output(place, Format::unsigned(bits))).collect();
    let atomic = Atomic { transfer, in_shared, in_global, firsts, second };
    let role = Role::Accesses(address.base);
    match layout.bytes() {
        2 => b.effect(role, move |context| context.atomic::<2, u32>(&atomic)),
        4 => b.effect(role, move |context| context.atomic::<4, u32>(&atomic)),
        _ => b.effect(role, move |context| context.atomic::<8, u64>(&atomic)),
    }
    Ok(())
}

/// `exch` or `cas`.
fn exchange_128_bits(
    b: &mut Builder<'_>,
    op: AtomOp,
    mut transfer: Transfer,
    [result, first, second]: [Place; 3],
) {
    let sources = [first, second].map(|place| place.halves().map(|half| b.readable(half)));
    let [low, high] = result.halves().map(|half| b.writable(half));
    transfer.loaded = smallvec![low.slot, high.slot];
    let Transfer { address, access, .. } = transfer;
    b.effect(Role::Accesses(address.base), move |context| {
        context.check_lanes(&transfer, context.mask)?;
        for lane in lanes(context.mask) {
            let [first, second] = sources.map(|halves| {
                let [low, high] = halves.map(|half| u128::from(half.get(context.registers, lane)));
                low | high << 64
            });
            let address = address.of_lane(context.registers, lane);
            let old = context.update(lane, address, access, |old| match op {
                AtomOp::Cas if old == first => second,
                AtomOp::Cas => old,
                _ => first,
            })?;
            low.set(context.registers, lane, old as u64);
            high.set(context.registers, lane, (old >> 64) as u64);
            context.polls.saw(old as u64 ^ (old >> 64) as u64, map::is_global(address));
        }
        Ok(())
    });
}
