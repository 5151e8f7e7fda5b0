//! Loads and stores.

use ptxkit::inst::{Inst, StBulk};
use ptxkit::modifier::{CacheOp, Lanes, Space, Type};
use ptxkit::syntax::Operand;

use super::address::{address, operand_address, space_of};
use super::ordering::ordering;
use crate::code::{Constant, Refusal, Role};
use crate::execute::{Access, Address, Fault, Reach};
use crate::lanes::{first_lane, lanes};
use crate::race::{Ordering, Scope};
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place, Pointer, Translated, elements};
use crate::values::{Element, Format};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::Ld(it) => {
            let mut ordering =
                Ordering { observes: true, ..ordering(it.sem_or_default(), it.scope) };
            ordering.needs_lockstep =
                ordering.needs_lockstep && has_own_threads(b) && b.loads.is_data(it.d);
            let is_poll = ordering.scope.is_some() || it.cache_op == Some(CacheOp::Cv);
            b.features.polls |= is_poll && it.space.is_none_or(|it| it == Space::Global);
            if ordering.scope.is_none() && it.space != Some(Space::Param) && b.loads.is_guess(it.d)
            {
                ordering.scope = Some(Scope::Device);
            }
            load(
                b,
                it.d,
                it.a,
                it.space,
                Layout { ordering, ..Layout::new(it.ty, it.vec) },
                is_poll,
            )
        }
        Inst::Ldu(it) => load(b, it.d, it.a, it.space, Layout::new(it.ty, it.vec), false),
        Inst::St(it) => {
            let ordering = ordering(it.sem_or_default(), it.scope);
            store(b, it.a, it.b, it.space, Layout { ordering, ..Layout::new(it.ty, it.vec) })
        }
        Inst::StBulk(it) => fill(b, it),
        // These are hints to caches, and the machine has none.
        Inst::Prefetch(_) | Inst::Prefetchu(_) | Inst::Applypriority(_) | Inst::Discard(_) => {
            Ok(())
        }
        Inst::Createpolicy(it) => b.assign(it.cache_policy, Place::constant(0)),
        _ => return None,
    })
}

/// Code for an older target runs in lockstep on any GPU.
fn has_own_threads(b: &Builder<'_>) -> bool {
    b.scope.function.module().target().is_none_or(|target| target.number() >= 70)
}

/// What an access moves, and how it is ordered.
#[derive(Debug, Clone, Copy)]
pub struct Layout {
    pub ty: Type,
    pub count: usize,
    pub ordering: Ordering,
}

impl Layout {
    pub fn new(ty: Type, vec: Option<Lanes>) -> Self {
        let count = match vec {
            None => 1,
            Some(Lanes::V2) => 2,
            Some(Lanes::V4) => 4,
            Some(_) => 8,
        };
        Self { ty, count, ordering: Ordering::default() }
    }

    /// Of one element. A predicate in memory is a byte.
    pub fn bytes(self) -> u32 {
        self.ty.bits().div_ceil(8)
    }

    fn format(self) -> Format {
        let is_signed = self.ty.is_signed() && self.ty.lanes() == 1;
        Format { bits: (self.bytes() * 8).min(64), is_signed }
    }

    pub fn check(self, given: usize) -> Translated {
        let misfit = || Refusal(format!("it has {given} elements where {} belong", self.count));
        (given == self.count).then_some(()).ok_or_else(misfit)
    }

    /// The elements, with those of 128 bits in halves.
    pub fn words(self, places: &[Place]) -> Vec<Place> {
        match self.bytes() {
            16 => places.iter().flat_map(|place| place.halves()).collect(),
            _ => places.to_vec(),
        }
    }

    /// The caller adds its registers.
    pub fn transfer(self, address: Address, writes: bool) -> Transfer {
        let size = u64::from(self.bytes()) * self.count as u64;
        let may_be_widened =
            size == 4 && self.ordering.scope.is_some() && !self.ordering.needs_lockstep;
        let access = Access { may_be_widened, ..Access::new(size, writes, address.reach) };
        Transfer {
            bytes: self.bytes().min(8) as usize,
            ..Transfer::new(address, access, self.ordering)
        }
    }
}

fn load(
    b: &mut Builder<'_>,
    d: Operand<'_>,
    a: Operand<'_>,
    space: Option<Space>,
    layout: Layout,
    is_poll: bool,
) -> Translated {
    let pointer = b.pointer(a)?;
    if space_of(b, pointer, space) == Some(Space::Param)
        && let Some(first) = argument_offset(b, pointer, layout)
    {
        return load_argument(b, d, first, layout);
    }
    let (address, places) = (self::address(b, pointer, space), b.destinations(d)?);
    layout.check(places.len())?;
    load_places(b, &places, address, layout, is_poll);
    Ok(())
}

/// Where an access lies among the kernel's parameters, if that is known and good.
fn argument_offset(b: &Builder<'_>, pointer: Pointer, layout: Layout) -> Option<u32> {
    let address = pointer.base.known()?.wrapping_add_signed(pointer.offset);
    let offset = address.checked_sub(b.scope.first_argument)?;
    let size = u64::from(layout.bytes()) * layout.count as u64;
    let is_good =
        address.is_multiple_of(size) && offset.checked_add(size)? <= b.scope.argument_bytes;
    (is_good && layout.bytes() <= 8).then_some(offset as u32)
}

