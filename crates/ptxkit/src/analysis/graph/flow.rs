//! Where control can go after one instruction.

use crate::analysis::Map;
use crate::isa::Effect;
use crate::syntax::{
    Directive, Instruction, NameRef, PropertyKind, Signature, Statement, StatementKind, Symbol,
    SymbolKind,
};

/// How an instruction that ends a block passes control on, if it is executed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::analysis) enum Transfer {
    /// To one of the labels that it names.
    Branch,
    /// To one of the labels that it names, or to the next instruction: it is unknown.
    MaybeBranch,
    Return,
    /// The thread ends, or a call never comes back.
    Exit,
}

#[derive(Default)]
pub(in crate::analysis) struct Flow<'a> {
    /// By the last name of a call. Many calls can share one long list of targets.
    never_returns: Map<Symbol<'a>, bool>,
}

impl<'a> Flow<'a> {
    /// `None` if control always goes on to the next instruction.
    #[inline]
    pub fn transfer(&mut self, instruction: Instruction<'a>) -> Option<Transfer> {
        instruction
            .bound()
            .is_none_or(|it| it.may_transfer)
            .then(|| self.by_effects(instruction))?
    }

    fn by_effects(&mut self, instruction: Instruction<'a>) -> Option<Transfer> {
        instruction.bound().map_or(&[Effect::Unknown][..], |bound| bound.effects()).iter().find_map(
            |effect| match effect {
                Effect::Branch => Some(Transfer::Branch),
                Effect::Return => Some(Transfer::Return),
                Effect::Exit => Some(Transfer::Exit),
                Effect::Call => {
                    let callee = callee(instruction)?;
                    let known = self.never_returns.entry(callee);
                    known.or_insert_with(|| never_returns(callee)).then_some(Transfer::Exit)
                }
                Effect::Unknown => destinations(instruction).next().map(|_| Transfer::MaybeBranch),
                _ => None,
            },
        )
    }
}

/// The labels and `.branchtargets` lists that an instruction names.
pub(in crate::analysis) fn destinations(
    instruction: Instruction<'_>,
) -> impl Iterator<Item = Statement<'_>> {
    symbols(instruction.statement()).filter_map(|symbol| match symbol.kind() {
        SymbolKind::Label(label) => Some(label),
        SymbolKind::List(list) => {
            matches!(directive(list), Some(Directive::BranchTargets(_))).then_some(list)
        }
        _ => None,
    })
}

/// What says where a call goes: a function, a prototype, a `.calltargets` list or a table of
/// functions; or a bare pointer, in a faulty call. It is the last name outside parentheses.
pub(in crate::analysis) fn callee(call: Instruction<'_>) -> Option<Symbol<'_>> {
    call.operands().filter_map(|operand| operand.symbol()).last()
}

pub(in crate::analysis) fn symbols(
    statement: Statement<'_>,
) -> impl Iterator<Item = Symbol<'_>> + Clone {
    statement.names().filter_map(NameRef::symbol)
}

pub(in crate::analysis) fn directive(statement: Statement<'_>) -> Option<&Directive> {
    match statement.kind() {
        StatementKind::Directive(directive) => Some(directive),
        _ => None,
    }
}

fn never_returns(callee: Symbol<'_>) -> bool {
    let is_marked = |signature: &Signature| signature.property(PropertyKind::NoReturn).is_some();
    let is_marked_function = |symbol: Symbol<'_>| match symbol.kind() {
        SymbolKind::Function(function) => is_marked(function.signature()),
        _ => false,
    };
    let SymbolKind::List(list) = callee.kind() else { return is_marked_function(callee) };
    match directive(list) {
        Some(Directive::CallPrototype(signature)) => is_marked(signature),
        Some(Directive::CallTargets(_)) => {
            list.names().all(|name| name.symbol().is_some_and(is_marked_function))
        }
        _ => false,
    }
}
