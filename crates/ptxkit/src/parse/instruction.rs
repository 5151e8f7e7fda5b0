//! Instructions: the guard, the mnemonic and the list of operands.

use ptxkit_isa::Word;

use super::cursor::Parse;
use super::scan;
use super::unit::UnitParser;
use crate::Span;
use crate::bind::Shapes;
use crate::syntax::store::{Class, Link, NodeKind, Tag, View};

impl UnitParser<'_, '_> {
    #[inline(always)]
    pub fn instruction_or_label(&mut self, start: usize, first_node: usize) -> Parse {
        let is_guarded = self.cursor.byte(0) == b'@';
        if is_guarded {
            self.guard()?;
        }
        let (bytes, head) = (self.cursor.bytes(), self.cursor.at);
        if !scan::starts_name(bytes, head) {
            return Err(if is_guarded {
                self.cursor.unexpected("an instruction")
            } else {
                self.not_a_statement()
            });
        }
        let end = scan::mnemonic_end(bytes, head);
        self.cursor.at = end;
        let mnemonic = match self.cursor.peek() {
            b':' if !is_guarded && scan::name_end(bytes, head) == end => {
                self.cursor.at = head;
                let (_, name) = self.cursor.expect_name("a label")?;
                self.cursor.eat(b':');
                return self.label(name, first_node);
            }
            b'.' => self.split_mnemonic(Span::new(head, end)),
            _ => self.mnemonics.intern(&self.cursor.text[head..end], end - head),
        };
        let first_operand = self.unit.nodes.len();
        let shapes = self.operands(mnemonic)?;
        let view = View {
            text: self.cursor.text,
            top: self.outer.map_or(&self.unit, |outer| outer.unit),
            unit: &self.unit,
        };
        let binding = self.mnemonics.bind(mnemonic, shapes, view, first_operand);
        self.push_statement(start, first_node, Tag::Instruction, binding);
        self.unit.instruction_count += 1;
        Ok(())
    }

    fn guard(&mut self) -> Parse {
        self.cursor.at += 1;
        let (start, root) = (self.cursor.start(), self.unit.nodes.len());
        let not = self.cursor.eat(b'!').then(|| self.open_node());
        self.cursor.peek();
        if !self.recent_register() {
            let (name, span) = self.cursor.expect_name("a predicate register")?;
            self.push_name(name, span);
        }
        if let Some(not) = not {
            self.close_node(not, NodeKind::Not, Class::OTHER, start, 0);
        }
        self.link(root, Link::Guard);
        self.cursor.peek();
        Ok(())
    }

    /// A mnemonic with blanks or comments between its words. A directive on a new line is not one of them.
    #[inline(never)]
    fn split_mnemonic(&mut self, first: Span) -> usize {
        let mut text = self.cursor.text[first.range()].to_owned();
        loop {
            let word = self.cursor.word();
            let is_modifier = word != ".reg" && Word::find(word).is_some();
            if word.is_empty() || (!is_modifier && self.cursor.is_on_new_line()) {
                return self.mnemonics.intern(&text, first.range().len());
            }
            text.push_str(word);
            self.cursor.take(word);
        }
    }

    /// Parses through the `;`.
    #[inline(always)]
    fn operands(&mut self, mnemonic: usize) -> Parse<Shapes> {
        let mut shapes = Shapes::EMPTY;
        let byte = self.cursor.byte(0);
        if byte == b';' || (byte != b'%' && self.lacks_semicolon(mnemonic)) {
            return self.cursor.semicolon("`;`").map(|()| shapes);
        }
        let mut link = Link::Comma;
        loop {
            self.operand(mnemonic, link, &mut shapes)?;
            link = match self.cursor.peek() {
                b',' => Link::Comma,
                b'|' => Link::Pipe,
                _ => return self.cursor.semicolon("`,` or `;`").map(|()| shapes),
            };
            self.cursor.at += 1;
            self.cursor.peek();
        }
    }

    /// Whether an instruction that takes no operands ends its line without a `;`.
    fn lacks_semicolon(&mut self, mnemonic: usize) -> bool {
        self.cursor.byte(0) == b'}'
            || (self.mnemonics.mnemonics[mnemonic].takes_no_operands
                && self.cursor.is_on_new_line())
    }
}
