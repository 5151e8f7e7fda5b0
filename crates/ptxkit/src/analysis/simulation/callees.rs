//! What a caller needs to know of the functions that it calls.

use ptxkit_isa::Space;

use crate::analysis::{CallGraph, Map};
use crate::isa::{Effect, Operation, Operations};
use crate::syntax::{Function, Instruction, OperandKind, SymbolKind};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Callee {
    /// All that it or its own callees may do.
    pub operations: Operations,
    /// Whether it may end the thread instead of returning.
    pub may_end: bool,
    /// Whether every call waits at barrier 0 for the whole CTA.
    pub always_waits: bool,
    /// A bit for each of the first bytes of its result that it may store.
    pub stored_bytes: u64,
}

const UNSEEN: Callee = Callee {
    operations: Operations::ALL,
    may_end: true,
    always_waits: false,
    stored_bytes: u64::MAX,
};

pub(crate) struct Callees<'a>(Map<&'a str, Callee>);

impl<'a> Callees<'a> {
    pub fn new(calls: &CallGraph<'a>) -> Self {
        let own = |function: Function<'a>| match function.has_body()
            && !calls.has_unknown_callees(function)
        {
            _ if function.is_kernel() => (Operations::default(), false),
            true => function.instructions().filter_map(Instruction::bound).fold(
                Default::default(),
                |(mut all, may_end): (Operations, bool), bound| {
                    all |= bound.operations;
                    (all, may_end || bound.effects().contains(&Effect::Exit))
                },
            ),
            false if crate::analysis::is_system_call(function.name()) => {
                (Operations::default(), function.name().contains("assert"))
            }
            false => (Operations::ALL, true),
        };
        let summaries = calls.summarize(own, |all, more| {
            all.0 |= more.0;
            all.1 |= more.1;
        });
        let functions =
            calls.nodes.iter().filter_map(|node| node.function).filter(|it| !it.is_kernel());
        let callees = functions.filter_map(|function| {
            let &(operations, may_end) = summaries.of(function)?;
            Some((
                function.name(),
                Callee {
                    operations,
                    may_end,
                    always_waits: always_waits(function),
                    stored_bytes: stored_bytes(function),
                },
            ))
        });
        Self(callees.collect())
    }

    pub fn of(&self, call: Instruction<'_>) -> Callee {
        let callee = call.field(ptxkit_isa::OperandName::Callee).and_then(|callee| callee.symbol());
        let function = callee.filter(|it| matches!(it.kind(), SymbolKind::Function(_)));
        function.and_then(|it| self.0.get(it.name())).copied().unwrap_or(UNSEEN)
    }
}

/// Its one barrier stands before any branch.
fn always_waits(function: Function<'_>) -> bool {
    let mut barriers = function.instructions().filter(|it| it.effects().contains(&Effect::Barrier));
    let Some((barrier, None)) = barriers.next().map(|first| (first, barriers.next())) else {
        return false;
    };
    let is_plain = |it: Instruction<'_>| {
        !it.effects()
            .iter()
            .any(|it| matches!(it, Effect::Branch | Effect::Return | Effect::Exit | Effect::Call))
    };
    barrier.operation() == Some(Operation::BlockBarrier)
        && barrier.does(Operation::Aligned)
        && barrier.guard().is_none()
        && barrier.operands().map(|it| it.integer()).eq([Some(0)])
        && function.instructions().take_while(|it| it.span() < barrier.span()).all(is_plain)
}

fn stored_bytes(function: Function<'_>) -> u64 {
    let names = function.other_names().filter(|name| {
        name.symbol().is_some_and(
            |it| matches!(it.kind(), SymbolKind::Result(it) if it.space == Space::Param),
        )
    });
    let stored = names.map(|name| {
        let access = name.statement().instruction()?.accesses().next()?;
        let OperandKind::Address(address) = access.address?.kind() else { return None };
        Some(
            crate::isa::mask(access.size?.min(64) as u8)
                .unbounded_shl(address.offset.try_into().ok()?),
        )
    });
    // A function that stores nothing is reported itself.
    Some(stored.fold(0, |all, bytes| all | bytes.unwrap_or(u64::MAX)))
        .filter(|&all| all != 0)
        .unwrap_or(u64::MAX)
}
