//! The one grammar of all operands. Which of them an instruction takes is settled afterwards.

use super::recover::is_statement_word;
use crate::bind::Shapes;
use crate::lex::scan;
use crate::lex::token::{TokenKind, tokens_from};
use crate::parse::builder::TreeBuilder;
use crate::parse::cursor::{Cursor, Parse};
use crate::syntax::Constant;
use crate::syntax::store::{Class, Link, NO_OFFSET, NodeKind};
use crate::{Code, Diagnostic, Span};

impl Cursor<'_> {
    /// Whether a name comes next that is not the constant `WARP_SZ`.
    #[inline]
    pub fn starts_used_name(&mut self) -> bool {
        let start = self.start();
        scan::starts_name(self.bytes(), start) && (self.byte(0) != b'W' || self.name() != "WARP_SZ")
    }

    #[inline]
    pub fn integer_expression(&mut self, expected: &str) -> Parse<i64> {
        let start = self.start();
        Ok(match self.expression(expected)? {
            Constant::Integer(value) => value,
            _ => {
                self.find(Diagnostic::new(
                    Code::InvalidExpression,
                    self.span_from(start),
                    "this must be an integer",
                ));
                0
            }
        })
    }

    /// Adds to the error in the address at `start`, if that computes as those of a CPU do.
    #[cold]
    fn explain_address(&mut self, start: usize) {
        const MAX_TOKENS: usize = 16;
        let inside = tokens_from(self.text, start + 1).take(MAX_TOKENS);
        let inside =
            inside.take_while(|it| !matches!(&self.text[it.span.range()], "]" | "," | ";"));
        let (mut names, mut has_product) = (0, false);
        for token in inside {
            names += usize::from(token.kind == TokenKind::Name);
            has_product |= self.text[token.span.range()].starts_with(['*', '<']);
        }
        if let Some(error) =
            self.faults.errors.diagnostics.last_mut().filter(|it| it.span.start() > start)
            && (names > 1 || (names == 1 && has_product))
        {
            error.notes.push("an address is one register or variable plus a constant; compute the rest first, with `add` or `mad.wide`".into());
        }
    }

    /// The `+ expression` after a name, if that follows.
    #[inline]
    pub fn offset(&mut self) -> Parse<Option<i64>> {
        match self.peek() {
            b'+' => {
                self.at += 1;
                self.integer_expression("a constant offset").map(Some)
            }
            b'-' => {
                let minus = Span::new(self.at, self.at + 1);
                let error = Diagnostic::new(
                    Code::UnexpectedToken,
                    minus,
                    "an offset is always added, never subtracted",
                );
                Err(self.fail(error.suggest(minus, "+-", "add a negative number with `+-`")))
            }
            _ => Ok(None),
        }
    }
}

impl TreeBuilder<'_, '_> {
    /// Parses the operand at the cursor; for `[a, b]`, all its members.
    #[inline(always)]
    pub fn operand(&mut self, mnemonic: usize, link: Link, shapes: &mut Shapes) -> Parse {
        let root = self.arena.nodes.len();
        match self.cursor.byte(0) {
            b'[' if self.fast_address().is_some() => {}
            b'[' => {
                let start = self.cursor.at;
                return self
                    .address(link, shapes)
                    .inspect_err(|_| self.cursor.explain_address(start));
            }
            b'0'..=b'9' => self.constant()?,
            b'-' if self.cursor.byte(1).is_ascii_digit() => self.constant()?,
            _ if self.fast_register() => {}
            _ => self.unbracketed(mnemonic)?,
        }
        self.link(root, link);
        shapes.push(self.arena.nodes[root]);
        Ok(())
    }

    #[inline(never)]
    fn unbracketed(&mut self, mnemonic: usize) -> Parse {
        let start = self.cursor.at;
        match self.cursor.byte(0) {
            b'{' => self.group(NodeKind::Vector, Class::VECTOR, b'}'),
            // Anywhere but in a call, `(` opens a constant expression.
            b'(' if self.mnemonics.mnemonics[mnemonic].takes_lists => {
                self.group(NodeKind::List, Class::OTHER, b')')
            }
            sign @ (b'!' | b'-') if self.cursor.fork(start + 1).starts_used_name() => {
                let wrapper = self.open_node();
                self.cursor.at += 1;
                self.named(Suffixes::Selector)?;
                self.close_node(
                    wrapper,
                    if sign == b'!' { NodeKind::Not } else { NodeKind::Negate },
                    Class::OTHER,
                    start,
                    0,
                );
                Ok(())
            }
            _ => self.simple(Suffixes::Any),
        }
    }

    fn simple(&mut self, suffixes: Suffixes) -> Parse {
        let start = self.cursor.start();
        if self.cursor.eat_sink() {
            self.push_node(NodeKind::Sink, Class::OTHER, self.cursor.span_from(start), 0);
            Ok(())
        } else if self.cursor.starts_used_name() {
            self.named(suffixes)
        } else {
            self.constant()
        }
    }

    #[inline]
    fn constant(&mut self) -> Parse {
        let start = self.cursor.at;
        let (kind, class, data) = match self.cursor.expression("an operand")? {
            Constant::Integer(value) => (NodeKind::Integer, Class::INTEGER, self.arena.pack(value)),
            Constant::F32(value) => (NodeKind::F32, Class::F32, value.to_bits()),
            Constant::F64(value) => {
                (NodeKind::F64, Class::F64, self.arena.pack(value.to_bits() as i64))
            }
        };
        self.push_node(kind, class, self.cursor.span_from(start), data);
        Ok(())
    }

