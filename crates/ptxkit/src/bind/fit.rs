//! Whether an operand is of a kind that the spec allows in its place.

use ptxkit_isa::table::{Choice, Kind, RoleClause, TypeKind, TypeRef, Value};
use ptxkit_isa::{Expected, Space, Spelling, Type, TypeExt};

use super::classify::Classified;
use crate::syntax::store::{Link, NodeKind, TreeRef};
use crate::syntax::{Constant, Directive};

/// Why an operand does not fit, and which of its nodes is at fault.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Misfit {
    pub node: usize,
    pub fault: Mismatch,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum Mismatch {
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
    pub fn new(node: usize, fault: Mismatch) -> Self {
        Self { node, fault }
    }

    /// How far the operand is from fitting.
    pub fn distance(&self) -> u32 {
        match self.fault {
            Mismatch::Kind => 4,
            Mismatch::Length { .. }
            | Mismatch::Negation
            | Mismatch::Selector
            | Mismatch::MissingSelector => 3,
            Mismatch::Register { .. } | Mismatch::Literal { .. } | Mismatch::Other(_) => 2,
            Mismatch::Range | Mismatch::Space { .. } => 1,
        }
    }
}

pub(super) type Fits = Result<(), Misfit>;

/// An operand's place in an instruction.
#[derive(Clone, Copy)]
pub(crate) struct OperandContext<'a> {
    pub tree: TreeRef<'a>,
    pub spelling: &'a Spelling,
    pub role: RoleClause,
}

/// The choice that the operand at `root` fits; `None` if it is an undeclared name, which fits any.
pub(crate) fn fit(
    tree: TreeRef<'_>,
    spelling: &Spelling,
    expected: &Expected,
    root: usize,
) -> Result<Option<&'static Choice>, Misfit> {
    let (node, is_inverted) = unwrap(tree, expected, root)?;
    let is_memory = expected.choices.iter().any(|choice| matches!(choice.kind, Kind::Address(..)));
    let in_brackets = expected.slot.bracketed && !is_memory;
    let node = if in_brackets { bracketed_value(tree, node)? } else { node };
    let is_read = in_brackets || tree.arena.nodes[root].link() == Link::Bracket;
    let site = OperandContext {
        tree,
        spelling,
        role: if is_read { RoleClause::In } else { expected.role },
    };
    let classified = Classified::of(tree, node)?;
    if matches!(classified, Classified::Undeclared) {
        return Ok(None);
    }
    check_notation(tree, expected, classified, node)?;
    let is_symbol = |choice: &&Choice| matches!(choice.kind, Kind::Symbol(_));
    let by_symbol_alone = expected.choices.iter().any(|choice| match (classified, &choice.kind) {
        (Classified::Displaced(_), Kind::Symbol(_)) => true,
        // A function or a special register is in no state space, with or without an offset.
        (Classified::Function, Kind::Symbol(space)) => spelling.space(*space).is_some(),
        (Classified::Sum(_), Kind::Symbol(space)) => {
            spelling.space(*space).is_some()
                && !matches!(Classified::of(tree, node + 1), Ok(Classified::Register { .. }))
        }
        _ => false,
    });
    let mut nearest = Misfit::new(node, Mismatch::Kind);
    for choice in expected.choices.iter().filter(|choice| !by_symbol_alone || is_symbol(choice)) {
        match site.fits(&choice.kind, classified, node) {
            Ok(()) if is_inverted && !is_predicate(classified) => {
                return Err(Misfit::new(root, Mismatch::Negation));
            }
            Ok(()) => return Ok(Some(choice)),
            Err(misfit) if misfit.distance() < nearest.distance() => nearest = misfit,
            Err(_) => {}
        }
    }
    Err(nearest)
}

