//! Addresses in state spaces, and the instructions that convert and test them.

use ptxkit::inst::{Cvta, Inst, Isspacep};
use ptxkit::modifier::Space;
use ptxkit::syntax::Operand;

use crate::code::{Constant, Refusal};
use crate::execute::{Address, Reach};
use crate::lanes::Shape;
use crate::memory::map;
use crate::translate::{Builder, Place, Pointer, Translated};

pub fn operand_address(
    b: &mut Builder<'_>,
    operand: Operand<'_>,
    space: Option<Space>,
) -> Translated<Address> {
    let pointer = b.pointer(operand)?;
    Ok(address(b, pointer, space))
}

/// The address of an access that names a state space, or none.
pub fn address(b: &mut Builder<'_>, pointer: Pointer, space: Option<Space>) -> Address {
    let (named, space) = (space, space_of(b, pointer, space));
    let reach = match (named, space) {
        (Some(Space::Shared | Space::SharedCta), _) => Reach::Block,
        (_, Some(Space::Global)) => Reach::Global,
        _ => Reach::Any,
    };
    let window = space.map_or(0, |space| window(b, space));
    let bits = match pointer.base {
        _ if window == 0 => 64,
        Place::Register(register) if register.shape() == Shape::Wide => 64,
        _ => 32,
    };
    Address {
        base: b.input(pointer.base, bits),
        is_wide: bits == 64,
        offset: pointer.offset as u64,
        window,
        reach,
    }
}

/// The memory that an access is to: `None` if generic, and `Param` only for a kernel's parameters.
pub fn space_of(b: &Builder<'_>, pointer: Pointer, space: Option<Space>) -> Option<Space> {
    match (space, pointer.space) {
        (None, named) => named,
        (Some(Space::Global | Space::Shared | Space::Local | Space::Const), _) => space,
        (Some(space), Some(named)) if space.base() == Space::Param => Some(named),
        (Some(Space::Param), None) if !b.scope.function.is_kernel() => Some(Space::Local),
        (Some(Space::ParamFunc), None) => Some(Space::Local),
        (Some(space), _) => Some(space.base()),
    }
}

/// The generic address of address 0 in a state space.
fn window(b: &Builder<'_>, space: Space) -> u64 {
    match space {
        Space::Shared => map::SHARED,
        Space::Local => map::LOCAL,
        Space::Param => map::PARAM,
        Space::Const => b.scope.program.variables.constants,
        Space::Global => 0,
        _ if space.base() != space => window(b, space.base()),
        _ => 0,
    }
}

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    Some(match inst {
        Inst::Cvta(it) => convert(b, it),
        Inst::Isspacep(it) => test(b, it),
        Inst::Mapa(it) => map_to_block(b, it.d, it.a, it.b),
        Inst::Getctarank(it) => rank(b, it.d, it.a),
        _ => return None,
    })
}

fn convert(b: &mut Builder<'_>, it: &Cvta<'_>) -> Translated {
    let pointer = b.pointer(it.a)?;
    let (source, space) =
        (b.offset(pointer.base, pointer.offset), pointer.space.unwrap_or(it.space));
    let window = window(b, space);
    if window == 0 {
        return b.assign(it.d, source);
    }
    if it.ty.bits() != 64 && !it.to {
        return Err(Refusal::new("a generic address has 64 bits"));
    }
    // Compilers convert pointers that they never use, and ones that an index will bring back.
    let (to, is_generic) = (it.to, it.ty.bits() == 64 && pointer.space.is_none());
    let convert = move |address: u64| match to {
        true if is_generic && address.abs_diff(window) > 8 * map::WINDOW => {
            map::FOREIGN + address % map::WIDE_GAP
        }
        true => address % map::WINDOW,
        false if map::is_in_window(address, window) => {
            window + map::FOREIGN + address % map::WIDE_GAP
        }
        false => address % map::WINDOW + window,
    };
    if let Some(address) = source.known() {
        return b.assign(it.d, Place::constant(convert(address)));
    }
    let d = b.destination(it.d)?;
    b.map(d, source, convert);
    Ok(())
}

fn test(b: &mut Builder<'_>, it: &Isspacep<'_>) -> Translated {
    let (p, a, window) = (b.destination(it.p)?, b.source(it.a)?, window(b, it.space));
    let is_own = matches!(it.space, Space::Shared | Space::SharedCta);
    b.each(p, (a, Place::Constant(Constant::InBlock(0))), move |(address, own): (u64, u64)| {
        match window {
            0 => map::is_global(address),
            _ if is_own => address.wrapping_sub(window + own) < map::BLOCK_BYTES,
            _ => map::is_in_window(address, window),
        }
    });
    Ok(())
}

fn map_to_block(
    b: &mut Builder<'_>,
    d: Operand<'_>,
    a: Operand<'_>,
    rank: Operand<'_>,
) -> Translated {
    let (d, address, rank) = (b.destination(d)?, b.source(a)?, b.source(rank)?);
    b.each(d, (address, rank), |(address, rank): (u64, u32)| {
        map::in_block(address, rank.min(0xFF) as usize)
    });
    Ok(())
}

fn rank(b: &mut Builder<'_>, d: Operand<'_>, a: Operand<'_>) -> Translated {
    let (d, address) = (b.destination(d)?, b.source(a)?);
    b.each(d, address, |address: u64| map::rank(address) as u32);
    Ok(())
}
