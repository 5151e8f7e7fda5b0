//! Resolves the kinds of operands against the slots of one form.

use super::Lowered;
use super::condition::Context;
use crate::spec::ast;
use crate::spec::model::{Choice, Cond, Declaration, Kind, SpaceRef, TypeRef, Value};

impl<'a> Context<'a, '_> {
    /// `None` if its condition never holds in this form.
    pub fn declaration(&self, written: &'a ast::Operands) -> Lowered<Option<Declaration>> {
        let when = self.cond(&written.when)?;
        if when == Cond::NEVER {
            return Ok(None);
        }
        let choices = written.choices.iter().map(|Choice { kind, gates, is_quirk }| {
            let (kind, gates) = (self.kind(kind)?, self.globals.gates(gates)?);
            Ok(Choice { kind, gates, is_quirk: *is_quirk })
        });
        let choices = choices.collect::<Lowered<_>>()?;
        Ok(Some(Declaration { when, role: written.role, choices, text: written.text.clone() }))
    }

    fn kind(&self, kind: &'a ast::Kind) -> Lowered<Kind> {
        Ok(match kind {
            ast::Kind::Value(value) => Kind::Value(self.value(value)?),
            ast::Kind::Vector(value, count) => Kind::Vector(self.value(value)?, self.count(count)?),
            ast::Kind::VectorIfFilled(value, name) => match self.known_slot(name)? {
                Some(slot) => Kind::VectorIfFilled(self.value(value)?, slot),
                None => Kind::Value(self.value(value)?),
            },
            ast::Kind::Fragment(value, count) => {
                Kind::Fragment(self.value(value)?, self.count(count)?)
            }
            ast::Kind::Tuple(elements) => {
                let element =
                    |kinds: &'a Vec<_>| kinds.iter().map(|kind| self.kind(kind)).collect();
                Kind::Tuple(elements.iter().map(element).collect::<Lowered<_>>()?)
            }
            ast::Kind::Constant(ty) => Kind::Constant(self.type_ref(ty)?),
            ast::Kind::IntegerRange { min, max, step, wraps } => Kind::IntegerRange {
                min: self.count(min)?,
                max: self.count(max)?,
                step: *step,
                wraps: *wraps,
            },
            ast::Kind::SpecialRegister(ty) => Kind::SpecialRegister(self.type_ref(ty)?),
            ast::Kind::Symbol(space) => Kind::Symbol(self.space(space)?),
            ast::Kind::Address(space, window, base) => {
                let window = window.as_ref().map(|word| self.globals.word_of("Space", word));
                Kind::Address(self.space(space)?, window.transpose()?, *base)
            }
            ast::Kind::IntegerSet(values) => Kind::IntegerSet(values.clone()),
            ast::Kind::Opaque(word) => Kind::Opaque(word),
            ast::Kind::AnyInteger => Kind::AnyInteger,
            ast::Kind::Sink => Kind::Sink,
            ast::Kind::Function => Kind::Function,
            ast::Kind::Label => Kind::Label,
            ast::Kind::BranchTargets => Kind::BranchTargets,
            ast::Kind::Callees => Kind::Callees,
            ast::Kind::List => Kind::List,
        })
    }

    fn value(&self, value: &ast::Value) -> Lowered<Value> {
        let ast::Value { ref ty, wider, register_only, braced, exact } = *value;
        Ok(Value { ty: self.type_ref(ty)?, wider, register_only, braced, exact })
    }

    fn type_ref(&self, ty: &ast::TypeRef) -> Lowered<TypeRef> {
        Ok(match ty {
            ast::TypeRef::Fixed(word) => TypeRef::Fixed(self.globals.word_of("Type", word)?),
            ast::TypeRef::Slot(word) if self.globals.spec.type_named(word).is_some() => {
                TypeRef::Fixed(word.clone())
            }
            ast::TypeRef::Slot(name) => TypeRef::Slot(self.type_slot(name)?),
            ast::TypeRef::Scaled(scale, name) => TypeRef::Scaled(*scale, self.type_slot(name)?),
        })
    }

    pub fn space(&self, space: &ast::SpaceRef) -> Lowered<SpaceRef> {
        match space {
            ast::SpaceRef::Named(name) if name == "generic" => Ok(SpaceRef::Generic),
            ast::SpaceRef::Named(name) if name == "tmem" => Ok(SpaceRef::TensorMemory),
            ast::SpaceRef::Named(word) => self.globals.word_of("Space", word).map(SpaceRef::Fixed),
            ast::SpaceRef::Slot(name) => {
                let Some(index) = self.known_slot(name)? else { return Ok(self.implied_space()) };
                let slot = &self.slots[index];
                for word in &slot.words {
                    self.globals.word_of("Space", word)?;
                }
                let is_fixed = slot.enum_name.is_none() && !slot.optional;
                Ok(if is_fixed {
                    SpaceRef::Fixed(slot.words[0].clone())
                } else {
                    SpaceRef::Slot(index)
                })
            }
        }
    }

    /// The state space of a form with no slot for it: its one fixed word that names a space.
    fn implied_space(&self) -> SpaceRef {
        let fixed = self.slots.iter().filter(|slot| slot.enum_name.is_none() && !slot.optional);
        let words = fixed.map(|slot| &slot.words[0]);
        let mut spaces = words.filter(|word| self.globals.spec.variant("Space", word).is_some());
        match (spaces.next(), spaces.next()) {
            (Some(only), None) => SpaceRef::Fixed(only.clone()),
            _ => SpaceRef::Generic,
        }
    }
}
