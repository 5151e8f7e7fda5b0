//! How the values of a call get into a copy of its callee, and out of it.

use foldhash::{HashMap, HashSet};
use ptxkit_isa::TypeExt;

use super::callee::{Inlinable, Uses};
use super::caller::Caller;
use super::obstacle::Obstacle;
use super::slot::{Slot, Transfer};
use crate::diagnostic::wording::quote;
use crate::edit::EditErrorKind::{ChangesMeaning, InvalidArgument};
use crate::edit::clone::Renaming;
use crate::modifier::{Space, Type};
use crate::resolve::{CallSite, Passed, Resolved};
use crate::syntax::{Function, Instruction, Operand, Statement, Symbol, Variable};

/// The code that takes the place of a call, but for the copy of the body.
pub(super) struct Plan<'a> {
    pub callee: Function<'a>,
    pub names: Renaming,
    /// For the start of the caller, since the carriers may stand in other scopes than the call.
    pub slots: Vec<String>,
    /// The code before the copy, and after it.
    pub prologue: Vec<String>,
    pub epilogue: Vec<String>,
    /// What replaces each `st.param` and `ld.param` of the caller.
    pub carriers: Vec<(Instruction<'a>, String)>,
    /// The same for the callee, by the index of the statement.
    pub accesses: HashMap<usize, String>,
    /// The slot of each `.param` parameter and result.
    pub addresses: HashMap<Symbol<'a>, String>,
    /// The declarations of `.param` variables that nothing names any more.
    pub unused: Vec<Statement<'a>>,
}

impl<'a> Plan<'a> {
    /// `fresh` is a name that no scope has.
    pub fn new(
        site: CallSite<'a>,
        caller: &Caller<'a>,
        callee: &Inlinable<'a>,
        fresh: &str,
    ) -> Result<Self, Obstacle> {
        callee.check_call(site)?;
        let mut plan = Self {
            callee: callee.function,
            names: Renaming::new(fresh, true),
            slots: Vec::new(),
            prologue: Vec::new(),
            epilogue: Vec::new(),
            carriers: Vec::new(),
            accesses: HashMap::default(),
            addresses: HashMap::default(),
            unused: Vec::new(),
        };
        let (no_uses, mut variables) = (Uses::default(), HashSet::default());
        let signature = plan.callee.signature();
        let actuals = site.results().chain(site.arguments()).map(Some).chain([None]);
        let formals = signature.results.iter().chain(&signature.params);
        for (index, (formal, actual)) in formals.zip(actuals).enumerate() {
            let is_result = index < signature.results.len();
            if let Some(passed) = &actual
                && let Resolved::Variable(it) = passed.operand.resolve()
            {
                if !variables.insert((it.symbol, it.member)) {
                    let reason = format!("the call passes {} twice", quote(it.symbol.name()));
                    return Err(Obstacle::new(ChangesMeaning, reason));
                }
                let declaration = it.symbol.statement();
                if caller.check_carriers(site.instruction(), passed, it, is_result)?
                    && it.member.is_none()
                    && declaration.symbols().nth(1).is_none()
                {
                    plan.unused.push(declaration);
                }
            }
            let symbol = plan.callee.module().symbol_of(formal);
            let uses = symbol.and_then(|symbol| callee.uses.get(&symbol)).unwrap_or(&no_uses);
            // A renamed name has a `_` after the fresh word, so none is like this.
            let slot = format!("{fresh}${index}");
            plan.addresses.extend(symbol.filter(|_| uses.is_address_taken).zip(Some(slot.clone())));
            plan.pass(formal, actual, uses, slot, is_result)?;
        }
        Ok(plan)
    }

    /// The text of an operand that starts with its only name.
    pub fn renamed(&self, operand: Operand<'_>) -> String {
        let text = operand.to_string();
        let is_local = operand.symbol().is_some_and(|symbol| self.names.applies_to(symbol));
        if is_local { self.names.name(&text) } else { text }
    }

