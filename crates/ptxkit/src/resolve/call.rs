//! A call, with what it calls and what carries its values.

use ptxkit_isa::OperandName;

use super::Resolved;
use super::index::param_key;
use crate::isa::Operation;
use crate::syntax::{
    Directive, Function, Instruction, NameRef, Operand, Signature, StatementKind, SymbolKind,
    Variable,
};

/// A `call`, from [`Instruction::call_site`].
///
/// ```
/// use ptxkit::resolve::Callee;
///
/// let module = ptxkit::parse(
///     ".func f(.param .b32 x) { ret; }
///      .entry k() { .param .b32 p; st.param.b32 [p], 7; call f, (p); }",
/// )?;
/// let call = module.instructions().find_map(|it| it.call_site()).unwrap();
/// assert!(matches!(call.callee(), Callee::Direct(f) if f.name() == "f"));
/// let argument = call.arguments().next().unwrap();
/// assert_eq!(argument.formal.unwrap().name, "x");
/// assert_eq!(argument.carriers[0].to_string(), "st.param.b32 [p], 7;");
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct CallSite<'a> {
    instruction: Instruction<'a>,
    callee: Operand<'a>,
}

/// What a call goes to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Callee<'a> {
    /// The definition, even behind a prototype or an `.alias`. If the module has none, the prototype.
    Direct(Function<'a>),
    /// The operand that holds the address, or a name with no declaration.
    Indirect(Operand<'a>),
}

/// An argument or a result of a call.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passed<'a> {
    /// A register, a constant, a `.param` variable or `_`.
    pub operand: Operand<'a>,
    /// The parameter or result that it stands for, if the signature is known and has one.
    pub formal: Option<&'a Variable>,
    /// For a `.param` variable, the `st.param`s that fill an argument, or the `ld.param`s that read a result.
    /// They are those between this call and the nearest other one that passes the variable, in the order of the text.
    pub carriers: Vec<Instruction<'a>>,
}

impl<'a> Instruction<'a> {
    /// Its callee, arguments and results, if it is a call.
    pub fn call_site(self) -> Option<CallSite<'a>> {
        Some(CallSite { instruction: self, callee: self.field(OperandName::Callee)? })
    }
}

impl<'a> CallSite<'a> {
    /// The `call` itself.
    pub fn instruction(self) -> Instruction<'a> {
        self.instruction
    }

    /// What it goes to.
    pub fn callee(self) -> Callee<'a> {
        match self.callee.symbol().map(|symbol| symbol.kind()) {
            Some(SymbolKind::Function(named)) => {
                Callee::Direct(named.module().definition_of(named.name()).unwrap_or(named))
            }
            _ => Callee::Indirect(self.callee),
        }
    }

    /// That of the callee, of the `.callprototype`, or of the first function in the list of targets.
    pub fn signature(self) -> Option<&'a Signature> {
        if let Callee::Direct(function) = self.callee() {
            return Some(function.signature());
        }
        let targets = self.instruction.field(OperandName::Prototype)?.symbol()?.statement();
        if let StatementKind::Directive(Directive::CallPrototype(signature)) = targets.kind() {
            return Some(signature);
        }
        match targets.names().next()?.symbol()?.kind() {
            SymbolKind::Function(function) => Some(function.signature()),
            _ => None,
        }
    }

    /// Its arguments, in order.
    pub fn arguments(self) -> impl Iterator<Item = Passed<'a>> + Clone {
        self.passed(OperandName::Arguments, self.signature().map(|it| &it.params[..]))
    }

    /// Its results, in order.
    pub fn results(self) -> impl Iterator<Item = Passed<'a>> + Clone {
        self.passed(OperandName::Results, self.signature().map(|it| &it.results[..]))
    }

    fn passed(
        self,
        list: OperandName,
        formals: Option<&'a [Variable]>,
    ) -> impl Iterator<Item = Passed<'a>> + Clone {
        let members = self.instruction.field(list).into_iter().flat_map(Operand::elements);
        members.enumerate().map(move |(index, operand)| {
            let (before, after) = operand.param_uses();
            let is_other = |it: &Instruction<'_>| it.call_site().is_none();
            let mut carriers: Vec<_> = if list == OperandName::Results {
                after.take_while(is_other).filter(|it| it.does(Operation::Load)).collect()
            } else {
                before.take_while(is_other).filter(|it| it.does(Operation::Store)).collect()
            };
            carriers.sort_unstable_by_key(|carrier| carrier.span());
            Passed { operand, formal: formals.and_then(|formals| formals.get(index)), carriers }
        })
    }
}

impl<'a> Operand<'a> {
    /// For a `.param` variable of a body, the other instructions that name it: the earlier and the later ones,
    /// each from the nearest on.
    pub(crate) fn param_uses(
        self,
    ) -> (impl Iterator<Item = Instruction<'a>>, impl Iterator<Item = Instruction<'a>>) {
        let found =
            self.stored().filter(|_| matches!(self.resolve_as(|_| None), Resolved::Variable(_)));
        let found = found.and_then(|(place, node)| {
            let (key, uses) = (param_key(NameRef { place, node })?, &place.index().param_uses);
            let own = place.arena.node_range(self.instruction()?.statement().index());
            let at = |node: usize| uses.partition_point(|&it| it < (key, node as u32));
            let end = uses.partition_point(|it| it.0 <= key);
            let instruction = move |&(_, node): &(_, u32)| {
                NameRef { place, node: node as usize }.statement().instruction()
            };
            Some((
                uses[at(0)..at(own.start)].iter().rev().filter_map(instruction),
                uses[at(own.end)..end].iter().filter_map(instruction),
            ))
        });
        let (before, after) = found.unzip();
        (before.into_iter().flatten(), after.into_iter().flatten())
    }
}