/// What the notation around an operand rules out, whatever its kinds.
fn check_notation(
    tree: TreeRef<'_>,
    expected: &Expected,
    classified: Classified<'_>,
    node: usize,
) -> Fits {
    let nodes = &tree.arena.nodes;
    let why = match classified {
        Classified::Sink
            if nodes[node].link() == Link::Pipe && nodes[node - 1].kind == NodeKind::Sink =>
        {
            "only one of the two destinations may be `_`"
        }
        Classified::Sum(_) | Classified::Displaced(_) if !expected.slot.selectors.is_empty() => {
            "this operand cannot have an offset"
        }
        _ => return Ok(()),
    };
    Err(Misfit::new(node, Mismatch::Other(why)))
}

/// An `exact` operand takes only a float constant that needs no rounding and fits by itself.
pub(super) fn inexact(value: Value, needs: Type, constant: Constant) -> Option<Mismatch> {
    match constant {
        _ if !value.exact => None,
        Constant::Integer(_) => None,
        _ if !needs.takes_literal(constant.literal()) => Some(Mismatch::Literal { needs }),
        Constant::F64(_) if needs.bits() < 64 => {
            Some(Mismatch::Other("write it as a `0f` constant, since ptxas does not round it here"))
        }
        _ => None,
    }
}

fn is_predicate(classified: Classified<'_>) -> bool {
    matches!(classified, Classified::Register { ty: Type::Pred, .. })
        || matches!(classified, Classified::Special { info, .. } if info.ty == Type::Pred)
}