    /// Only an array of no fixed size can be without an `actual`.
    fn pass(
        &mut self,
        formal: &'a Variable,
        actual: Option<Passed<'a>>,
        uses: &Uses<'a>,
        slot: String,
        is_result: bool,
    ) -> Result<(), Obstacle> {
        let (mut like, mut carriers, mut direct) = (formal, Vec::new(), Vec::new());
        match actual.as_ref().map(|it| (it, it.operand.resolve())) {
            Some((passed, Resolved::Variable(it))) if it.variable.space == Space::Param => {
                for &carrier in &passed.carriers {
                    let access = Transfer::of_access(carrier, &|operand| operand.to_string());
                    let odd = || Obstacle::new(InvalidArgument, "it has an unusual carrier");
                    carriers.push((carrier, access.ok_or_else(|| odd().at(carrier.span()))?.1));
                }
                like = it.variable;
            }
            Some((
                passed,
                Resolved::Register(_) | Resolved::Vector(_) | Resolved::Constant { .. },
            )) => direct = Transfer::of_actual(passed.operand, !is_result),
            Some((_, Resolved::Sink)) | None => {}
            Some((passed, _)) => {
                let reason = format!("{} cannot be passed", quote(&passed.operand.to_string()));
                return Err(Obstacle::new(InvalidArgument, reason));
            }
        }
        let mut own = Vec::new();
        if formal.space == Space::Reg && formal.name != "_" {
            let name = self.names.name(formal.name.as_str());
            self.prologue
                .push(format!("{};", Variable { name: name.as_str().into(), ..formal.clone() }));
            let plain =
                actual.as_ref().and_then(|it| plain_move(formal, &name, it.operand, is_result));
            if let Some(code) = plain {
                if is_result { &mut self.epilogue } else { &mut self.prologue }.push(code);
                return Ok(());
            }
            own = Transfer::of_formal(formal, &name, is_result);
        }
        let inner = uses.accesses.iter().filter_map(|&access| {
            Some((access, Transfer::of_access(access, &|operand| self.renamed(operand))?.1))
        });
        let inner: Vec<_> = inner.collect();
        let accesses = carriers.iter().chain(&inner).flat_map(|(_, all)| all);
        let slot =
            Slot::new(slot, like, accesses.chain(&direct).chain(&own), uses.is_address_taken);
        self.slots.extend(slot.declarations());
        match is_result {
            true => self.epilogue.extend(own.iter().chain(&direct).map(|it| slot.code(it))),
            false => self.prologue.extend(direct.iter().chain(&own).map(|it| slot.code(it))),
        }
        let code = |guard: Option<String>, transfers: &[Transfer]| {
            let guard = guard.map(|guard| format!("@{guard} ")).unwrap_or_default();
            let lines = transfers.iter().map(|it| format!("{guard}{}", slot.code(it)));
            lines.collect::<Vec<_>>().join("\n")
        };
        for (carrier, transfers) in carriers {
            let guard = carrier.guard().map(|guard| guard.to_string());
            self.carriers.push((carrier, code(guard, &transfers)));
        }
        for (access, transfers) in inner {
            let code = code(self.guard(access), &transfers);
            self.accesses.insert(access.statement().index(), code);
        }
        Ok(())
    }

    /// The renamed guard of an instruction of the callee.
    pub fn guard(&self, instruction: Instruction<'_>) -> Option<String> {
        let guard = instruction.guard()?;
        Some(match guard.resolve() {
            Resolved::Not(predicate) => format!("!{}", self.renamed(predicate)),
            _ => self.renamed(guard),
        })
    }
}

/// The one `mov` that passes a scalar register or a constant to a scalar register, or back.
fn plain_move(
    formal: &Variable,
    name: &str,
    actual: Operand<'_>,
    is_result: bool,
) -> Option<String> {
    let bits = formal.ty.bits();
    let actual = match actual.resolve() {
        Resolved::Register(register) if register.ty().bits() == bits => actual.to_string(),
        Resolved::Constant { bits, .. } => format!("{bits:#x}"),
        _ => return None,
    };
    let ty = if formal.ty == Type::Pred { Type::Pred } else { Type::B8.with_bits(bits) };
    let (to, from) = if is_result { (&*actual, name) } else { (name, &*actual) };
    (formal.vec.is_none() && ty != Type::B8).then(|| format!("mov{ty} {to}, {from};"))
}
