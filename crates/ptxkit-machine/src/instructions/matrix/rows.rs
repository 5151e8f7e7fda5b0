//! The accesses of matrix instructions, in which some lanes each move a row or a piece of one.

use crate::code::Role;
use crate::execute::{Access, Address, Context};
use crate::lanes::{ALL_LANES, Mask};
use crate::race::Ordering;
use crate::sanitize::Transfer;
use crate::translate::{Builder, Place};
use crate::values::{Element, Format};

/// One access by each of the lowest lanes.
#[derive(Clone, Copy)]
pub struct Rows {
    pub address: Address,
    pub lanes: u32,
    /// Of each register: 32 or 64.
    pub bits: u32,
    pub writes: bool,
}

impl Rows {
    /// Moves the bytes of `places`.
    pub fn emit(self, b: &mut Builder<'_>, places: &[Place]) {
        let Self { address, bits, writes, .. } = self;
        let (bytes, mask) = (bits as usize / 8, ALL_LANES >> 32u32.saturating_sub(self.lanes));
        let access = Access::new((bytes * places.len()) as u64, writes, address.reach);
        let mut transfer =
            Transfer { bytes, ..Transfer::new(address, access, Ordering::default()) };
        for &place in places {
            match writes {
                true => transfer.stored.push(b.input(place, bits)),
                false => transfer.loaded.push(b.output(place, Format::unsigned(bits))),
            }
        }
        if bits == 64 {
            emit::<8, u64>(b, transfer, mask)
        } else {
            emit::<4, u32>(b, transfer, mask)
        }
    }
}

fn emit<const N: usize, W: Element>(b: &mut Builder<'_>, transfer: Transfer, mask: Mask) {
    let cpu = b.cpu;
    b.effect(Role::AccessesIn(transfer.address.base, mask), move |context| {
        let (transfer, writes) = (&transfer, transfer.access.writes);
        context.mask = mask;
        if writes {
            exchange(context);
        }
        let own = &mut *context;
        let done = cpu.run(
            #[inline(always)]
            move || match writes {
                true => own.store::<N, W>(transfer),
                false => own.load::<N, W>(transfer).map(drop),
            },
        );
        if !writes {
            exchange(context);
        }
        context.mask = ALL_LANES;
        done
    });
}

/// The lanes meet, as in a shuffle. So a write of the warp cannot overtake its earlier read.
fn exchange(context: &mut Context<'_, '_>) {
    if let Some(sanitizer) = &mut context.worker.sanitizer {
        sanitizer.races.order(context.block.seat).exchange(context.warp, ALL_LANES);
    }
}

/// Registers for what a lane moves.
pub fn temporaries(b: &mut Builder<'_>, count: u32, bits: u32) -> Vec<Place> {
    (0..count).map(|_| b.temporary(bits)).collect()
}