/// Steps inside the `!`, `-` and selector that the slot allows. Any predicate that is read may have a `!`.
fn unwrap(tree: TreeRef<'_>, expected: &Expected, root: usize) -> Result<(usize, bool), Misfit> {
    let (slot, kind) = (expected.slot, tree.arena.nodes[root].kind);
    let is_inverted = kind == NodeKind::Not && expected.role == RoleClause::In;
    let node = root + usize::from(is_inverted || (kind == NodeKind::Negate && slot.negatable));
    let selector = (tree.arena.nodes[node].kind == NodeKind::Select).then(|| tree.selector(node));
    if selector.is_some_and(|selector| {
        slot.selectors.iter().any(|pattern| matches_pattern(pattern, selector))
    }) {
        return Ok((node + 1, is_inverted));
    }
    if slot.selector_required || (selector.is_some() && !slot.selectors.is_empty()) {
        return Err(Misfit::new(
            node,
            if selector.is_some() { Mismatch::Selector } else { Mismatch::MissingSelector },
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
fn bracketed_value(tree: TreeRef<'_>, node: usize) -> Result<usize, Misfit> {
    let stored = tree.arena.nodes[node];
    match stored.kind {
        NodeKind::Address
            if tree.arena.nodes[node + 1].kind.is_name() && tree.arena.unpack(stored.data) != 0 =>
        {
            Err(Misfit::new(node, Mismatch::Other("this operand cannot have an offset")))
        }
        NodeKind::Address => Ok(node + 1),
        _ => Err(Misfit::new(node, Mismatch::Other("this operand must stand in brackets"))),
    }
}

impl OperandContext<'_> {
    pub fn is_read_only(self) -> bool {
        matches!(self.role, RoleClause::In | RoleClause::Ref)
    }

    pub fn fits(self, kind: &Kind, classified: Classified<'_>, node: usize) -> Fits {
        let spelling = self.spelling;
        let require =
            |holds: bool, fault| if holds { Ok(()) } else { Err(Misfit::new(node, fault)) };
        match (kind, classified) {
            (_, Classified::Undeclared) => Ok(()),
            (Kind::Value(value), _) => self.value(*value, classified, node),
            (Kind::Vector(value, count), _) => {
                self.vector(*value, spelling.count(count), classified, node)
            }
            (Kind::VectorIfFilled(value, slot), _) => match spelling.word(*slot) {
                Some(word) => self.vector(*value, word.info().numbers[0].into(), classified, node),
                None if value.wider && matches!(classified, Classified::Vector) => {
                    self.vector(*value, 1, classified, node)
                }
                None => self.value(*value, classified, node),
            },
            (Kind::Fragment(value, count), _) => {
                self.fragment(*value, spelling.count(count), classified, node)
            }
            (Kind::Tuple(elements), _) => self.tuple(elements, classified, node),
            (Kind::Address(space, window, base), _) => {
                self.address(*space, *window, *base, classified, node)
            }
            (Kind::Symbol(space), _) => self.symbol(*space, classified, node),
            (Kind::AnyInteger, Classified::Constant(Constant::Integer(_))) => Ok(()),
            (
                Kind::IntegerRange { min, max, step, wraps },
                Classified::Constant(Constant::Integer(value)),
            ) => {
                let value = if *wraps { i64::from(value as u32) } else { value };
                let min = spelling.count(min);
                require(
                    (min..=spelling.count(max)).contains(&value) && (value - min) % step == 0,
                    Mismatch::Range,
                )
            }
            (Kind::IntegerSet(set), Classified::Constant(Constant::Integer(value))) => {
                require(set.contains(&value), Mismatch::Range)
            }
            (Kind::Constant(ty), Classified::Constant(constant)) => {
                let needs = spelling.ty(*ty);
                require(needs.takes_literal(constant.literal()), Mismatch::Literal { needs })
            }
            (Kind::SpecialRegister(ty), Classified::Special { info, lanes }) => {
                let needs = spelling.ty(*ty);
                let whole =
                    if lanes == 1 { info.ty } else { Type::B8.with_bits(info.ty.bits() * lanes) };
                let also = if lanes == 1 { info.also } else { &[] };
                let fits =
                    std::iter::once(&whole).chain(also).any(|&ty| needs.takes_register(ty, false));
                require(
                    fits && needs.kind() != TypeKind::Float,
                    Mismatch::Register { found: whole, needs },
                )
            }
            (Kind::Opaque(ty), Classified::Variable(variable)) => {
                require(variable.ty == *ty || variable.space == Space::Tex, Mismatch::Kind)
            }
            (Kind::Callees, Classified::Variable(table)) => {
                require(table.initializer.is_some(), Mismatch::Kind)
            }
            (
                Kind::Callees,
                Classified::Targets(Directive::CallTargets(_) | Directive::CallPrototype(_)),
            )
            | (Kind::BranchTargets, Classified::Targets(Directive::BranchTargets(_)))
            | (Kind::Sink, Classified::Sink)
            | (Kind::Function, Classified::Function)
            | (Kind::Label, Classified::Label)
            | (Kind::List, Classified::List) => Ok(()),
            _ => Err(Misfit::new(node, Mismatch::Kind)),
        }
    }

    pub fn value(self, value: Value, classified: Classified<'_>, node: usize) -> Fits {
        let needs = self.spelling.ty(value.ty);
        // `ptxas` is stricter with an operand whose type no modifier gives.
        let is_fixed = matches!(value.ty, TypeRef::Fixed(_)) && !value.wider;
        let takes_register = |found: Type| {
            needs.takes_register(found, value.wider)
                && !(is_fixed && matches!(needs, Type::U32 | Type::S32) && found == Type::F16x2)
        };
        let (holds, fault) = match classified {
            Classified::Register { ty: found, lanes: 1 } => {
                (takes_register(found), Mismatch::Register { found, needs })
            }
            _ if !self.is_read_only() => (false, Mismatch::Kind),
            Classified::Constant(constant) if let Some(fault) = inexact(value, needs, constant) => {
                (false, fault)
            }
            Classified::Constant(constant) if !value.register_only => {
                (needs.takes_literal(constant.literal()), Mismatch::Literal { needs })
            }
            Classified::Sum(found) if is_fixed => {
                (takes_register(found), Mismatch::Register { found, needs })
            }
            Classified::Sum(found) => (needs.takes_sum(found), Mismatch::Register { found, needs }),
            Classified::Function => {
                (needs.is_integer() && needs.bits() == 64 && !is_fixed, Mismatch::Kind)
            }
            Classified::Displaced(variable) if variable.ty.kind() != TypeKind::Opaque => {
                (needs.is_integer() && (!is_fixed || needs.bits() == 32), Mismatch::Kind)
            }
            _ => (false, Mismatch::Kind),
        };
        if holds { Ok(()) } else { Err(Misfit::new(node, fault)) }
    }
}
