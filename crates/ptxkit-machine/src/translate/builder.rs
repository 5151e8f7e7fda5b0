//! Emits the ops of one instruction.

use smallvec::{Array, SmallVec};

use super::loads::Loads;
use super::operands::Places;
use super::registers::Registers;
use super::scope::Scope;
use crate::code::{Compute, Constant, Features, Flow, Op, Refusal, Role, Site};
use crate::execute::{Context, Fault};
use crate::lanes::{Mask, Register, Row, Shape, Slot, lanes};
use crate::simd::Cpu;
use crate::undefined::Spread;
use crate::values::{Format, Values};

pub type Translated<T = ()> = Result<T, Refusal>;

/// Where an operand's value is, or goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Register(Register),
    Constant(Constant),
    Sink,
}

impl Place {
    pub const fn constant(bits: u64) -> Self {
        Self::Constant(Constant::Bits(bits))
    }

    /// Its value, if that is known now.
    pub fn known(self) -> Option<u64> {
        match self {
            Self::Constant(Constant::Bits(bits)) => Some(bits),
            _ => None,
        }
    }

    /// The low and the high 64 bits of a `.b128`.
    pub fn halves(self) -> [Self; 2] {
        match self {
            Self::Register(Register { slot, bits: 128 }) => {
                [slot, Slot(slot.0 + 2)].map(|slot| Self::Register(Register { slot, bits: 64 }))
            }
            Self::Sink => [self; 2],
            _ => [self, Self::constant(0)],
        }
    }
}

/// Emits the ops of one instruction at a time.
///
/// The guard is dealt with outside. A source that is wider than the type it is read as is truncated,
/// and a narrower one gets zeros. A result is truncated to its register, or extended as its type is
/// signed or not. An op reads all its sources before it writes, but a later op of the same
/// instruction sees what it wrote.
pub struct Builder<'a> {
    pub scope: Scope<'a>,
    pub(super) registers: Registers,
    pub(super) ops: Vec<Op>,
    pub(super) flows: Vec<Flow>,
    /// Of the instruction that is being translated.
    pub(super) site: Site,
    pub(super) spread: Spread,
    pub(super) is_guarded: bool,
    /// What it has been given to read so far, and what its next op is to write.
    pub(super) reads: SmallVec<[Register; 3]>,
    pub(super) writes: SmallVec<[Register; 2]>,
    pub loads: Loads<'a>,
    /// Results that still have to be brought to the width of their registers.
    pub(super) resizes: Vec<(Register, Slot, Format)>,
    pub cpu: Cpu,
    pub features: Features,
}

impl<'a> Builder<'a> {
    pub(super) fn new(scope: Scope<'a>, registers: Registers, loads: Loads<'a>) -> Self {
        let statements = scope.function.statements().len();
        Self {
            site: scope.function.signature().name.span().start() as Site,
            scope,
            registers,
            ops: Vec::with_capacity(statements),
            flows: Vec::with_capacity(statements),
            spread: Spread::Copy,
            is_guarded: false,
            reads: SmallVec::new(),
            writes: SmallVec::new(),
            loads,
            resizes: Vec::new(),
            cpu: Cpu::detect(),
            features: Features::default(),
        }
    }

    /// A register that lasts until the end of the instruction.
    pub fn temporary(&mut self, bits: u32) -> Place {
        Place::Register(self.registers.temporary(bits))
    }

    /// The site of the instruction, if it has a guard.
    pub fn guarded_site(&self) -> Option<Site> {
        self.is_guarded.then_some(self.site)
    }

    /// The flag of `add.cc` and its kin, as a predicate.
    pub fn carry(&self) -> Place {
        Place::Register(self.registers.carry())
    }

