//! Initialisers and debug sections.

use ptxkit_isa::{Modifier, Space, Type, Word};

use super::top::TOP_LEVEL_WORDS;
use crate::lex::scan;
use crate::limits::MAX_EXPRESSION_DEPTH;
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::{Cursor, Parse};
use crate::source::IgnoredSpan;
use crate::syntax::{Constant, Data, DataAddress, Datum, Directive, Ident, Section};
use crate::{Code, Diagnostic, Span};

impl TreeBuilder<'_, '_> {
    pub fn initializer(&mut self) -> Parse<Data> {
        let start = self.cursor.start();
        let mut data = Data::default();
        let mut depth = 0;
        loop {
            let mut is_empty = false;
            while !is_empty && self.cursor.eat(b'{') {
                depth += 1;
                if depth > MAX_EXPRESSION_DEPTH {
                    let message =
                        format!("these braces nest more than {MAX_EXPRESSION_DEPTH} deep");
                    return Err(self.cursor.fail(Diagnostic::new(
                        Code::LimitExceeded,
                        self.cursor.span_from(start),
                        message,
                    )));
                }
                data.push(Datum::Open);
                is_empty = self.cursor.peek() == b'}';
            }
            if !is_empty {
                if depth > 0 {
                    self.cursor.fast_elements(&mut data, u64::BITS);
                }
                self.initial_value(&mut data, depth > 0)?;
            }
            while depth > 0 && self.cursor.eat(b'}') {
                depth -= 1;
                data.push(Datum::Close);
            }
            if depth == 0 {
                data.at = IgnoredSpan(self.cursor.span_from(start));
                return Ok(data);
            }
            self.cursor.expect(b',', "`,` or `}`")?;
        }
    }

    fn initial_value(&mut self, data: &mut Data, is_in_braces: bool) -> Parse {
        if self.cursor.starts_used_name() {
            if is_in_braces && self.cursor.field(data)? {
                return Ok(());
            }
            return self.data_address(None).map(|address| data.push_address(address));
        }
        let start = self.cursor.at;
        match self.cursor.expression("a value")? {
            Constant::Integer(mask) if self.cursor.opens_mask(start) => {
                self.masked(mask as u64, data)
            }
            constant => {
                data.push_constant(constant);
                Ok(())
            }
        }
    }

    fn masked(&mut self, mask: u64, data: &mut Data) -> Parse {
        if self.cursor.starts_used_name() {
            data.push_address(self.data_address(Some(mask))?);
        } else {
            data.push(Datum::Masked {
                mask,
                value: self.cursor.integer_expression("an address or an integer")?,
            });
        }
        self.cursor.expect(b')', "`)`")
    }

    fn data_address(&mut self, mask: Option<u64>) -> Parse<DataAddress> {
        let (mut name, mut span) = self.cursor.expect_name("a name")?;
        let generic = name == "generic" && self.cursor.eat(b'(');
        if generic {
            (name, span) = self.cursor.expect_name("the name of a variable")?;
            self.cursor.expect(b')', "`)`")?;
        }
        self.push_name(name, span);
        let offset = self.cursor.offset()?;
        Ok(DataAddress { name: Ident::new(name, span), generic, offset, mask, minus: None })
    }
}

