//! Special registers.

use ptxkit::isa::{SpecialRegister, Sreg, Uniformity};
use ptxkit::resolve::Component;

use crate::code::{Constant, Features, Refusal, Role};
use crate::execute::Context;
use crate::lanes::{LANES, Register, per_lane};
use crate::memory::map::{RESERVED_SHARED, RESERVED_SHARED_BYTES};
use crate::translate::{Builder, Place, Translated};
use crate::values::{Format, Word};

/// What the clock counts for being read.
const TICKS_PER_READ: u64 = 16;

pub fn bits(sreg: Sreg) -> u32 {
    SpecialRegister::of(sreg).map_or(64, |register| register.ty().bits())
}

pub fn read(b: &mut Builder<'_>, d: Place, sreg: Sreg, component: Option<Component>) -> Translated {
    let axis = component.map_or(0, |component| component as usize);
    let gpu = b.scope.program.gpu;
    note_feature(&mut b.features, sreg, axis);
    let constant = |b: &mut Builder<'_>, value: u32| b.copy(d, Place::constant(value.into()));
    let in_block =
        |b: &mut Builder<'_>, address| b.copy(d, Place::Constant(Constant::InBlock(address)));
    match sreg {
        _ if axis == Component::W as usize => constant(b, 0),
        Sreg::Tid => by_lane(b, d, move |it| it.worker.grid.thread_ids[it.warp][axis].0),
        Sreg::Laneid => of_lane(b, d, |lane| lane),
        Sreg::LanemaskEq => of_lane(b, d, |lane| 1 << lane),
        Sreg::LanemaskLt => of_lane(b, d, |lane| !(u32::MAX << lane)),
        Sreg::LanemaskLe => of_lane(b, d, |lane| u32::MAX >> (31 - lane)),
        Sreg::LanemaskGe => of_lane(b, d, |lane| u32::MAX << lane),
        Sreg::LanemaskGt => of_lane(b, d, |lane| !(u32::MAX >> (31 - lane))),
        Sreg::Warpid => uniform(b, d, |it| it.warp as u32),
        Sreg::Ntid => uniform(b, d, move |it| it.worker.grid.launch.block.0[axis]),
        Sreg::Ctaid => uniform(b, d, move |it| it.block.position.0[axis]),
        Sreg::Nctaid => uniform(b, d, move |it| it.worker.grid.size.0[axis]),
        Sreg::Clusterid => {
            uniform(b, d, move |it| it.block.position.0[axis] / it.worker.grid.cluster.0[axis])
        }
        Sreg::Nclusterid => uniform(b, d, move |it| it.worker.grid.clusters().0[axis]),
        Sreg::ClusterCtaid => {
            uniform(b, d, move |it| it.block.position.0[axis] % it.worker.grid.cluster.0[axis])
        }
        Sreg::ClusterNctaid => uniform(b, d, move |it| it.worker.grid.cluster.0[axis]),
        Sreg::ClusterCtarank => uniform(b, d, |it| it.block.rank as u32),
        Sreg::ClusterNctarank => uniform(b, d, |it| it.worker.grid.cluster_size as u32),
        Sreg::IsExplicitCluster => {
            let number = b.temporary(32);
            uniform(b, number, |it| it.worker.grid.is_cluster_explicit.into());
            b.each(d, number, |number: u32| number != 0);
        }
        Sreg::Smid => {
            uniform(b, d, move |it| (it.block.index % u64::from(gpu.multiprocessors())) as u32)
        }
        Sreg::Nsmid => constant(b, gpu.multiprocessors()),
        Sreg::Nwarpid => constant(b, gpu.target().limits().threads_per_sm / LANES as u32),
        Sreg::Gridid => wide(b, d, |it| it.worker.grid.number),
        Sreg::Clock | Sreg::GlobaltimerLo => uniform(b, d, |it| clock(it) as u32),
        Sreg::ClockHi | Sreg::GlobaltimerHi => uniform(b, d, |it| (clock(it) >> 32) as u32),
        Sreg::Clock64 | Sreg::Globaltimer => wide(b, d, clock),
        Sreg::Envreg(1) => uniform(b, d, |it| (it.worker.grid.workspace >> 32) as u32),
        Sreg::Envreg(2) => uniform(b, d, |it| it.worker.grid.workspace as u32),
        Sreg::Envreg(_) | Sreg::Pm(_) | Sreg::Pm64(_) | Sreg::CurrentGraphExec => constant(b, 0),
        Sreg::DynamicSmemSize => uniform(b, d, |it| it.worker.grid.launch.shared_bytes as u32),
        Sreg::TotalSmemSize => uniform(b, d, total_shared_bytes),
        Sreg::AggrSmemSize => uniform(b, d, |it| total_shared_bytes(it) + RESERVED_SHARED_BYTES),
        Sreg::ReservedSmemOffsetBegin | Sreg::ReservedSmemOffset(_) => in_block(b, RESERVED_SHARED),
        Sreg::ReservedSmemOffsetEnd | Sreg::ReservedSmemOffsetCap => {
            in_block(b, RESERVED_SHARED + RESERVED_SHARED_BYTES)
        }
        _ => return Err(Refusal::new("the machine has no value for this special register")),
    }
    Ok(())
}

