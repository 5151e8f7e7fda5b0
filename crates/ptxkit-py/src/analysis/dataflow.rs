//! What flows through the registers of a function. Operands and instructions show it.

use std::sync::OnceLock;

use ptxkit::analysis::{
    Addresses, Cfg, PendingWork, Pointee, ReachingDefinitions, Storage, Uniformities, Values,
};
use ptxkit::isa::Role;
use ptxkit::syntax;
use pyo3::prelude::*;

use crate::convert::{Interned, Object, list, record};
use crate::tree::instruction::Instruction;
use crate::tree::operand::Operand;
use crate::tree::symbol::Symbol;

/// The analyses of one function, each made on first use. One is `None` if the control flow is too tangled.
pub struct Flows<'a> {
    cfg: Cfg<'a>,
    reaching: OnceLock<Option<ReachingDefinitions<'a>>>,
    uniformities: OnceLock<Option<Uniformities<'a>>>,
    values: OnceLock<Option<Values<'a>>>,
    addresses: OnceLock<Option<Addresses<'a>>>,
    pending: OnceLock<PendingWork<'a>>,
}

impl<'a> Flows<'a> {
    pub fn new(function: syntax::Function<'a>) -> Self {
        Self {
            cfg: Cfg::new(function),
            reaching: OnceLock::new(),
            uniformities: OnceLock::new(),
            values: OnceLock::new(),
            addresses: OnceLock::new(),
            pending: OnceLock::new(),
        }
    }

    fn reaching(&self) -> Option<&ReachingDefinitions<'a>> {
        self.reaching.get_or_init(|| ReachingDefinitions::new(&self.cfg)).as_ref()
    }

    pub fn addresses(&self) -> Option<&Addresses<'a>> {
        self.addresses.get_or_init(|| Addresses::new(&self.cfg)).as_ref()
    }
}

/// A register at one place in a function.
struct Site<'f, 'a> {
    flows: &'f Flows<'a>,
    instruction: syntax::Instruction<'a>,
    storage: Storage<'a>,
    is_only_written: bool,
}

/// `None` unless the operand is a register, or an address in one.
fn ask<T>(operand: &Operand, question: impl FnOnce(Site<'_, '_>) -> Option<T>) -> Option<T> {
    operand.instruction.shared().with(|indexes| {
        let (instruction, own) =
            (operand.instruction.within(indexes.module), operand.within(indexes.module));
        let storage = Storage::Register(own.register()?);
        let (flows, is_only_written) =
            (indexes.flows(instruction.function()), own.role() == Some(Role::Write));
        question(Site { flows, instruction, storage, is_only_written })
    })
}

/// Asks an analysis about the value that a site reads, or else about the one that it writes.
macro_rules! held {
    ($site:ident, $analysis:expr) => {
        if $site.is_only_written {
            $analysis.written($site.instruction, $site.storage)
        } else {
            $analysis.read($site.instruction, $site.storage)
        }
    };
}

pub fn writers(operand: &Operand) -> Option<Vec<Instruction>> {
    ask(operand, |site| {
        let reaching = site.flows.reaching().filter(|_| !site.is_only_written)?;
        let found = reaching.definitions(site.instruction, site.storage);
        Some(Instruction::all(operand.instruction.shared(), found.into_iter()))
    })
}

pub fn readers(operand: &Operand) -> Option<Vec<Instruction>> {
    operand.get().role().filter(|&role| role != Role::Read)?;
    ask(operand, |site| {
        let found = site.flows.reaching()?.uses(site.instruction, site.storage);
        Some(Instruction::all(operand.instruction.shared(), found.into_iter()))
    })
}

pub fn may_be_initial(operand: &Operand) -> Option<bool> {
    ask(operand, |site| {
        let reaching = site.flows.reaching().filter(|_| !site.is_only_written)?;
        Some(reaching.may_read_initial_value(site.instruction, site.storage))
    })
}

pub fn uniformity(operand: &Operand) -> Option<Interned> {
    let level = ask(operand, |site| {
        let all = site.flows.uniformities.get_or_init(|| Uniformities::new(&site.flows.cfg));
        held!(site, all.as_ref()?)
    });
    level.map(|level| Interned(level.as_str()))
}

pub fn known_value<'py>(py: Python<'py>, operand: &Operand) -> PyResult<Option<Object<'py>>> {
    let value = ask(operand, |site| {
        held!(site, site.flows.values.get_or_init(|| Values::new(&site.flows.cfg)).as_ref()?)
    });
    let Some(it) = value else { return Ok(None) };
    let affine =
        it.affine.map(|it| record(py, "Affine", (<(_, _, _)>::from(it.tid), it.lane, it.constant)));
    let fields = (it.bits, it.ones, it.unknown, it.min, it.max, it.constant(), affine.transpose()?);
    record(py, "KnownValue", fields).map(Some)
}

pub fn pointee<'py>(py: Python<'py>, operand: &Operand) -> PyResult<Option<Object<'py>>> {
    let found = ask(operand, |site| {
        let Pointee { variable, space, is_generic, .. } = held!(site, site.flows.addresses()?)?;
        let variable = variable.map(|symbol| Symbol::new(operand.instruction.shared(), symbol));
        Some((space.as_str(), variable, is_generic))
    });
    found.map(|fields| record(py, "Pointee", fields)).transpose()
}

pub fn pending_work<'py>(py: Python<'py>, instruction: &Instruction) -> PyResult<Vec<Object<'py>>> {
    let shared = instruction.shared();
    shared.with(|indexes| {
        let own = instruction.within(indexes.module);
        let flows = indexes.flows(own.function());
        let all = flows.pending.get_or_init(|| PendingWork::new(&flows.cfg)).before(own);
        list(
            all.iter().map(|it| {
                record(py, "Pending", (Instruction::new(shared, it.start), it.newer_groups))
            }),
        )
    })
}
