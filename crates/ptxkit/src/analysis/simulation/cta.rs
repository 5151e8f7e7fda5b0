//! The CTA that is being run, as observers see it.

use super::Access;
use super::numbers::{Number, Numbers, Table};
use super::program::{Argument, Program, Source, Step};
use super::threads::{ThreadSets, Threads};
use super::value::{Cause, Form, Pointer, Taint, Value};
use crate::isa::{Computation, Operation, SpecialRegister, Sreg, Uniformity};
use crate::syntax::{Statement, Variable};

/// What is known of the threads of a CTA.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Exact([u64; 3]),
    /// One dimension, of at most so many threads.
    AtMost(u64),
    /// One warp is run, as the least that a launch is likely to have.
    Unknown,
    /// It is a function, which any threads may call. One is run, whose index is unknown.
    Callee,
}

pub(crate) struct Cta<'c, 'a> {
    pub program: Program<'c, 'a>,
    pub shape: Shape,
    pub sets: ThreadSets,
    pub(super) numbers: Numbers,
    pub(super) registers: Vec<Value>,
    /// The threads that have not ended.
    pub live: Threads,
    /// Whether some of those would have ended, on a condition that is unknown.
    pub may_have_fewer_threads: bool,
    /// Whether some threads have skipped a barrier, so that they are no longer in step with the others.
    pub is_out_of_step: bool,
    /// Whether more threads may have arrived at a barrier than the run has counted.
    pub may_have_lost_arrivals: bool,
    /// The last branch or guard where threads diverged.
    pub last_split: Option<Step<'a>>,
    /// The number that every parameter has.
    pub input: u64,
    /// Whether that has decided a branch or a guard so far.
    pub(super) has_used_input: bool,
    indices: [Number; 4],
    /// The work that is left for what a run can do without.
    pub(super) budget: usize,
    /// Whether anything was left out for lack of that, in any run.
    pub(super) is_over_budget: bool,
}

/// The bytes of one variable that some threads access.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Footprint {
    pub threads: Threads,
    pointer: Pointer,
    number: Number,
    offset: i64,
    pub size: u64,
}

impl Shape {
    fn dimensions(self) -> [u64; 3] {
        match self {
            Self::Exact(dimensions) => dimensions,
            Self::AtMost(threads) => [threads, 1, 1],
            Self::Unknown => [32, 1, 1],
            Self::Callee => [1; 3],
        }
    }

    /// Whether the kernel says that a launch can have the threads that are run.
    pub fn is_declared(self) -> bool {
        matches!(self, Self::Exact(_) | Self::AtMost(_))
    }
}

impl Footprint {
    pub fn variable(&self) -> u32 {
        self.pointer.variable
    }
}

impl<'c, 'a> Cta<'c, 'a> {
    pub(super) fn new(program: Program<'c, 'a>, shape: Shape) -> Self {
        let [x, y, z] = shape.dimensions();
        let (mut numbers, threads) = (Numbers::default(), 0..x * y * z);
        let indices = [(1, x), (x, y), (x * y, z), (1, 32)]
            .map(|(step, size)| numbers.each(threads.clone().map(|it| it / step % size)));
        Self {
            program,
            shape,
            sets: ThreadSets::new(threads.end as usize),
            numbers,
            registers: Vec::new(),
            live: Threads::ALL,
            may_have_fewer_threads: false,
            is_out_of_step: false,
            may_have_lost_arrivals: false,
            last_split: None,
            input: 0,
            has_used_input: false,
            indices,
            budget: 0,
            is_over_budget: false,
        }
    }