    /// Computes all 32 lanes at once, so `operation` also meets the stale values of inactive lanes,
    /// and must not panic on them. It is compiled for each kind of CPU, which takes time.
    pub fn map<I: Values, O: Values>(
        &mut self,
        results: O::Each<Place>,
        sources: I::Each<Place>,
        operation: impl Fn(I) -> O + Send + Sync + 'static,
    ) {
        let sources = I::convert(sources, |place, format| self.input(place, format.bits));
        let results = O::convert(results, |place, format| self.output(place, format));
        self.map_slots(results, sources, operation);
    }

    pub(super) fn map_slots<I: Values, O: Values>(
        &mut self,
        results: O::Each<Slot>,
        sources: I::Each<Slot>,
        operation: impl Fn(I) -> O + Send + Sync + 'static,
    ) {
        let (cpu, state) = (self.cpu, (results, sources, operation));
        let (mut reads, mut writes) = (SmallVec::<[_; 5]>::new(), SmallVec::<[_; 2]>::new());
        I::convert(sources, |slot, format| reads.push(Register { slot, bits: format.bits }));
        O::convert(results, |slot, format| writes.push(Register { slot, bits: format.bits }));
        self.compute(&writes, &reads, move |registers, mask| {
            let state = &state;
            cpu.run(
                #[inline(always)]
                move || {
                    let (results, sources, operation) = state;
                    let sources = I::read(registers, *sources);
                    let values = O::collect(
                        #[inline(always)]
                        |lane| operation(I::lane(&sources, lane)),
                    );
                    O::write(registers, *results, mask, &values);
                },
            );
        });
    }

    /// Computes the active lanes one by one. It is slower than [`map`](Self::map), and quick to compile.
    pub fn each<I: Values, O: Values>(
        &mut self,
        results: O::Each<Place>,
        sources: I::Each<Place>,
        operation: impl Fn(I) -> O + Send + Sync + 'static,
    ) {
        let (mut all_results, mut all_sources) = (Places::new(), Places::new());
        O::convert(results, |place, _| all_results.push(place));
        I::convert(sources, |place, _| all_sources.push(place));
        self.each_of(
            &all_results,
            &all_sources,
            Box::new(move |results, sources| operation(I::from_slice(sources)).to_slice(results)),
        );
    }

    /// As [`each`](Self::each), for any number of operands of up to 64 bits. `operation` gets the results, then the sources.
    pub fn each_of(&mut self, results: &[Place], sources: &[Place], operation: Box<OnLane>) {
        let sources: Vec<_> = sources.iter().map(|&place| self.readable(place)).collect();
        let results: Vec<_> = results.iter().map(|&place| self.writable(place)).collect();
        self.compute(&results.clone(), &sources.clone(), move |registers, mask| {
            let mut bits = SmallVec::<[u64; 12]>::from_elem(0, results.len() + sources.len());
            let (result_bits, source_bits) = bits.split_at_mut(results.len());
            for lane in lanes(mask) {
                for (bits, source) in source_bits.iter_mut().zip(&sources) {
                    *bits = source.get(registers, lane);
                }
                operation(result_bits, source_bits);
                for (bits, result) in result_bits.iter().zip(&results) {
                    result.set(registers, lane, *bits);
                }
            }
        });
    }

    /// Copies a value of up to 128 bits.
    pub fn copy(&mut self, to: Place, from: Place) {
        let Place::Register(register) = to else { return };
        match register.shape() {
            Shape::Predicate => {
                let from = self.input(from, 1);
                self.compute(&[register], &[Register::predicate(from)], move |registers, mask| {
                    register.slot.set_mask(registers, mask, from.mask(registers));
                });
            }
            Shape::Narrow if register.bits == 16 => self.map(to, from, |value: u16| value),
            Shape::Narrow => self.map(to, from, |value: u32| value),
            Shape::Wide => self.map(to, from, |value: u64| value),
            Shape::Pair => {
                for (to, from) in to.halves().into_iter().zip(from.halves()) {
                    self.copy(to, from);
                }
            }
        }
    }

