//! Declarations of variables, registers and parameters.

use std::mem::discriminant;

use ptxkit_isa::modifiers::Lanes;
use ptxkit_isa::{Modifier, Space, TYPES, Type, TypeExt, Word};

use crate::diagnostic::wording::{closest, quote};
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::{Cursor, Failed, Parse};
use crate::source::IgnoredSpan;
use crate::syntax::store::{Definition, Tag};
use crate::syntax::{Attribute, Ident, Linkage, Pointer, Variable};
use crate::{Code, Diagnostic};

fn declarable_space(word: &str) -> Option<Space> {
    Some(match word {
        ".reg" => Space::Reg,
        ".param" => Space::Param,
        ".global" => Space::Global,
        ".shared" => Space::Shared,
        ".local" => Space::Local,
        ".const" => Space::Const,
        ".tex" => Space::Tex,
        _ => return None,
    })
}

impl Cursor<'_> {
    pub fn linkage(&mut self) -> Option<Linkage> {
        let word = self.word();
        let linkage =
            Linkage::ALL.into_iter().find(|linkage| word.get(1..) == Some(linkage.as_str()))?;
        self.take(word);
        Some(linkage)
    }

    pub fn starts_variables(&mut self) -> bool {
        let word = self.word();
        declarable_space(word).is_some() || matches!(word, ".align" | ".attribute")
    }

    /// Everything before the first name: a variable that still lacks its own part.
    fn specifiers(&mut self) -> Parse<Variable> {
        let mut variable = Variable::new(Space::Reg, Type::B32, "");
        let mut space = None;
        loop {
            match self.word() {
                ".align" => variable.align = variable.align.max(Some(self.align()?)),
                ".attribute" => self.attributes(&mut variable.attributes)?,
                word if space.is_none() && declarable_space(word).is_some() => {
                    space = declarable_space(word);
                    self.take(word);
                    if space == Some(Space::Const) && self.eat(b'[') {
                        variable.bank = Some(self.count32("the number of a bank")?);
                        self.expect(b']', "`]`")?;
                    }
                }
                _ => break,
            }
        }
        variable.space = space.ok_or_else(|| self.unexpected("a state space such as `.param`"))?;
        variable.vec =
            [Lanes::V2, Lanes::V4].into_iter().find(|vec| self.eat_word(vec.word().text()));
        variable.ty = self.declarable_type()?;
        Ok(variable)
    }

    fn align(&mut self) -> Parse<u64> {
        self.take(".align");
        let start = self.start();
        let align = self.count("an alignment in bytes")?;
        if !align.is_power_of_two() || align > u32::MAX.into() {
            let message =
                format!("an alignment must be a power of two that fits in 32 bits, not {align}");
            self.find(Diagnostic::new(Code::InvalidNumber, self.span_from(start), message));
            return Ok(1);
        }
        Ok(align)
    }

    /// Keeps the last of each kind: every name of a declaration gets a copy of them.
    pub fn attributes(&mut self, attributes: &mut Vec<Attribute>) -> Parse {
        self.take(".attribute");
        self.expect(b'(', "`(`")?;
        for attribute in self.comma_list(Self::attribute)? {
            attributes.retain(|earlier| discriminant(earlier) != discriminant(&attribute));
            attributes.push(attribute);
        }
        self.expect(b')', "`,` or `)`")
    }

    fn attribute(&mut self) -> Parse<Attribute> {
        if self.eat_word(".managed") {
            return Ok(Attribute::Managed);
        }
        if !self.eat_word(".unified") {
            return Err(self.unexpected("`.managed` or `.unified`"));
        }
        self.expect(b'(', "`(`")?;
        let high = self.count("a number")?;
        self.expect(b',', "`,`")?;
        let low = self.count("a number")?;
        self.expect(b')', "`)`").map(|()| Attribute::Unified(high, low))
    }

    fn declarable_type(&mut self) -> Parse<Type> {
        let word = self.word();
        match Word::find(word).and_then(Type::from_word) {
            Some(ty) if ty.is_declarable() => {
                self.take(word);
                Ok(ty)
            }
            other => Err(self.not_a_type(word, other)),
        }
    }

    #[cold]
    fn not_a_type(&mut self, word: &str, instruction_type: Option<Type>) -> Failed {
        let error = self.describe_unexpected("a type such as `.b32`");
        let types = || {
            TYPES
                .iter()
                .map(|info| info.ty)
                .filter(|ty| ty.is_declarable())
                .map(|ty| ty.word().text())
        };
        let dotted = format!(".{}", self.name());
        self.fail(match instruction_type {
            Some(ty) => error
                .note(format!("{} is a type of instructions, not of variables", quote(word)))
                .did_you_mean(Some(Type::B8.with_bits(ty.bits().max(8)).to_string())),
            None if word.is_empty() => error.did_you_mean(types().find(|text| *text == dotted)),
            None => error.did_you_mean(closest(word, types())),
        })
    }

    /// The `N` of `<N>`, if that follows.
    pub fn run_count(&mut self) -> Parse<Option<u32>> {
        if !self.eat(b'<') {
            return Ok(None);
        }
        let count = self.count32("a count")?;
        self.expect(b'>', "`>`").map(|()| Some(count))
    }

    fn dimensions(&mut self) -> Parse<Vec<Option<u64>>> {
        let mut dimensions = Vec::new();
        while self.eat(b'[') {
            let size = if self.peek() == b']' { 0 } else { self.count("the size of the array")? };
            self.expect(b']', "`]` after one number")?;
            dimensions.push(Some(size).filter(|&size| size != 0));
        }
        Ok(dimensions)
    }

    pub fn parameter(&mut self) -> Parse<Variable> {
        let start = self.start();
        let mut variable = self.specifiers()?;
        if self.eat_word(".ptr") {
            let word = self.word();
            let has_addresses =
                |space: &Space| !matches!(space, Space::Reg | Space::Param | Space::Tex);
            let space =
                declarable_space(word).filter(has_addresses).inspect(|_| _ = self.take(word));
            let align = (self.word() == ".align").then(|| self.align()).transpose()?;
            variable.pointer = Some(Pointer { space, align });
        } else if self.word() == ".align" {
            // After the type it is the alignment of what the parameter points to, even with no `.ptr`.
            variable.pointer = Some(Pointer { space: None, align: Some(self.align()?) });
        }
        let name = self.start();
        variable.name = if self.eat_sink() {
            Ident::new("_", self.span_from(name))
        } else {
            self.ident("the name of the parameter")?
        };
        variable.dimensions = self.dimensions()?;
        variable.at = IgnoredSpan(self.span_from(start));
        Ok(variable)
    }
}

