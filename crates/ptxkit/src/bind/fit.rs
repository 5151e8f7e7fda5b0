//! Whether an operand is of a kind that the spec allows in its place.

use ptxkit_isa::table::{Choice, Kind, RoleClause, TypeKind, TypeRef, Value};
use ptxkit_isa::{Expected, Space, Spelling, Type, TypeExt};

use super::term::Term;
use crate::syntax::store::{Link, NodeKind, View};
use crate::syntax::{Constant, Directive};

/// Why an operand does not fit, and which of its nodes is at fault.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Misfit {
    pub node: usize,
    pub fault: Fault,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Fault {
    Kind,
    Register {
        found: Type,
        needs: Type,
    },
    Literal {
        needs: Type,
    },
    Length {
        found: usize,
        needs: usize,
    },
    Range,
    /// `needs` is `None` for a generic address.
    Space {
        found: Space,
        needs: Option<Space>,
    },
    Negation,
    Selector,
    MissingSelector,
    Other(&'static str),
}

impl Misfit {
    pub fn new(node: usize, fault: Fault) -> Self {
        Self { node, fault }
    }

    /// How far the operand is from fitting.
    pub fn distance(&self) -> u32 {
        match self.fault {
            Fault::Kind => 4,
            Fault::Length { .. } | Fault::Negation | Fault::Selector | Fault::MissingSelector => 3,
            Fault::Register { .. } | Fault::Literal { .. } | Fault::Other(_) => 2,
            Fault::Range | Fault::Space { .. } => 1,
        }
    }
}

pub(super) type Fits = Result<(), Misfit>;

/// An operand's place in an instruction.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub view: View<'a>,
    pub spelling: &'a Spelling,
    pub role: RoleClause,
}

/// The choice that the operand at `root` fits; `None` if it is an undeclared name, which fits any.
pub(crate) fn fit(
    view: View<'_>,
    spelling: &Spelling,
    expected: &Expected,
    root: usize,
) -> Result<Option<&'static Choice>, Misfit> {
    let (node, is_inverted) = unwrap(view, expected, root)?;
    let is_memory = expected.choices.iter().any(|choice| matches!(choice.kind, Kind::Address(..)));
    let in_brackets = expected.slot.bracketed && !is_memory;
    let node = if in_brackets { bracketed_value(view, node)? } else { node };
    let is_read = in_brackets || view.unit.nodes[root].link() == Link::Bracket;
    let site = Site { view, spelling, role: if is_read { RoleClause::In } else { expected.role } };
    let term = Term::of(view, node)?;
    if matches!(term, Term::Undeclared) {
        return Ok(None);
    }
    check_notation(view, expected, term, node)?;
    let is_symbol = |choice: &&Choice| matches!(choice.kind, Kind::Symbol(_));
    let by_symbol_alone = expected.choices.iter().any(|choice| match (term, &choice.kind) {
        (Term::Displaced(_), Kind::Symbol(_)) => true,
        // A function is in no state space.
        (Term::Function, Kind::Symbol(space)) => spelling.space(*space).is_some(),
        _ => false,
    });
    let mut nearest = Misfit::new(node, Fault::Kind);
    for choice in expected.choices.iter().filter(|choice| !by_symbol_alone || is_symbol(choice)) {
        match site.fits(&choice.kind, term, node) {
            Ok(()) if is_inverted && !is_predicate(term) => {
                return Err(Misfit::new(root, Fault::Negation));
            }
            Ok(()) => return Ok(Some(choice)),
            Err(misfit) if misfit.distance() < nearest.distance() => nearest = misfit,
            Err(_) => {}
        }
    }
    Err(nearest)
}

/// What the notation around an operand rules out, whatever its kinds.
fn check_notation(view: View<'_>, expected: &Expected, term: Term<'_>, node: usize) -> Fits {
    let nodes = &view.unit.nodes;
    let why = match term {
        Term::Sink
            if nodes[node].link() == Link::Pipe && nodes[node - 1].kind == NodeKind::Sink =>
        {
            "only one of the two destinations may be `_`"
        }
        Term::Sum(_) | Term::Displaced(_) if !expected.slot.selectors.is_empty() => {
            "this operand cannot have an offset"
        }
        _ => return Ok(()),
    };
    Err(Misfit::new(node, Fault::Other(why)))
}