fn note_feature(features: &mut Features, sreg: Sreg, axis: usize) {
    use Sreg::*;
    let (own, is_by_thread) =
        (1 << axis & 7, |it: SpecialRegister| it.uniformity() == Uniformity::Thread);
    match sreg {
        Tid => features.thread_axes |= own,
        Ctaid | Clusterid => features.block_axes |= own,
        ClusterCtaid | ClusterNctaid | ClusterCtarank | ClusterNctarank => {
            features.reads_cluster = true
        }
        Envreg(_) => features.reads_workspace = true,
        _ if sreg == Warpid
            || SpecialRegister::of(sreg)
                .is_some_and(|it| is_by_thread(it) && !it.is_volatile()) =>
        {
            features.thread_axes |= 1
        }
        _ => {}
    }
}

/// In whole units of allocation.
fn total_shared_bytes(context: &mut Context<'_, '_>) -> u32 {
    let unit = if context.worker.grid.program.gpu.target().number() < 80 { 256 } else { 128 };
    (context.worker.grid.shared_bytes as u32 - RESERVED_SHARED_BYTES).next_multiple_of(unit)
}

/// It follows the work of the block and not the host's time, so that a run can be repeated.
fn clock(context: &mut Context<'_, '_>) -> u64 {
    context.polls.saw(0, false);
    context.block.clock += TICKS_PER_READ;
    context.block.seen_clock = context.block.clock;
    context.block.clock
}

fn by_lane(
    b: &mut Builder<'_>,
    d: Place,
    values: impl Fn(&mut Context<'_, '_>) -> [u32; LANES] + Send + Sync + 'static,
) {
    let (cpu, slot) = (b.cpu, b.output(d, Format::unsigned(32)));
    b.effect(Role::Produces, move |context| {
        cpu.run(
            #[inline(always)]
            || {
                let values = values(context);
                Word::write(context.registers, slot, context.mask, &values);
            },
        );
        Ok(())
    });
}

fn of_lane(b: &mut Builder<'_>, d: Place, value: fn(u32) -> u32) {
    let values = per_lane(|lane| value(lane as u32));
    let slot = b.output(d, Format::unsigned(32));
    b.compute(&[Register { slot, bits: 32 }], &[], move |registers, mask| {
        Word::write(registers, slot, mask, &values)
    });
}

fn uniform(
    b: &mut Builder<'_>,
    d: Place,
    value: impl Fn(&mut Context<'_, '_>) -> u32 + Send + Sync + 'static,
) {
    by_lane(b, d, move |context| [value(context); LANES]);
}

fn wide(b: &mut Builder<'_>, d: Place, value: fn(&mut Context<'_, '_>) -> u64) {
    let slot = b.output(d, Format::unsigned(64));
    b.effect(Role::Produces, move |context| {
        let values = [value(context); LANES];
        Word::write(context.registers, slot, context.mask, &values);
        Ok(())
    });
}
