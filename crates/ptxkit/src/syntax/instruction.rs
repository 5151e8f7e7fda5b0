//! An instruction in a module.

use std::fmt;
use std::ops::Range;

use ptxkit_isa::Literal;
use ptxkit_isa::table::Omitted;

use super::NameRef;
use super::store::Link;
use super::store::NodeKind;
use super::{Function, Operand, Operands, Statement};
use crate::bind::{Binding, Bound, Mnemonic};
use crate::isa::Operation;
use crate::isa::{Class, Effect, Family, Form, Role};
use crate::lex::token::{TokenKind, tokens_from};
use crate::{Location, Span};

/// An instruction in a module. [`Instruction::decode`] gives its typed struct.
///
/// It displays as PTX with its guard and `;`, and its modifiers in the order of the syntax line.
#[derive(Clone, Copy)]
pub struct Instruction<'a>(pub(super) Statement<'a>);

/// An operand with what the spec says of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct NamedOperand<'a> {
    /// Its name in the syntax line and in the typed struct.
    pub name: &'static str,
    /// Whether the instruction reads it, writes it or both. The registers of an address are only read;
    /// what happens to the memory is among the instruction's [`effects`](Instruction::effects).
    pub role: Role,
    /// The operand.
    pub operand: Operand<'a>,
}