    /// Copies a value of a format, which has zeros above it, to a register that may be wider.
    pub fn extend(&mut self, to: Place, from: Place, format: Format) {
        if let Place::Register(to) = to {
            let from = self.input(from, format.bits);
            self.resize(to, from, format);
        }
    }

    /// Emits an op on slots that [`input`](Self::input) and [`output`](Self::output) gave.
    pub fn compute(
        &mut self,
        results: &[Register],
        sources: &[Register],
        compute: impl Fn(&mut [Row], Mask) + Send + Sync + 'static,
    ) {
        self.boxed_compute(results, sources, Box::new(compute));
    }

    fn boxed_compute(&mut self, results: &[Register], sources: &[Register], compute: Compute) {
        self.writes.retain(|it| results.iter().all(|result| result.slot != it.slot));
        let (site, role) = (self.site, Role::Computes(self.spread));
        let (reads, writes) = (copied(sources), copied(results));
        self.push(Op::Compute(compute), Flow { site, role, reads, writes });
    }

    /// The same for one that reaches past the registers.
    pub fn effect(
        &mut self,
        role: Role,
        effect: impl Fn(&mut Context<'_, '_>) -> Result<(), Fault> + Send + Sync + 'static,
    ) {
        self.emit_as(role, Op::Effect(Box::new(effect)));
    }

    /// Lets the later ops of the instruction run only with all 32 lanes. Lanes that never come are a failure.
    pub fn converge(&mut self) {
        self.emit_as(Role::Produces, Op::Converge);
    }

    /// An effect that has its site even without checks, for a failure that comes later.
    pub fn located_effect(
        &mut self,
        role: Role,
        effect: impl Fn(&mut Context<'_, '_>) -> Result<(), Fault> + Send + Sync + 'static,
    ) {
        let site = self.site;
        self.effect(role, move |context| {
            context.site = if context.worker.has_checks() { context.site } else { site };
            effect(context)
        });
    }

    /// One that issues asynchronous work. All its operands must be defined.
    pub fn asynchronous(
        &mut self,
        effect: impl Fn(&mut Context<'_, '_>) -> Result<(), Fault> + Send + Sync + 'static,
    ) {
        self.features.is_asynchronous = true;
        self.located_effect(Role::Decides, effect);
    }

    pub fn emit(&mut self, op: Op) {
        self.emit_as(Role::Decides, op);
    }

    fn emit_as(&mut self, role: Role, op: Op) {
        let reads =
            if role == Role::Produces { SmallVec::new() } else { std::mem::take(&mut self.reads) };
        let flow = Flow { site: self.site, role, reads, writes: std::mem::take(&mut self.writes) };
        self.push(op, flow);
    }

    #[inline(always)]
    fn push(&mut self, op: Op, flow: Flow) {
        self.ops.push(op);
        self.flows.push(flow);
        if !self.resizes.is_empty() {
            self.resize_results();
        }
    }

    fn resize_results(&mut self) {
        for (to, from, format) in std::mem::take(&mut self.resizes) {
            self.resize(to, from, format);
        }
    }

    /// Drops what an instruction emitted before it was refused.
    pub(super) fn discard_from(&mut self, first: usize) {
        self.ops.truncate(first);
        self.flows.truncate(first);
        self.writes.clear();
        self.resizes.clear();
    }
}

/// For so few, a loop is quicker than a call of `memcpy`.
#[inline(always)]
fn copied<const N: usize>(registers: &[Register]) -> SmallVec<[Register; N]>
where
    [Register; N]: Array<Item = Register>,
{
    match registers.first() {
        Some(&first) if registers.len() <= N => {
            let padded = std::array::from_fn(|at| registers.get(at).copied().unwrap_or(first));
            SmallVec::from_buf_and_len(padded, registers.len())
        }
        _ => SmallVec::from_slice(registers),
    }
}

/// Computes the results of one lane from its sources.
pub type OnLane = dyn Fn(&mut [u64], &[u64]) + Send + Sync;
