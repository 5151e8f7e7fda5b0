//! Instructions: the guard, the mnemonic and the list of operands.

use ptxkit_isa::Word;

use super::cursor::Parse;
use super::eight::sixteen_before_blank;
use super::unit::UnitParser;
use crate::Span;
use crate::bind::Shapes;
use crate::scan;
use crate::syntax::store::{Class, Link, NodeKind, Tag, View};

impl UnitParser<'_, '_> {
    #[inline(always)]
    pub fn instruction_or_label(&mut self, start: usize, first_node: usize) -> Parse {
        let is_guarded = self.cursor.byte(0) == b'@';
        if is_guarded {
            self.guard()?;
        }
        let Some(mnemonic) = self.recent_mnemonic().map_or_else(
            || self.mnemonic_or_label(is_guarded, first_node),
            |found| Ok(Some(found)),
        )?
        else {
            return Ok(());
        };
        let first_operand = self.unit.nodes.len();
        let shapes = self.operands(mnemonic)?;
        let binding = self.mnemonics.last_binding(mnemonic, shapes).unwrap_or_else(|| {
            let top = self.outer.map_or(&self.unit, |outer| outer.unit);
            let view = View { text: self.cursor.text, top, unit: &self.unit };
            self.mnemonics.bind(mnemonic, shapes, view, first_operand)
        });
        self.push_statement(start, first_node, Tag::Instruction, binding);
        Ok(())
    }

    /// Takes a mnemonic that was met lately, without looking at its bytes one by one.
    #[inline(always)]
    fn recent_mnemonic(&mut self) -> Option<usize> {
        let (head, (key, len)) = (self.cursor.at, self.text_before_blank()?);
        let mnemonic = self.mnemonics.recent(key)?;
        self.cursor.at += len;
        if matches!(self.cursor.peek(), b'.' | b':') {
            self.cursor.at = head;
            return None;
        }
        Some(mnemonic)
    }

    /// The bytes up to the next blank as two numbers, and how many they are, if they are fewer than 32.
    #[inline(always)]
    fn text_before_blank(&self) -> Option<([u128; 2], usize)> {
        let bytes: &[u8; 32] = self.cursor.bytes().get(self.cursor.at..)?.first_chunk()?;
        let (first, second) = (*bytes.first_chunk()?, *bytes.last_chunk()?);
        Some(match sixteen_before_blank(first) {
            Some((text, len)) => ([text, 0], len),
            None => {
                let (rest, len) = sixteen_before_blank(second)?;
                ([u128::from_le_bytes(first), rest], 16 + len)
            }
        })
    }

    /// Takes any mnemonic. If a label stands here instead, it parses that whole and returns `None`.
    #[inline(never)]
    fn mnemonic_or_label(&mut self, is_guarded: bool, first_node: usize) -> Parse<Option<usize>> {
        let (bytes, head) = (self.cursor.bytes(), self.cursor.at);
        if !scan::starts_name(bytes, head) {
            return Err(if is_guarded {
                self.cursor.unexpected("an instruction")
            } else {
                self.not_a_statement()
            });
        }
        let (end, short) = (scan::mnemonic_end(bytes, head), self.text_before_blank());
        self.cursor.at = end;
        match self.cursor.peek() {
            b':' if !is_guarded && !bytes[head..end].contains(&b'.') => {
                self.cursor.at = head;
                let name = self.cursor.take_name(&self.cursor.text[head..end])?;
                self.cursor.eat(b':');
                self.label(name, first_node).map(|()| None)
            }
            b'.' => Ok(Some(self.split_mnemonic(Span::new(head, end)))),
            _ => {
                let mnemonic = self.mnemonics.intern(&self.cursor.text[head..end], end - head);
                if let Some((key, _)) = short.filter(|&(_, len)| len == end - head) {
                    self.mnemonics.remember(key, mnemonic);
                }
                Ok(Some(mnemonic))
            }
        }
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
            if link == Link::Comma && self.plain_operands(&mut shapes) {
                return Ok(shapes);
            }
            self.cursor.peek();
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
