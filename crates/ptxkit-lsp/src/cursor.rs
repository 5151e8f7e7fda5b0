//! A place in PTX, be it in a module or in a template of inline assembly.

use std::ops::Range;

use gen_lsp_types::{self as lsp, Position};
use ptxkit::syntax::Function;
use ptxkit::{Module, Span};
use ptxkit_inline::Embedded;

use crate::document::Document;

/// All its offsets are in [`Cursor::module`].
pub struct Cursor<'a> {
    pub document: &'a Document,
    pub offset: usize,
    position: Position,
    embedded: Option<Embedded>,
}

impl<'a> Cursor<'a> {
    /// `None` in source code, outside the templates.
    pub fn new(document: &'a Document, position: Position) -> Option<Self> {
        let (offset, setup) = (document.offset(position), document.setup());
        let position = document.position(offset);
        let Some(language) = setup.language else {
            return Some(Self { document, offset, position, embedded: None });
        };
        let target = setup.options.architectures.first().copied();
        let embedded = Embedded::at(&document.text().into(), language, offset, target)?;
        Some(Self { document, offset: embedded.offset, position, embedded: Some(embedded) })
    }

    pub fn is_inline(&self) -> bool {
        self.embedded.is_some()
    }

    pub fn module(&self) -> &Module {
        self.embedded.as_ref().map_or_else(|| self.document.module(), |it| &it.module)
    }

    pub fn text(&self) -> &str {
        self.module().source().text()
    }

    /// The function whose body it is in. A body that is still open reaches to its very end.
    pub fn body(&self) -> Option<Function<'_>> {
        let starts_before =
            |f: &Function<'_>| f.body_span().is_some_and(|s| s.start() < self.offset);
        let function = self.module().definitions().rfind(starts_before)?;
        let body = function.body_span()?;
        let last = function.statements().next_back();
        let is_closed = self.text()[body.range()].ends_with('}')
            && last.is_none_or(|last| last.span().end() < body.end());
        (self.offset < body.end() || !is_closed).then_some(function)
    }

    /// Where a part of the module stands in the document.
    pub fn range(&self, bytes: Range<usize>) -> lsp::Range {
        let span = Span::new(bytes.start, bytes.end);
        self.document.range(self.embedded.as_ref().map_or(span, |it| it.to_host(span)).range())
    }

    /// The same for the word at the cursor. An empty one would be mapped to the literal before it.
    pub fn replaced(&self, word: Range<usize>) -> lsp::Range {
        let range = self.range(word.clone());
        let start = if word.start < self.offset { range.start } else { self.position };
        let end = if word.end > self.offset { range.end } else { self.position };
        lsp::Range::new(start, end)
    }

    /// A name as the document must write it.
    pub fn spell(&self, name: &str) -> String {
        self.embedded.as_ref().map_or_else(|| name.to_owned(), |it| it.spell(name))
    }
}