impl<'a> Instruction<'a> {
    /// Its opcode and modifiers in the order written, without blanks: `ld.global.f32`.
    pub fn mnemonic(self) -> &'a str {
        &self.spelt().text
    }

    /// The part of the mnemonic that cannot be reordered, such as `ld` or `mul.lo`. For an unknown
    /// instruction it is the first word.
    pub fn opcode(self) -> &'a str {
        let mnemonic = self.spelt();
        mnemonic.opcode.map_or_else(
            || mnemonic.text.split('.').next().unwrap_or_default(),
            |opcode| opcode.text(),
        )
    }

    /// The syntax line that it matches; `None` if its modifiers or the number of its operands fit none.
    pub fn form(self) -> Option<Form> {
        self.bound().map(|bound| Form::of(&bound.spelling))
    }

    /// The family whose struct it decodes to; `None` if it matches no form.
    pub fn family(self) -> Option<Family> {
        self.form().map(Form::family)
    }

    /// What it is for; `None` if it matches no form.
    pub fn class(self) -> Option<Class> {
        self.family().map(Family::class)
    }

    /// The predicate after `@`, with its `!`.
    #[inline]
    pub fn guard(self) -> Option<Operand<'a>> {
        let nodes = self.0.place.arena.node_range(self.0.index);
        (self.operand_nodes().start > nodes.start)
            .then(|| Operand::parsed(self.0.place, nodes.start))
    }

    /// Its operands in order. Both sides of `d|p` count, as does each member of `[a, b]`.
    #[inline]
    pub fn operands(self) -> Operands<'a> {
        Operands::parsed(self.0.place, self.operand_nodes())
    }

    /// Its operands with their names and roles; none if it matches no form.
    pub fn named_operands(self) -> impl Iterator<Item = NamedOperand<'a>> + Clone {
        let expected = self.bound().map_or(&[][..], |bound| &bound.operands);
        expected.iter().zip(self.operands()).map(|(expected, operand)| NamedOperand {
            name: expected.name,
            role: Role::of(expected),
            operand,
        })
    }

    /// The operand that has this name in the spec, such as `d`.
    pub fn operand(self, name: &str) -> Option<Operand<'a>> {
        self.named_operands().find(|named| named.name == name).map(|named| named.operand)
    }

    /// The name in the spec and the word, without its dot, of each modifier that is a field of its struct.
    pub fn modifiers(self) -> impl Iterator<Item = (&'static str, &'static str)> + Clone {
        self.bound().into_iter().flat_map(|bound| {
            let fields = bound.spelling.family_info().modifiers.iter().zip(bound.words);
            fields.filter_map(|(field, word)| Some((field.name, word?.name())))
        })
    }

    /// The word, without its dot, of the modifier that has this name in the spec: `global` for `space`.
    pub fn modifier(self, name: &str) -> Option<&'static str> {
        self.modifiers().find(|&(field, _)| field == name).map(|(_, word)| word)
    }

    /// The same word, or else its default: `rn` for the `rnd` of `add.f32`, and `generic` for the `space` of `ld.f32`.
    pub fn modifier_or_default(self, name: &str) -> Option<&'static str> {
        self.modifier(name).or_else(|| {
            let spelling = &self.bound()?.spelling;
            let field = spelling.family_info().modifiers.iter().find(|field| field.name == name)?;
            let generic = (field.omitted == Omitted::Generic).then_some("generic");
            generic.or_else(|| Some(spelling.default(field)?.name()))
        })
    }

    /// What it does besides reading and writing registers. One that matches no form has [`Effect::Unknown`].
    #[inline]
    pub fn effects(self) -> &'a [Effect] {
        const VOLATILE: &[Effect] = &[Effect::Volatile];
        let Some(bound) = self.bound() else { return &[Effect::Unknown] };
        let is_volatile =
            |name: NameRef<'_>| name.special_register().is_some_and(|it| it.0.is_volatile);
        // Only moves and conversions can read a special register, and they have no other effect.
        match bound.effects() {
            [] if bound.reads_special_registers && self.0.names().any(is_volatile) => VOLATILE,
            effects => effects,
        }
    }

    /// What it computes, or its part in a protocol; `None` if no analysis follows it.
    pub fn operation(self) -> Option<Operation> {
        self.bound()?.operation
    }

    /// Whether that is one of the things it does. A `bar.red`, say, both reduces and waits.
    pub fn does(self, operation: Operation) -> bool {
        self.bound().is_some_and(|bound| bound.does(operation))
    }

    /// The statement that it is.
    pub fn statement(self) -> Statement<'a> {
        self.0
    }

    /// The function that it is in.
    pub fn function(self) -> Function<'a> {
        self.0.place.module.place().function(self.0.place.arena.owner as usize)
    }

    /// Where it stands, from its guard to its `;`.
    #[inline]
    pub fn span(self) -> Span {
        self.0.span()
    }

    /// Where its opcode and modifiers stand.
    pub fn mnemonic_span(self) -> Span {
        self.word_spans().reduce(Span::to).unwrap_or(self.span())
    }

    /// The line and column where it starts.
    pub fn location(self) -> Location {
        self.0.location()
    }

    /// The span of the first word of the mnemonic, then of each dotted word.
    pub(crate) fn word_spans(self) -> impl Iterator<Item = Span> {
        let start = self.guard().map_or(self.span().start(), |guard| guard.span().end());
        tokens_from(self.0.place.tree().text, start)
            .filter(|token| !matches!(token.kind, TokenKind::Comment | TokenKind::Line))
            .take(self.mnemonic().split('.').count())
            .map(|token| token.span)
    }

    #[inline]
    pub(crate) fn operand_nodes(self) -> Range<usize> {
        let arena = self.0.place.arena;
        let nodes = arena.node_range(self.0.index);
        let is_guarded = !nodes.is_empty() && arena.nodes[nodes.start].link() == Link::Guard;
        if is_guarded { arena.after(nodes.start)..nodes.end } else { nodes }
    }

    /// For a wait, how many of the newest groups it leaves pending.
    pub(crate) fn spared_groups(self) -> u64 {
        self.operands().next().and_then(Operand::integer).unwrap_or(0) as u64
    }

    pub(crate) fn links(self) -> impl Iterator<Item = Link> + Clone {
        let arena = self.0.place.arena;
        arena.roots(self.operand_nodes()).map(|root| arena.nodes[root].link())
    }

    /// Whether an operand is, or holds, a float literal of that kind.
    #[inline]
    pub(crate) fn has_float_literal(self, literal: Literal) -> bool {
        let kind = if literal == Literal::Single { NodeKind::F32 } else { NodeKind::F64 };
        self.0.place.arena.nodes[self.operand_nodes()].iter().any(|node| node.kind == kind)
    }

    #[inline]
    pub(crate) fn binding(self) -> &'a Binding {
        let place = self.0.place;
        &place.module.tables[place.arena.table as usize].bindings[self.0.stored().index()]
    }

    #[inline]
    pub(crate) fn bound(self) -> Option<&'a Bound> {
        self.binding().bound.as_ref()
    }

    pub(crate) fn spelt(self) -> &'a Mnemonic {
        let place = self.0.place;
        &place.module.tables[place.arena.table as usize].mnemonics[self.binding().mnemonic as usize]
    }
}

impl PartialEq for Instruction<'_> {
    fn eq(&self, other: &Self) -> bool {
        let same_mnemonic = match (self.bound(), other.bound()) {
            (Some(a), Some(b)) => a.spelling == b.spelling,
            _ => self.mnemonic() == other.mnemonic(),
        };
        same_mnemonic
            && self.guard() == other.guard()
            && self.operands() == other.operands()
            && self.links().eq(other.links())
    }
}

impl Eq for Instruction<'_> {}

impl fmt::Debug for Instruction<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
