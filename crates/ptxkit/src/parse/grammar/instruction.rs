//! Instructions: the guard, the mnemonic and the list of operands.

use ptxkit_isa::Word;

use super::recover::Level;
use crate::Span;
use crate::bind::Shapes;
use crate::lex::scan;
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::Parse;
use crate::parse::fast::swar::{Swar, text_before_blank};
use crate::syntax::store::{Class, Link, NodeKind, Tag, TreeRef};

impl TreeBuilder<'_, '_> {
    /// Takes instructions as long as they start as most do: with a recent mnemonic, a blank, and the sure start of an operand.
    /// The loop is apart from that over all statements so that its state fits the processor's registers.
    #[inline(never)]
    pub fn fast_instructions(&mut self) {
        let bytes = self.cursor.bytes();
        loop {
            let start = scan::blanks_end(bytes, self.cursor.at);
            let Some(text @ [b'a'..=b'z', ..]) =
                bytes.get(start..).and_then(<[u8]>::first_chunk::<40>)
            else {
                return;
            };
            let Some((key, len)) = text_before_blank(text) else { return };
            let Some(mnemonic) = self.mnemonics.recent(key) else { return };
            self.cursor.at = match Swar::at(text, len & 31).0.to_le_bytes() {
                [b' ', b'%' | b'[' | b'{' | b'$', ..] => start + len + 1,
                [b' ', b'\t', b'%' | b'[' | b'{' | b'$', ..] => start + len + 2,
                _ => return,
            };
            let first_node = self.arena.nodes.len();
            match self.operands(mnemonic) {
                Ok(shapes) => {
                    self.push_instruction(start, first_node, mnemonic, shapes, first_node)
                }
                Err(_) => return self.recover(start, first_node, Level::Body),
            }
        }
    }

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
        let (first_operand, byte) = (self.arena.nodes.len(), self.cursor.byte(0));
        let shapes = if byte == b';' || (byte != b'%' && self.lacks_semicolon(mnemonic)) {
            self.cursor.semicolon("`;`").map(|()| Shapes::EMPTY)
        } else {
            self.operands(mnemonic)
        }?;
        self.push_instruction(start, first_node, mnemonic, shapes, first_operand);
        Ok(())
    }

    #[inline(always)]
    fn push_instruction(
        &mut self,
        start: usize,
        first_node: usize,
        mnemonic: usize,
        shapes: Shapes,
        first_operand: usize,
    ) {
        let binding = self.mnemonics.last_binding(mnemonic, shapes).unwrap_or_else(|| {
            let top = self.outer.map_or(&self.arena, |outer| outer.arena);
            let tree = TreeRef { text: self.cursor.text, top, arena: &self.arena };
            self.mnemonics.bind(mnemonic, shapes, tree, first_operand)
        });
        self.push_statement(start, first_node, Tag::Instruction, binding);
    }

    /// Takes a mnemonic that was met lately, without looking at its bytes one by one.
    #[inline(always)]
    fn recent_mnemonic(&mut self) -> Option<usize> {
        let (head, (key, len)) =
            (self.cursor.at, text_before_blank(&self.cursor.bytes()[self.cursor.at..])?);
        let mnemonic = self.mnemonics.recent(key)?;
        self.cursor.at += len;
        if matches!(self.cursor.peek(), b'.' | b':') {
            self.cursor.at = head;
            return None;
        }
        Some(mnemonic)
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
        let (end, short) = (
            scan::mnemonic_end(bytes, head),
            text_before_blank(&self.cursor.bytes()[self.cursor.at..]),
        );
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
        let (start, root) = (self.cursor.start(), self.arena.nodes.len());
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

    /// Parses one or more, through the `;`.
    #[inline(always)]
    fn operands(&mut self, mnemonic: usize) -> Parse<Shapes> {
        let mut shapes = Shapes::EMPTY;
        if self.fast_operands(&mut shapes) {
            Ok(shapes)
        } else {
            self.other_operands(mnemonic, shapes)
        }
    }

    /// Goes on from an operand that is not plain.
    #[inline(never)]
    fn other_operands(&mut self, mnemonic: usize, mut shapes: Shapes) -> Parse<Shapes> {
        let mut link = Link::Comma;
        loop {
            self.cursor.peek();
            self.operand(mnemonic, link, &mut shapes)?;
            link = match self.cursor.peek() {
                b',' => Link::Comma,
                b'|' => Link::Pipe,
                _ => return self.cursor.semicolon("`,` or `;`").map(|()| shapes),
            };
            self.cursor.at += 1;
            self.cursor.peek();
            if link == Link::Comma && self.fast_operands(&mut shapes) {
                return Ok(shapes);
            }
        }
    }

    /// Whether an instruction that takes no operands ends its line without a `;`.
    fn lacks_semicolon(&mut self, mnemonic: usize) -> bool {
        self.cursor.byte(0) == b'}'
            || (self.mnemonics.mnemonics[mnemonic].takes_no_operands
                && self.cursor.is_on_new_line())
    }
}