impl Cursor<'_> {
    /// Takes the `(` after a mask, which is one literal from `start` on.
    fn opens_mask(&mut self, start: usize) -> bool {
        self.peek() == b'('
            && scan::number_end(self.bytes(), start) == self.last_end()
            && self.eat(b'(')
    }

    /// Takes `name = value`, if that is what follows.
    fn field(&mut self, data: &mut Data) -> Parse<bool> {
        let name = self.name();
        if self.fork(self.at + name.len()).peek() != b'=' {
            return Ok(false);
        }
        data.push(Datum::Field(&self.ident("a field")?));
        self.eat(b'=');
        if self.starts_used_name() {
            data.push(Datum::Keyword(&self.ident("a value")?));
        } else {
            data.push_constant(self.expression("a value")?);
        }
        Ok(true)
    }

    pub fn section(&mut self) -> Parse<Directive> {
        self.take(".section");
        let name = match self.word() {
            word if is_section_name(word) => Ident::new(word, self.take(word)),
            _ => return Err(self.unexpected("the name of a section, such as `.debug_info`")),
        };
        let start = self.start();
        self.expect(b'{', "`{`")?;
        let mut section =
            Section { name, data: Data::default(), first_negative: IgnoredSpan::default() };
        while !self.eat(b'}') {
            self.fast_bytes(&mut section.data);
            self.section_line(&mut section)?;
        }
        section.data.at = IgnoredSpan(self.span_from(start));
        Ok(Directive::Section(Box::new(section)))
    }

    #[inline]
    fn section_line(&mut self, section: &mut Section) -> Parse {
        const EXPECTED: &str = "`.b8`, `.b16`, `.b32`, `.b64`, a label or `}`";
        let word = self.word();
        let ty = match word {
            ".b8" => Type::B8,
            ".b16" => Type::B16,
            ".b32" => Type::B32,
            ".b64" => Type::B64,
            _ => {
                section.data.push(Datum::Label(&self.ident(EXPECTED)?));
                return self.expect(b':', "`:` after this label");
            }
        };
        self.take(word);
        section.data.push_type(ty);
        if !matches!(self.peek(), b'0'..=b'9' | b'-') {
            let address = self.section_address()?;
            if ty.bits() < 32 {
                let message = format!("an address needs `.b32` or `.b64`, not `{ty}`");
                self.find(Diagnostic::new(Code::InvalidDebugInfo, address.name.span(), message));
            }
            section.data.push_address(address);
            return Ok(());
        }
        loop {
            self.fast_elements(&mut section.data, ty.bits());
            let value = self.section_number(ty, &mut section.first_negative)?;
            section.data.push_integer(value);
            if !self.eat(b',') {
                return Ok(());
            }
        }
    }

    /// `ptxas` cuts a positive number to 32 bits before it asks whether a narrow type holds it.
    #[inline]
    fn section_number(&mut self, ty: Type, first_negative: &mut IgnoredSpan) -> Parse<i64> {
        let start = self.start();
        let is_negative = self.eat(b'-');
        if !self.peek().is_ascii_digit() {
            return Err(self.unexpected("a number"));
        }
        let (magnitude, bits) = (self.count("an integer")?, ty.bits());
        let (value, fits) = match (is_negative, ty) {
            (false, Type::B64) => (magnitude as i64, true),
            (false, _) => (i64::from(magnitude as u32), u64::from(magnitude as u32) >> bits == 0),
            (true, _) => {
                let fits = magnitude <= 1 << (bits - 1) && (magnitude > 0 || ty == Type::B64);
                ((magnitude as i64).wrapping_neg(), fits)
            }
        };
        if is_negative && first_negative.0 == Span::default() {
            *first_negative = IgnoredSpan(self.span_from(start));
        }
        if !fits {
            let message = format!("this number does not fit in a `{ty}`");
            self.find(Diagnostic::new(Code::InvalidDebugInfo, self.span_from(start), message));
        }
        Ok(value)
    }

    /// `ptxas` does not resolve these names, so they get no nodes.
    fn section_address(&mut self) -> Parse<DataAddress> {
        let name = self.label_or_section()?;
        let offset = self
            .eat(b'+')
            .then(|| self.count("an offset"))
            .transpose()?
            .map(|offset| offset as i64);
        let is_label = offset.is_none() && !name.as_str().starts_with('.');
        let minus = (is_label && self.eat(b'-')).then(|| self.ident("a label")).transpose()?;
        Ok(DataAddress { name, generic: false, offset, mask: None, minus })
    }
}

/// Any dotted word but a keyword.
fn is_section_name(word: &str) -> bool {
    let is_specifier = |word| Type::from_word(word).is_some() || Space::from_word(word).is_some();
    !matches!(word, "" | ".loc")
        && !TOP_LEVEL_WORDS.contains(&word)
        && !Word::find(word).is_some_and(is_specifier)
}
