//! The signatures of kernels, functions and call prototypes.

use ptxkit_isa::Opcode;

use crate::Span;
use crate::diagnostic::wording::closest;
use crate::lex::scan;
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::{Cursor, Parse};
use crate::source::IgnoredSpan;
use crate::syntax::store::{Class, Definition, Tag};
use crate::syntax::{Directive, Ident, Linkage, Property, PropertyKind, Signature, Variable};

impl TreeBuilder<'_, '_> {
    /// Stores a prototype whole. For a definition it stops at the `{`, and returns its signature's index.
    pub fn function(
        &mut self,
        start: usize,
        first_node: usize,
        linkage: Option<Linkage>,
    ) -> Parse<Option<usize>> {
        let word = self.cursor.word();
        self.cursor.take(word);
        let mut signature =
            Signature { is_kernel: word == ".entry", linkage, ..Signature::default() };
        let is_top = self.outer.is_none();
        let parsed = self
            .cursor
            .signature(&mut signature)
            .and_then(|()| self.cursor.signature_end(&signature, is_top));
        let has_body = match parsed {
            Ok(has_body) => has_body,
            Err(failed) if !is_top => return Err(failed),
            Err(_) => {
                signature.links.is_damaged = true;
                let has_body = self.skip_signature();
                let span = self.cursor.span_from(start);
                self.cursor.faults.damaged.push(span);
                has_body
            }
        };
        let index = self.arena.signatures.len();
        signature.links.statement = self.arena.statements.len() as u32;
        if !signature.name.as_str().is_empty() {
            let symbol = self.declare(
                signature.name.span(),
                Definition::Function(index as u32),
                None,
                Class::OTHER,
            );
            if has_body {
                self.mark_defining(symbol);
            }
        }
        self.arena.signatures.push(signature);
        if !has_body {
            self.push_statement(start, first_node, Tag::Function, index);
        }
        Ok(has_body.then_some(index))
    }
}

impl Cursor<'_> {
    fn signature(&mut self, signature: &mut Signature) -> Parse {
        if !signature.is_kernel {
            if self.word() == ".attribute" {
                self.attributes(&mut signature.attributes)?;
            }
            self.parameters(&mut signature.results)?;
        }
        signature.name = self.ident("the name of the function")?;
        self.parameters(&mut signature.params)?;
        self.properties(signature)
    }

    /// Returns whether a body follows. The prototype of a `.func` needs no `;` before a directive.
    fn signature_end(&mut self, signature: &Signature, may_have_body: bool) -> Parse<bool> {
        if self.peek() == b'{' {
            return if may_have_body {
                Ok(true)
            } else {
                Err(self.unexpected("`;`, since functions do not nest"))
            };
        }
        let word = self.word();
        let starts_body =
            (matches!(word, ".reg" | ".loc") && self.is_on_new_line()) || self.starts_instruction();
        if may_have_body && starts_body {
            let end = Span::new(self.last_end(), self.last_end());
            let error = self.describe_unexpected("the `{` of the body");
            self.fail(error.suggest(end, " {", "add a `{`"));
            return Ok(true);
        }
        let starts_statement = self.is_done()
            || (self.starts_variables() && word != ".reg" && word != ".param")
            || super::top::TOP_LEVEL_WORDS.contains(&word);
        if self.eat(b';') || (!signature.is_kernel && starts_statement) {
            return Ok(false);
        }
        if !may_have_body {
            return self.semicolon("`;`").map(|()| false);
        }
        let names = PropertyKind::ALL.iter().map(|kind| format!(".{}", kind.as_str()));
        let error = self.describe_unexpected("`{` or `;`");
        Err(self.fail(error.did_you_mean(closest(word, names))))
    }

    fn starts_instruction(&mut self) -> bool {
        !self.name().is_empty()
            && Opcode::find(&self.text[self.at..scan::mnemonic_end(self.bytes(), self.at)])
                .is_some()
    }

    /// What was read before an error stays in `parameters`.
    fn parameters(&mut self, parameters: &mut Vec<Variable>) -> Parse {
        if !self.eat(b'(') || self.eat(b')') {
            return Ok(());
        }
        loop {
            parameters.push(self.parameter()?);
            if !self.eat(b',') {
                return self.expect(b')', "`,` or `)`");
            }
        }
    }

    /// Which function may have which directive is for the checker to say.
    fn properties(&mut self, signature: &mut Signature) -> Parse {
        loop {
            let (word, start) = (self.word(), self.at);
            let kind = PropertyKind::ALL.iter().find(|kind| word.get(1..) == Some(kind.as_str()));
            let mut property = match kind {
                None => return Ok(()),
                Some(PropertyKind::Pragma) if !signature.is_kernel => return Ok(()),
                Some(&kind) => Property::new(kind, []),
            };
            self.property_values(word, &mut property)?;
            property.at = IgnoredSpan(self.span_from(start));
            signature.properties.push(property);
        }
    }

    fn property_values(&mut self, word: &str, property: &mut Property) -> Parse {
        if property.kind == PropertyKind::Pragma {
            property.strings = self.pragma()?;
            return Ok(());
        }
        self.take(word);
        if property.kind == PropertyKind::Language {
            return self.comma_list(|cursor| cursor.language(property)).map(drop);
        }
        while property.values.len() < property.kind.max_numbers()
            && (property.values.is_empty() || self.eat(b','))
        {
            property.values.push(self.count32("a number")?.into());
        }
        Ok(())
    }

    fn language(&mut self, property: &mut Property) -> Parse {
        const EXPECTED: &str = "the name or number of a language";
        match self.peek() {
            b'"' => property.strings.push(self.string(EXPECTED)?.to_owned()),
            _ => property.values.push(self.count(EXPECTED)?),
        }
        Ok(())
    }

    pub fn call_prototype(&mut self, label: Ident) -> Parse<Directive> {
        self.take(".callprototype");
        let mut signature = Signature { name: label, ..Signature::default() };
        self.parameters(&mut signature.results)?;
        if !self.eat_sink() {
            return Err(self.unexpected("`_` in place of a name"));
        }
        self.parameters(&mut signature.params)?;
        self.properties(&mut signature)?;
        self.semicolon("`;`")?;
        Ok(Directive::CallPrototype(Box::new(signature)))
    }
}