/// An `exact` operand takes only a float constant that needs no rounding and fits by itself.
pub(super) fn inexact(value: Value, needs: Type, constant: Constant) -> Option<Fault> {
    match constant {
        _ if !value.exact => None,
        Constant::Integer(_) => None,
        _ if !needs.takes_literal(constant.literal()) => Some(Fault::Literal { needs }),
        Constant::F64(_) if needs.bits() < 64 => {
            Some(Fault::Other("write it as a `0f` constant, since ptxas does not round it here"))
        }
        _ => None,
    }
}

fn is_predicate(term: Term<'_>) -> bool {
    matches!(term, Term::Register { ty: Type::Pred, .. })
        || matches!(term, Term::Special { info, .. } if info.ty == Type::Pred)
}

/// Steps inside the `!`, `-` and selector that the slot allows. Any predicate that is read may have a `!`.
fn unwrap(view: View<'_>, expected: &Expected, root: usize) -> Result<(usize, bool), Misfit> {
    let (slot, kind) = (expected.slot, view.unit.nodes[root].kind);
    let is_inverted = kind == NodeKind::Not && expected.role == RoleClause::In;
    let node = root + usize::from(is_inverted || (kind == NodeKind::Negate && slot.negatable));
    let selector = (view.unit.nodes[node].kind == NodeKind::Select).then(|| view.selector(node));
    if selector.is_some_and(|selector| {
        slot.selectors.iter().any(|pattern| matches_pattern(pattern, selector))
    }) {
        return Ok((node + 1, is_inverted));
    }
    if slot.selector_required || (selector.is_some() && !slot.selectors.is_empty()) {
        return Err(Misfit::new(
            node,
            if selector.is_some() { Fault::Selector } else { Fault::MissingSelector },
        ));
    }
    Ok((node, is_inverted))
}

/// `[…]` in the pattern is one character of a class such as `0-3` or `01`.
fn matches_pattern(mut pattern: &str, text: &str) -> bool {
    text.bytes().all(|byte| {
        let Some((class, rest)) = pattern
            .strip_prefix('[')
            .and_then(|rest| rest.split_once(']'))
            .or_else(|| pattern.split_at_checked(1))
        else {
            return false;
        };
        pattern = rest;
        let class = class.as_bytes();
        class.contains(&byte)
            || class
                .windows(3)
                .any(|range| range[1] == b'-' && (range[0]..=range[2]).contains(&byte))
    }) && pattern.is_empty()
}

/// The handle in `[handle]` or `[handle, …]`.
fn bracketed_value(view: View<'_>, node: usize) -> Result<usize, Misfit> {
    let stored = view.unit.nodes[node];
    match stored.kind {
        NodeKind::Address
            if view.unit.nodes[node + 1].kind.is_name() && view.unit.unpack(stored.data) != 0 =>
        {
            Err(Misfit::new(node, Fault::Other("this operand cannot have an offset")))
        }
        NodeKind::Address => Ok(node + 1),
        _ => Err(Misfit::new(node, Fault::Other("this operand must stand in brackets"))),
    }
}