    fn named(&mut self, suffixes: Suffixes) -> Parse {
        let (name, span) = self.cursor.expect_name("a name")?;
        let next = self.cursor.peek();
        let has_selector = next == b'.' && suffixes >= Suffixes::Selector && self.starts_selector();
        let has_offset =
            matches!(next, b'+' | b'-') && matches!(suffixes, Suffixes::Offset | Suffixes::Any);
        let has_index = next == b'[' && suffixes == Suffixes::Any;
        if !(has_selector || has_offset || has_index) {
            self.push_name(name, span);
            return Ok(());
        }
        let wrapper = self.open_node();
        self.push_name(name, span);
        let (kind, data) = if has_selector {
            let word = self.cursor.word();
            (NodeKind::Select, self.cursor.take(word).start)
        } else if has_offset {
            let offset = self.cursor.offset()?;
            (NodeKind::Offset, self.arena.pack(offset.unwrap_or(0)))
        } else {
            self.cursor.at += 1;
            if self.cursor.starts_used_name() {
                self.named(Suffixes::Offset)
            } else {
                self.integer_node("an index")
            }?;
            self.cursor.expect(b']', "`]`")?;
            (NodeKind::Element, (self.arena.nodes.len() - wrapper - 1) as u32)
        };
        self.close_node(wrapper, kind, Class::OTHER, span.start(), data);
        Ok(())
    }

    /// A directive on a new line follows a missing `;`.
    fn starts_selector(&mut self) -> bool {
        let word = self.cursor.word();
        !(word.is_empty() || (self.cursor.is_on_new_line() && is_statement_word(word)))
    }

    fn integer_node(&mut self, expected: &str) -> Parse {
        let start = self.cursor.start();
        let value = self.cursor.integer_expression(expected)?;
        let data = self.arena.pack(value);
        self.push_node(NodeKind::Integer, Class::INTEGER, self.cursor.span_from(start), data);
        Ok(())
    }

    fn group(&mut self, kind: NodeKind, class: Class, close: u8) -> Parse {
        let (start, group) = (self.cursor.at, self.open_node());
        self.cursor.at += 1;
        let is_vector = kind == NodeKind::Vector;
        if is_vector || self.cursor.peek() != close {
            loop {
                self.cursor.peek();
                if !self.fast_register() {
                    self.simple(if is_vector { Suffixes::Selector } else { Suffixes::None })?;
                }
                if !self.cursor.eat(b',') {
                    break;
                }
            }
        }
        self.cursor.expect(close, if is_vector { "`,` or `}`" } else { "`,` or `)`" })?;
        self.close_node(group, kind, class, start, (self.arena.nodes.len() - group - 1) as u32);
        Ok(())
    }

    fn address(&mut self, link: Link, shapes: &mut Shapes) -> Parse {
        let (mut start, root) = (self.cursor.at, self.open_node());
        self.cursor.at += 1;
        let inner = self.cursor.start();
        let offset = self.base_and_offset()?;
        let data = offset.map_or(NO_OFFSET, |offset| self.arena.pack(offset));
        let has_members = offset.is_none() && self.cursor.peek() == b',';
        if has_members {
            start = inner;
        } else {
            self.cursor.expect(b']', "`]`")?;
        }
        self.close_node(root, NodeKind::Address, Class::ADDRESS, start, data);
        if !has_members && self.cursor.peek() == b'.' && self.starts_selector() {
            self.select_address(root, start);
        }
        self.link(root, link);
        shapes.push(self.arena.nodes[root]);
        if has_members { self.members(shapes) } else { Ok(()) }
    }

    #[inline(always)]
    fn base_and_offset(&mut self) -> Parse<Option<i64>> {
        if !self.recent_register() {
            if !self.cursor.starts_used_name() {
                self.integer_node("a register, a variable or an address")?;
                let address = self.arena.constant(self.arena.nodes.len() - 1);
                return Ok(address.map(|address| address.to_bits() as i64));
            }
            self.named(Suffixes::None)?;
        }
        self.cursor.offset()
    }

    /// Wraps the address at `root` in its selector.
    #[cold]
    fn select_address(&mut self, root: usize, start: usize) {
        let word = self.cursor.word();
        let selector = self.cursor.take(word);
        let wrapper = self.node(
            NodeKind::Select,
            Class::ADDRESS,
            self.cursor.span_from(start),
            selector.start,
        );
        self.arena.nodes.insert(root, wrapper);
        let base = root + 2;
        if let Some(last) = self.arena.other_names.last_mut().filter(|it| **it as usize > root) {
            *last += 1;
        }
        if self.arena.nodes[base].kind == NodeKind::Undeclared {
            let name = &self.cursor.bytes()[self.arena.nodes[base].start as usize..];
            self.names.awaited.insert(&name[..scan::name_end(name, 0)], base as u32);
        }
    }

    fn members(&mut self, shapes: &mut Shapes) -> Parse {
        while self.cursor.eat(b',') {
            let root = self.arena.nodes.len();
            if self.cursor.peek() == b'{' {
                self.group(NodeKind::Vector, Class::VECTOR, b'}')
            } else {
                self.simple(Suffixes::Any)
            }?;
            self.link(root, Link::Bracket);
            shapes.push(self.arena.nodes[root]);
        }
        self.cursor.expect(b']', "`,` or `]`")
    }
}

/// What may follow a name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Suffixes {
    None,
    Offset,
    Selector,
    Any,
}