impl TreeBuilder<'_, '_> {
    pub fn variables(
        &mut self,
        start: usize,
        first_node: usize,
        linkage: Option<Linkage>,
    ) -> Parse {
        let first = self.arena.variables.len();
        let shared = Variable {
            linkage,
            at: IgnoredSpan(self.cursor.span_from(start)),
            ..self.cursor.specifiers()?
        };
        if self.cursor.peek() == b';' {
            self.arena.variables.push(shared);
        } else {
            self.declarator(start, shared.clone())?;
            while self.cursor.eat(b',') {
                self.declarator(start, shared.clone())?;
            }
        }
        self.cursor.semicolon("`,` or `;`")?;
        self.push_statement(start, first_node, Tag::Variables, first);
        Ok(())
    }

    /// The name is declared before its initialiser, which may use it.
    fn declarator(&mut self, start: usize, mut variable: Variable) -> Parse {
        variable.name = self.cursor.ident("a name")?;
        variable.count = self.cursor.run_count()?;
        if variable.count.is_none() {
            variable.dimensions = self.cursor.dimensions()?;
        }
        let definition = Definition::Variable(self.arena.variables.len() as u32);
        if let Some(symbol) = self.declare_variable(&variable, definition)
            && variable.linkage != Some(Linkage::Extern)
        {
            self.mark_defining(symbol);
        }
        let initializer = (variable.count.is_none() && self.cursor.eat(b'='))
            .then(|| self.initializer())
            .transpose();
        let failed = initializer.is_err();
        variable.initializer = initializer.ok().flatten().map(Box::new);
        variable.at = IgnoredSpan(self.cursor.span_from(start));
        self.arena.variables.push(variable);
        if failed { Err(Failed) } else { Ok(()) }
    }
}
