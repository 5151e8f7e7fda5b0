//! What inlining needs to know of a callee. It is worked out once for all its calls.

use foldhash::{HashMap, HashSet};

use super::obstacle::Obstacle;
use super::slot::Transfer;
use crate::diagnostic::wording::quote;
use crate::edit::EditErrorKind::{ChangesMeaning, InvalidArgument};
use crate::inst::Inst;
use crate::isa::Operation;
use crate::modifier::Space;
use crate::resolve::CallSite;
use crate::syntax::{
    Function, Instruction, NameRef, Statement, StatementKind, Symbol, SymbolKind, Variable,
};

/// A function whose body would do the same if it were copied.
pub(super) struct Inlinable<'a> {
    pub function: Function<'a>,
    /// For each parameter and result in `.param` that it names.
    pub uses: HashMap<Symbol<'a>, Uses<'a>>,
    /// The first use of each name that it does not declare.
    pub outside: Vec<NameRef<'a>>,
}

#[derive(Default)]
pub(super) struct Uses<'a> {
    pub accesses: Vec<Instruction<'a>>,
    pub is_address_taken: bool,
}

impl<'a> Inlinable<'a> {
    pub fn new(function: Function<'a>) -> Result<Self, Obstacle> {
        let name = quote(function.name());
        if !function.has_body() || function.is_kernel() {
            let reason = format!("the module has no `.func` {name} with a body");
            return Err(Obstacle::new(InvalidArgument, reason));
        }
        let is_unread = |it: &Statement<'_>| match it.kind() {
            StatementKind::Instruction(instruction) => instruction.form().is_none(),
            kind => matches!(kind, StatementKind::Invalid(_)),
        };
        if let Some(unread) = function.statements().find(is_unread) {
            let reason = format!("{name} has a statement that ptxkit does not know");
            return Err(Obstacle::new(InvalidArgument, reason).at(unread.span()));
        }
        let is_own = |space| matches!(space, Space::Reg | Space::Local | Space::Param);
        if let Some(it) =
            function.variables().find(|it| !is_own(it.space) && !it.is_unsized_extern())
        {
            let reason = format!(
                "all calls of {name} share {}, but each copy would have its own; it is declared",
                quote(it.name.as_str())
            );
            return Err(Obstacle::new(ChangesMeaning, reason).at(it.name.span()));
        }
        let mut seen = HashSet::default();
        let outside = function.statements().flat_map(Statement::names).filter(|name| {
            name.symbol().is_none_or(|it| it.function().is_none()) && seen.insert(name.as_str())
        });
        Ok(Self { function, uses: uses_of_formals(function)?, outside: outside.collect() })
    }

    /// Refuses a call that does not have one operand for each parameter and result.
    pub fn check_call(&self, site: CallSite<'_>) -> Result<(), Obstacle> {
        let signature = self.function.signature();
        let is_open = signature.params.last().is_some_and(Variable::is_open_array);
        let missing = signature.params.len().checked_sub(site.arguments().count());
        if site.results().count() != signature.results.len()
            || missing.is_none_or(|missing| missing > usize::from(is_open))
            || signature.params.iter().chain(&signature.results).any(|it| it.count.is_some())
        {
            let reason = format!("the call does not match {}", quote(self.function.name()));
            return Err(Obstacle::new(InvalidArgument, reason));
        }
        Ok(())
    }
}

fn uses_of_formals(function: Function<'_>) -> Result<HashMap<Symbol<'_>, Uses<'_>>, Obstacle> {
    let is_formal = |symbol: &Symbol<'_>| match symbol.kind() {
        SymbolKind::Param(it) | SymbolKind::Result(it) => it.space == Space::Param,
        _ => false,
    };
    let mut all = HashMap::<_, Uses<'_>>::default();
    for instruction in function.instructions() {
        let refuse = |what: &str| {
            let reason = format!("{} {what}", quote(function.name()));
            Err(Obstacle::new(ChangesMeaning, reason).at(instruction.span()))
        };
        if reaches_params_through_register(instruction) {
            return refuse("reaches `.param` memory through a register");
        }
        let mut symbols = instruction.statement().names().filter_map(|name| name.symbol());
        let Some(formal) = symbols.find(is_formal) else { continue };
        let uses = all.entry(formal).or_default();
        match Transfer::of_access(instruction, &|_| String::new()) {
            Some((base, _)) if base.symbol() == Some(formal) => uses.accesses.push(instruction),
            _ if instruction.does(Operation::Move) => uses.is_address_taken = true,
            _ => return refuse("uses a parameter in a way that a variable does not allow"),
        }
    }
    Ok(all)
}

/// In a `.func` such an address is one of its own parameters, and in a kernel one of the kernel's.
fn reaches_params_through_register(instruction: Instruction<'_>) -> bool {
    let (space, address) = match instruction.decode() {
        Inst::Ld(load) => (load.space, load.a),
        Inst::St(store) => (store.space, store.a),
        _ => return false,
    };
    matches!(space, Some(Space::Param | Space::ParamFunc)) && address.register().is_some()
}
