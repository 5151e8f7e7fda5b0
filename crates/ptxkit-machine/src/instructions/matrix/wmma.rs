//! `wmma.load` and `wmma.store`.

use ptxkit::inst::{WmmaLoad, WmmaStore};
use ptxkit::modifier::{Layout, Matrix, Space};
use ptxkit::syntax::Operand;
use ptxkit_ops::matrix::{Fragment, layouts};

use super::held::rearrange;
use super::rows::{Rows, temporaries};
use crate::code::Role;
use crate::execute::{Address, Fault, Reach};
use crate::instructions::address::operand_address;
use crate::lanes::{LANES, first_lane, lanes_where, per_lane};
use crate::translate::{Builder, Place, Translated};

/// A matrix in memory, whose rows are the lines that lie `stride` apart.
struct Tile<'a> {
    fragment: Fragment,
    p: Operand<'a>,
    stride: Option<Operand<'a>>,
    space: Option<Space>,
}

pub fn load(b: &mut Builder<'_>, it: &WmmaLoad<'_>) -> Translated {
    b.converge();
    let fragment = by_lines(layouts::wmma(it.matrix, it.shape, it.ty), it.layout);
    let tile = Tile { fragment, p: it.p, stride: it.stride, space: it.space };
    let (in_memory, pieces) = tile.pieces(b);
    tile.transfer(b, &pieces, false)?;
    let results = b.destinations(it.r)?;
    rearrange(b, (fragment, &results), (in_memory, &pieces))
}

pub fn store(b: &mut Builder<'_>, it: &WmmaStore<'_>) -> Translated {
    b.converge();
    let fragment = by_lines(layouts::wmma(Matrix::C, it.shape, it.ty), it.layout);
    let tile = Tile { fragment, p: it.p, stride: it.stride, space: it.space };
    let ((in_memory, pieces), sources) = (tile.pieces(b), b.sources(it.r)?);
    rearrange(b, (in_memory, &pieces), (fragment, &sources))?;
    tile.transfer(b, &pieces, true)
}

fn by_lines(fragment: Fragment, layout: Layout) -> Fragment {
    if layout == Layout::Row { fragment } else { fragment.transposed() }
}

impl Tile<'_> {
    fn in_memory(&self) -> Fragment {
        layouts::in_memory(self.fragment.bits, self.fragment.size())
    }

    /// The registers in which the lanes have its pieces.
    fn pieces(&self, b: &mut Builder<'_>) -> (Fragment, Vec<Place>) {
        let in_memory = self.in_memory();
        (in_memory, temporaries(b, in_memory.registers(), in_memory.bits.max(32)))
    }

    /// Pieces of 16 bytes make a line that is not aligned to 16 bytes a fault, as CUDA's guide has it.
    fn transfer(&self, b: &mut Builder<'_>, pieces: &[Place], writes: bool) -> Translated {
        let (in_memory, [lines, length]) = (self.in_memory(), self.fragment.size());
        let (bits, piece) = (in_memory.bits, length.min(128 / in_memory.bits));
        let registers = pieces.len() / (in_memory.elements() / piece) as usize;
        for (first, places) in (0..).step_by(piece as usize).zip(pieces.chunks(registers)) {
            let starts = per_lane(|lane| in_memory.place(lane as u32, first));
            let address = self.addresses(b, starts)?;
            let lanes = starts.iter().filter(|[line, _]| *line < lines).count() as u32;
            Rows { address, lanes, bits: bits.max(32), writes }.emit(b, places);
        }
        Ok(())
    }

    /// The address of an element for each lane.
    fn addresses(&self, b: &mut Builder<'_>, starts: [[u32; 2]; LANES]) -> Translated<Address> {
        let (bits, length) = (u64::from(self.fragment.bits), self.fragment.size()[1]);
        let origin = operand_address(b, self.p, self.space)?;
        let stride = self.stride.map_or(Ok(Place::constant(length.into())), |it| b.source(it))?;
        let (stride, base) = (b.input(stride, 32), b.temporary(64));
        let slot = b.writable(base).slot;
        b.effect(Role::Decides, move |context| {
            let of = |lane| {
                (origin.of_lane(context.registers, lane), stride.narrow(context.registers)[lane])
            };
            let (first, stride) = of(0);
            let others = lanes_where(|lane| of(lane) != (first, stride));
            if others != 0 {
                let predicate = "has another address or stride than lane 0";
                let fault = Fault::illegal(first_lane(others), predicate);
                return Err(fault.note("all lanes of the warp name the start of the one matrix"));
            }
            *slot.wide_mut(context.registers) = starts.map(|[line, element]| {
                let elements = u64::from(line) * u64::from(stride) + u64::from(element);
                first.wrapping_sub(origin.window).wrapping_add(elements * bits / 8)
            });
            Ok(())
        });
        let reach = if origin.reach == Reach::Any { Reach::GlobalOrShared } else { origin.reach };
        Ok(Address { base: b.input(base, 64), is_wide: true, offset: 0, reach, ..origin })
    }
}