fn load_argument(b: &mut Builder<'_>, d: Operand<'_>, first: u32, layout: Layout) -> Translated {
    let (operands, bytes, format) = (elements(d), layout.bytes(), layout.format());
    layout.check(operands.len())?;
    for (operand, offset) in operands.into_iter().zip((first..).step_by(bytes as usize)) {
        let value = Place::Constant(Constant::Argument { offset, bytes });
        let fills_register = operand.register().is_some_and(|it| it.ty().bits() == format.bits);
        if format.is_signed && !fills_register {
            let destination = b.destination(operand)?;
            b.extend(destination, value, format);
        } else {
            b.assign(operand, value)?;
        }
    }
    Ok(())
}

pub fn load_places(
    b: &mut Builder<'_>,
    places: &[Place],
    address: Address,
    layout: Layout,
    is_poll: bool,
) {
    let words = layout.words(places).into_iter();
    let loaded = words.map(|place| b.output(place, layout.format())).collect();
    let emit = match layout.bytes() {
        1 => emit_load::<1, u32>,
        2 => emit_load::<2, u32>,
        4 => emit_load::<4, u32>,
        _ => emit_load::<8, u64>,
    };
    emit(b, Transfer { loaded, ..layout.transfer(address, false) }, is_poll);
}

fn emit_load<const N: usize, W: Element>(b: &mut Builder<'_>, transfer: Transfer, is_poll: bool) {
    let (cpu, role, state) = (b.cpu, Role::Accesses(transfer.address.base), (transfer, is_poll));
    b.effect(role, move |context| {
        let state = &state;
        cpu.run(
            #[inline(always)]
            move || {
                let (transfer, is_poll) = state;
                let first = transfer.address.of_lane(context.registers, first_lane(context.mask));
                let is_global = context.load::<N, W>(transfer)?;
                if *is_poll {
                    let values = W::read(context.registers, transfer.loaded[0]);
                    context.polls.saw_each(&values, context.mask, is_global);
                    context.polls.saw_at(first, is_global);
                }
                Ok(())
            },
        )
    });
}

pub fn store(
    b: &mut Builder<'_>,
    a: Operand<'_>,
    value: Operand<'_>,
    space: Option<Space>,
    layout: Layout,
) -> Translated {
    let (pointer, places) = (b.pointer(a)?, b.sources(value)?);
    layout.check(places.len())?;
    if !places.contains(&Place::Sink) {
        let address = self::address(b, pointer, space);
        store_places(b, address, &places, layout);
        return Ok(());
    }
    for (&place, at) in places.iter().zip((0..).step_by(layout.bytes() as usize)) {
        if place != Place::Sink {
            let pointer = Pointer { offset: pointer.offset.wrapping_add(at), ..pointer };
            let address = self::address(b, pointer, space);
            store_places(b, address, &[place], Layout { count: 1, ..layout });
        }
    }
    Ok(())
}

pub fn store_places(b: &mut Builder<'_>, address: Address, places: &[Place], layout: Layout) {
    let words = layout.words(places).into_iter();
    let stored = words.map(|place| b.input(place, layout.format().bits)).collect();
    let emit = match layout.bytes() {
        1 => emit_store::<1, u32>,
        2 => emit_store::<2, u32>,
        4 => emit_store::<4, u32>,
        _ => emit_store::<8, u64>,
    };
    emit(b, Transfer { stored, guarded_store: b.guarded_site(), ..layout.transfer(address, true) });
}

fn emit_store<const N: usize, W: Element>(b: &mut Builder<'_>, transfer: Transfer) {
    let cpu = b.cpu;
    b.effect(Role::Accesses(transfer.address.base), move |context| {
        let transfer = &transfer;
        cpu.run(
            #[inline(always)]
            move || context.store::<N, W>(transfer),
        )
    });
}

/// `st.bulk`, which can only write zeros.
fn fill(b: &mut Builder<'_>, it: &StBulk<'_>) -> Translated {
    let (address, size) = (operand_address(b, it.a, it.space)?, b.source_register(it.size)?);
    let access = Access::new(8, true, Reach::Block);
    b.effect(Role::Decides, move |context| {
        for lane in lanes(context.mask) {
            let (start, size) =
                (address.of_lane(context.registers, lane), size.get(context.registers, lane));
            if !size.is_multiple_of(8) {
                return Err(Fault::illegal(
                    lane,
                    format!("has the size {size}, which is no multiple of 8"),
                ));
            }
            for offset in (0..size).step_by(8) {
                let moved = Address { offset: address.offset.wrapping_add(offset), ..address };
                context
                    .check_lanes(&Transfer::new(moved, access, Ordering::default()), 1 << lane)?;
                context.update(lane, start.wrapping_add(offset), access, |_| 0)?;
            }
            context.worker.tally.steps += size / 256;
        }
        Ok(())
    });
    Ok(())
}