    pub fn variable(&self, pointer: Pointer) -> &'a Variable {
        self.program.variables[pointer.variable as usize].variable
    }

    pub fn name(&self, footprint: &Footprint) -> &'a str {
        self.variable(footprint.pointer).name.as_str()
    }

    pub fn statement(&self, index: u32) -> Option<Statement<'a>> {
        self.program.cfg.function().statement_at(index as usize)
    }

    /// Takes work from the budget.
    pub(super) fn charge(&mut self, steps: usize) {
        let used = steps + std::mem::take(&mut self.numbers.work) / 16;
        self.budget = self.budget.saturating_sub(used);
    }

    /// The same for work that is left out if there is not enough. It returns whether there was.
    pub fn spend(&mut self, steps: usize) -> bool {
        self.charge(steps);
        self.is_over_budget |= self.budget == 0;
        self.budget > 0
    }

    #[inline(always)]
    pub fn read(&mut self, step: &Step<'a>, argument: Argument) -> Value {
        let mut value = self.read_base(step, argument);
        if argument.offset != 0 {
            let operands = [
                value.number,
                Number::Same(argument.offset as u64),
                Number::Same(0),
                Number::Same(0),
            ];
            value.number = self.numbers.compute(Computation::new(Operation::Add, 64), operands);
        }
        value
    }

    /// Without the offset.
    #[inline(always)]
    pub(super) fn read_base(&mut self, step: &Step<'a>, argument: Argument) -> Value {
        let mut value = match argument.source {
            _ if argument.is_opaque => return Value::unknown(Taint::VARYING),
            Source::Register(register) => self.registers[register as usize],
            Source::Constant(number) => Value::constant(number),
            Source::Variable(variable) => Value::address(variable, step.statement()),
            Source::Special(register, element) => self.special(register, element.into()),
            Source::Other => Value::UNKNOWN,
        };
        if let (Source::Register(register), Cause::Unread) =
            (argument.source, value.uninitialized.cause)
        {
            value.uninitialized.cause = Cause::Register { statement: step.statement(), register };
        }
        if argument.is_inverted {
            value.number =
                self.numbers.compute(Computation::new(Operation::Not, 1), [value.number; 4]);
        }
        value
    }

    /// The operand at `position`.
    pub fn operand(&mut self, step: &Step<'a>, position: Option<usize>) -> Option<Value> {
        self.program.argument(step, position).map(|argument| self.read(step, argument))
    }

    #[inline(never)]
    fn special(&mut self, register: SpecialRegister, element: usize) -> Value {
        let lanes = |this: &mut Self, mask: fn(u32) -> u32| {
            this.numbers.each((0..this.sets.count as u32).map(|it| mask(1 << (it % 32)).into()))
        };
        let assumed = if self.shape.is_declared() { Taint::default() } else { Taint::INPUT };
        match register.id() {
            _ if self.shape == Shape::Callee || element > 2 => {
                Value::unknown(if register.uniformity() > Uniformity::Cta {
                    Taint::VARYING
                } else {
                    Taint::default()
                })
            }
            Sreg::Tid => Value::of(self.indices[element], Taint::VARYING),
            Sreg::Laneid => Value::of(self.indices[3], Taint::VARYING),
            Sreg::LanemaskEq => Value::of(lanes(self, |own| own), Taint::VARYING),
            Sreg::LanemaskLt => Value::of(lanes(self, |own| own - 1), Taint::VARYING),
            Sreg::LanemaskLe => Value::of(lanes(self, |own| own | (own - 1)), Taint::VARYING),
            Sreg::LanemaskGt => Value::of(lanes(self, |own| !(own | (own - 1))), Taint::VARYING),
            Sreg::LanemaskGe => Value::of(lanes(self, |own| !(own - 1)), Taint::VARYING),
            Sreg::Ntid => Value::of(Number::Same(self.shape.dimensions()[element]), assumed),
            Sreg::Ctaid => Value::of(Number::Same(0), Taint::INPUT),
            Sreg::Nctaid => Value::of(Number::Same(1), Taint::INPUT),
            _ => Value::unknown(if register.uniformity() > Uniformity::Cta {
                Taint::VARYING
            } else {
                Taint::default()
            }),
        }
    }

    /// The number of each thread, if all of `threads` know theirs.
    pub fn table(&mut self, value: &Value, threads: Threads) -> Option<Table> {
        self.sets.covers(value.known, threads).then(|| self.numbers.table(value.number, &self.sets))
    }

    /// Those of `threads` that a predicate holds for, if all know it.
    pub(super) fn holding(&mut self, predicate: &Value, threads: Threads) -> Option<Threads> {
        Some(match self.table(predicate, threads)? {
            Table::Same(number) if number & 1 == 0 => Threads::NONE,
            Table::Same(_) => threads,
            Table::Each(numbers) => {
                let holding = self.sets.of(|thread| numbers[thread] & 1 == 1);
                self.sets.and(holding, threads)
            }
        })
    }

    /// `None` unless the address points into a variable, at a place that no input decides.
    pub fn footprint(&mut self, access: &Access<'_>, threads: Threads) -> Option<Footprint> {
        let Value { pointer, number, known, taint, .. } = access.address;
        let is_known =
            pointer.is_address() && !taint.has(Taint::INPUT) && self.sets.covers(known, threads);
        is_known.then(|| Footprint {
            threads,
            pointer,
            number,
            offset: access.offset,
            size: access.size.unwrap_or(1),
        })
    }

    /// The first bytes that a descriptor points to, if it holds an address in a field of its low bits.
    pub fn described(
        &mut self,
        descriptor: &Value,
        threads: Threads,
        shift: u32,
        bits: u32,
    ) -> Option<Footprint> {
        let pointer = Some(descriptor.pointer)
            .filter(|it| it.form == Form::Encoded && !descriptor.taint.has(Taint::INPUT))?;
        let thread = self.sets.members(threads).next()?;
        let offset = (self.table(descriptor, threads)?.of(thread) % (1 << bits)) << shift;
        Some(Footprint {
            threads,
            pointer,
            number: Number::Same(pointer.base()),
            offset: offset as i64,
            size: 1 << shift,
        })
    }

    /// Each thread, and where in the variable its bytes start.
    pub fn offsets(
        &mut self,
        footprint: &Footprint,
    ) -> impl Iterator<Item = (usize, i64)> + Clone + use<> {
        let (table, Footprint { pointer, offset, .. }) =
            (self.numbers.table(footprint.number, &self.sets), *footprint);
        self.numbers.work += self.sets.count;
        self.sets.members(footprint.threads).map(move |thread| {
            (thread, pointer.offset(table.of(thread).wrapping_add(offset as u64)))
        })
    }

    /// Where the lowest and the highest bytes start, counting threads that take no part, and the bits in
    /// which the addresses of any two threads differ.
    fn extremes(&mut self, footprint: &Footprint) -> (i64, i64, u64) {
        let (lowest, highest, differing) = self.numbers.extremes(footprint.number, &self.sets);
        let offset = |address: i32| {
            footprint.pointer.offset(address as u64).saturating_add(footprint.offset)
        };
        (offset(lowest), offset(highest), differing)
    }

    /// A quick test that holds only if all its bytes are among the first `size`.
    pub fn is_within(&mut self, footprint: &Footprint, size: i64) -> bool {
        let (lowest, highest, _) = self.extremes(footprint);
        lowest >= 0 && highest.saturating_add_unsigned(footprint.size) <= size
    }

    /// What the address of each thread leaves when it is divided by `align`, if that is the same for all.
    pub fn common_remainder(&mut self, address: &Value, offset: i64, align: u64) -> Option<u64> {
        let (lowest, _, differing) = self.numbers.extremes(address.number, &self.sets);
        (differing % align == 0).then(|| (lowest as u64).wrapping_add(offset as u64) % align)
    }

    /// A thread of each whose bytes overlap and whom `counts` accepts, and an offset where they do.
    /// Once the budget is spent it finds none.
    pub fn overlap(
        &mut self,
        a: &Footprint,
        b: &Footprint,
        counts: impl Fn(usize, usize) -> bool,
    ) -> Option<(usize, usize, i64)> {
        // Many threads can share an address, and a few of them show all that there is to see.
        const MAX_TRIES: usize = 34;
        if a.variable() != b.variable() || !self.spend(1) {
            return None;
        }
        let ((a_lowest, a_highest, _), (b_lowest, b_highest, _)) =
            (self.extremes(a), self.extremes(b));
        if a_highest.saturating_add_unsigned(a.size) <= b_lowest
            || b_highest.saturating_add_unsigned(b.size) <= a_lowest
        {
            return None;
        }
        self.charge(self.sets.count / 2);
        let mut starts: Vec<(i64, usize)> =
            self.offsets(a).map(|(thread, start)| (start, thread)).collect();
        starts.sort_unstable();
        let (a_size, b_size) = (a.size.min(1 << 32) as i64, b.size.min(1 << 32) as i64);
        self.offsets(b).find_map(|(second, start)| {
            let near =
                starts[starts.partition_point(|&(other, _)| other + a_size <= start)..].iter();
            let mut near = near.take_while(|&&(other, _)| other < start + b_size).take(MAX_TRIES);
            near.find(|&&(_, first)| counts(first, second))
                .map(|&(other, first)| (first, second, other.max(start)))
        })
    }

    /// What the launch must be for a finding to happen, as a note.
    pub fn launch(&self) -> Option<String> {
        let threads = (!matches!(self.shape, Shape::Exact(_) | Shape::Callee))
            .then(|| format!("a CTA has {} threads", self.sets.count));
        let input = self
            .has_used_input
            .then(|| format!("the parameters that decide it are {}", self.input));
        let conditions: Vec<String> = threads.into_iter().chain(input).collect();
        (!conditions.is_empty())
            .then(|| format!("this happens, for example, when {}", conditions.join(" and ")))
    }
}
