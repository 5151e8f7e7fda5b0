//! Semantic tokens. They cover all words, so an editor needs no grammar of its own.

use std::ops::Range;

use gen_lsp_types::{self as lsp, Position, SemanticToken, SemanticTokens};
use ptxkit::modifier::Type;
use ptxkit::syntax::{NameRef, Statement, StatementKind, Symbol, SymbolKind};
use ptxkit::token::{Token, TokenKind, tokens};
use ptxkit_isa::Opcode;

use crate::document::Document;
use crate::names::{declarations, statements};

/// In the order of [`legend`].
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Opcode,
    Modifier,
    Type,
    Directive,
    Variable,
    Parameter,
    Function,
    Label,
    Selector,
    Number,
    String,
    Comment,
}

const DECLARATION: u32 = 1;
const PREDEFINED: u32 = 2 | 4;

pub fn legend() -> lsp::SemanticTokensLegend {
    let types = "keyword modifier type macro variable parameter function label property number string comment";
    let list = |names: &str| names.split(' ').map(str::to_owned).collect();
    lsp::SemanticTokensLegend {
        token_types: list(types),
        token_modifiers: list("declaration readonly defaultLibrary"),
    }
}

pub fn full(document: &Document, _: lsp::SemanticTokensParams) -> Option<SemanticTokens> {
    Some(encode(document, 0..document.text().len()))
}

pub fn range(
    document: &Document,
    params: lsp::SemanticTokensRangeParams,
) -> Option<SemanticTokens> {
    Some(encode(document, document.bytes(params.range)))
}

/// The offset, class and modifiers of each name that the parser understood, sorted.
fn meanings(document: &Document, bytes: &Range<usize>) -> Vec<(usize, Class, u32)> {
    let of_symbol = |symbol: Symbol<'_>| match symbol.kind() {
        SymbolKind::Param(_) | SymbolKind::Result(_) => Class::Parameter,
        SymbolKind::Function(_) => Class::Function,
        SymbolKind::Label(_) | SymbolKind::List(_) => Class::Label,
        _ => Class::Variable,
    };
    let of_use = |name: NameRef<'_>| {
        let modifiers = if name.special_register().is_some() { PREDEFINED } else { 0 };
        (name.span().start(), name.symbol().map_or(Class::Variable, of_symbol), modifiers)
    };
    let declared =
        declarations(document.module()).map(|d| (d.span.start(), of_symbol(d.symbol), DECLARATION));
    let mut meanings: Vec<_> = declared.collect();
    let is_in_range =
        |s: &Statement<'_>| s.span().start() < bytes.end && bytes.start < s.span().end();
    for statement in statements(document.module()).filter(is_in_range) {
        if let StatementKind::Instruction(instruction) = statement.kind() {
            meanings.push((instruction.mnemonic_span().start(), Class::Opcode, 0));
        }
        meanings.extend(statement.names().map(of_use));
    }
    meanings.sort_by_key(|&(offset, ..)| offset);
    meanings
}

/// For a token that the tree says nothing of. `attached` is the class of one that ends where it starts.
fn guess(token: Token, text: &str, attached: Option<Class>, in_mnemonic: bool) -> Option<Class> {
    Some(match token.kind {
        TokenKind::Comment => Class::Comment,
        TokenKind::String => Class::String,
        TokenKind::Number => Class::Number,
        TokenKind::Line => Class::Directive,
        TokenKind::Invalid if text.starts_with("/*") => Class::Comment,
        TokenKind::Word if text.parse::<Type>().is_ok() => Class::Type,
        TokenKind::Word if in_mnemonic => Class::Modifier,
        TokenKind::Word if matches!(attached, Some(Class::Variable | Class::Parameter)) => {
            Class::Selector
        }
        TokenKind::Word => Class::Directive,
        TokenKind::Name if text.starts_with('%') => Class::Variable,
        TokenKind::Name if Opcode::all().any(|opcode| opcode.starts_with(text)) => Class::Opcode,
        _ => return None,
    })
}

fn encode(document: &Document, bytes: Range<usize>) -> SemanticTokens {
    let mut meanings = meanings(document, &bytes).into_iter().peekable();
    let mut encoder = Encoder { document, data: Vec::new(), last: Position::new(0, 0) };
    let (mut previous, mut in_mnemonic) = (None::<(usize, Class)>, false);
    let in_range = tokens(document.text()).skip_while(|token| token.span.end() <= bytes.start);
    for token in in_range.take_while(|token| token.span.start() < bytes.end) {
        let start = token.span.start();
        while meanings.next_if(|&(offset, ..)| offset < start).is_some() {}
        let attached = previous.filter(|&(end, _)| end == start).map(|(_, class)| class);
        let meaning = match meanings.next_if(|&(offset, ..)| offset == start) {
            Some((_, class, modifiers)) => Some((class, modifiers)),
            None => guess(token, &document.text()[token.span.range()], attached, in_mnemonic)
                .map(|c| (c, 0)),
        };
        let class = meaning.map(|(class, _)| class);
        in_mnemonic =
            class == Some(Class::Opcode) || (in_mnemonic && token.kind == TokenKind::Word);
        previous = class.map(|class| (token.span.end(), class));
        if let Some((class, modifiers)) = meaning {
            encoder.push(token.span.range(), class, modifiers);
        }
    }
    SemanticTokens { result_id: None, data: encoder.data }
}

struct Encoder<'a> {
    document: &'a Document,
    data: Vec<SemanticToken>,
    last: Position,
}

impl Encoder<'_> {
    /// A token for each line, since not every editor takes one that has several.
    fn push(&mut self, bytes: Range<usize>, class: Class, modifiers: u32) {
        let mut start = bytes.start;
        for line in self.document.text()[bytes].split(['\r', '\n']) {
            if !line.is_empty() {
                let at = self.document.position(start);
                let origin = if at.line == self.last.line { self.last.character } else { 0 };
                self.data.push(SemanticToken {
                    delta_line: at.line - self.last.line,
                    delta_start: at.character - origin,
                    length: line.encode_utf16().count() as u32,
                    token_type: class as u32,
                    token_modifiers_bitset: modifiers,
                });
                self.last = at;
            }
            start += line.len() + 1;
        }
    }
}