impl Site<'_> {
    pub fn is_read_only(self) -> bool {
        matches!(self.role, RoleClause::In | RoleClause::Ref)
    }

    pub fn fits(self, kind: &Kind, term: Term<'_>, node: usize) -> Fits {
        let spelling = self.spelling;
        let require =
            |holds: bool, fault| if holds { Ok(()) } else { Err(Misfit::new(node, fault)) };
        match (kind, term) {
            (_, Term::Undeclared) => Ok(()),
            (Kind::Value(value), _) => self.value(*value, term, node),
            (Kind::Vector(value, count), _) => {
                self.vector(*value, spelling.count(count), term, node)
            }
            (Kind::VectorIfFilled(value, slot), _) => match spelling.word(*slot) {
                Some(word) => self.vector(*value, word.info().numbers[0].into(), term, node),
                None if value.wider && matches!(term, Term::Vector) => {
                    self.vector(*value, 1, term, node)
                }
                None => self.value(*value, term, node),
            },
            (Kind::Fragment(value, count), _) => {
                self.fragment(*value, spelling.count(count), term, node)
            }
            (Kind::Tuple(elements), _) => self.tuple(elements, term, node),
            (Kind::Address(space, window, base), _) => {
                self.address(*space, *window, *base, term, node)
            }
            (Kind::Symbol(space), _) => self.symbol(*space, term, node),
            (Kind::AnyInteger, Term::Constant(Constant::Integer(_))) => Ok(()),
            (
                Kind::IntegerRange { min, max, step, wraps },
                Term::Constant(Constant::Integer(value)),
            ) => {
                let value = if *wraps { i64::from(value as u32) } else { value };
                let min = spelling.count(min);
                require(
                    (min..=spelling.count(max)).contains(&value) && (value - min) % step == 0,
                    Fault::Range,
                )
            }
            (Kind::IntegerSet(set), Term::Constant(Constant::Integer(value))) => {
                require(set.contains(&value), Fault::Range)
            }
            (Kind::Constant(ty), Term::Constant(constant)) => {
                let needs = spelling.ty(*ty);
                require(needs.takes_literal(constant.literal()), Fault::Literal { needs })
            }
            (Kind::SpecialRegister(ty), Term::Special { info, lanes }) => {
                let needs = spelling.ty(*ty);
                let whole =
                    if lanes == 1 { info.ty } else { Type::B8.with_bits(info.ty.bits() * lanes) };
                let also = if lanes == 1 { info.also } else { &[] };
                let fits =
                    std::iter::once(&whole).chain(also).any(|&ty| needs.takes_register(ty, false));
                require(
                    fits && needs.kind() != TypeKind::Float,
                    Fault::Register { found: whole, needs },
                )
            }
            (Kind::Opaque(ty), Term::Variable(variable)) => {
                require(variable.ty == *ty || variable.space == Space::Tex, Fault::Kind)
            }
            (Kind::Callees, Term::Variable(table)) => {
                require(table.initializer.is_some(), Fault::Kind)
            }
            (
                Kind::Callees,
                Term::Targets(Directive::CallTargets(_) | Directive::CallPrototype(_)),
            )
            | (Kind::BranchTargets, Term::Targets(Directive::BranchTargets(_)))
            | (Kind::Sink, Term::Sink)
            | (Kind::Function, Term::Function)
            | (Kind::Label, Term::Label)
            | (Kind::List, Term::List) => Ok(()),
            _ => Err(Misfit::new(node, Fault::Kind)),
        }
    }

    pub fn value(self, value: Value, term: Term<'_>, node: usize) -> Fits {
        let needs = self.spelling.ty(value.ty);
        // `ptxas` is stricter with an operand whose type no modifier gives.
        let is_fixed = matches!(value.ty, TypeRef::Fixed(_)) && !value.wider;
        let takes_register = |found: Type| {
            needs.takes_register(found, value.wider)
                && !(is_fixed && matches!(needs, Type::U32 | Type::S32) && found == Type::F16x2)
        };
        let (holds, fault) = match term {
            Term::Register { ty: found, lanes: 1 } => {
                (takes_register(found), Fault::Register { found, needs })
            }
            _ if !self.is_read_only() => (false, Fault::Kind),
            Term::Constant(constant) if let Some(fault) = inexact(value, needs, constant) => {
                (false, fault)
            }
            Term::Constant(constant) if !value.register_only => {
                (needs.takes_literal(constant.literal()), Fault::Literal { needs })
            }
            Term::Sum(found) if is_fixed => {
                (takes_register(found), Fault::Register { found, needs })
            }
            Term::Sum(found) => (needs.takes_sum(found), Fault::Register { found, needs }),
            Term::Function => (needs.is_integer() && needs.bits() == 64 && !is_fixed, Fault::Kind),
            Term::Displaced(_) => {
                (needs.is_integer() && (!is_fixed || needs.bits() == 32), Fault::Kind)
            }
            _ => (false, Fault::Kind),
        };
        if holds { Ok(()) } else { Err(Misfit::new(node, fault)) }
    }
}
