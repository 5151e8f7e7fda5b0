//! An open file. Positions are in UTF-16 code units on the wire, and byte offsets everywhere else.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::ops::Range;
use std::sync::LazyLock;

use gen_lsp_types::TextDocumentContentChangeEvent::{
    self as Change, TextDocumentContentChangePartial as Partial,
    TextDocumentContentChangeWholeDocument as Whole,
};
use gen_lsp_types::{self as lsp, Position, TextEdit, Uri};
use line_index::{LineIndex, TextSize, WideEncoding, WideLineCol};
use ptxkit::{Diagnostic, Module, Parser};
use ptxkit_driver::input::Headers;
use ptxkit_inline::Checker;
use ptxkit_machine::Check;

use crate::capabilities::Client;
use crate::recheck::Recheck;
use crate::setup::Setup;

static INLINE_CHECKER: LazyLock<Checker> = LazyLock::new(Checker::new);
static PARSER: LazyLock<Parser> = LazyLock::new(|| {
    Parser::new().jobs(std::thread::available_parallelism().map_or(1, NonZeroUsize::get))
});

/// What follows from the text is worked out when it is first needed.
pub struct Document {
    pub uri: Uri,
    pub client: Client,
    pub version: i32,
    /// What the editor says that it is written in.
    language_id: String,
    setup: Setup,
    text: String,
    lines: OnceCell<LineIndex>,
    module: OnceCell<Module>,
    diagnostics: OnceCell<Vec<Diagnostic>>,
    /// What is kept of the last check. It outlives edits.
    recheck: RefCell<Option<Recheck>>,
}

impl Document {
    /// It needs [`Document::configure`] next.
    pub fn new(item: lsp::TextDocumentItem, client: Client) -> Self {
        let lsp::TextDocumentItem { uri, version, text, language_id } = item;
        let (setup, lines, module, diagnostics, recheck) = Default::default();
        let language_id = language_id.as_str().to_owned();
        Self { uri, client, version, language_id, setup, text, lines, module, diagnostics, recheck }
    }

    /// Reads the configuration afresh, and returns whether it has changed.
    pub fn configure(&mut self) -> bool {
        let setup = Setup::find(&self.uri, &self.language_id);
        let has_changed = setup != self.setup;
        if has_changed {
            self.setup = setup;
            (self.diagnostics, self.recheck) = Default::default();
        }
        has_changed
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn change(&mut self, version: i32, changes: Vec<Change>) {
        // Editors send a batch from the bottom up, and the index holds for the lines above an edit.
        let mut first_edited_line = None;
        for change in changes {
            match change {
                Whole(change) => (self.text, first_edited_line) = (change.text, Some(0)),
                Partial(change) => {
                    let last_line = change.range.start.line.max(change.range.end.line);
                    if first_edited_line.is_some_and(|edited| last_line >= edited) {
                        self.lines.take();
                    }
                    let bytes = self.bytes(change.range);
                    first_edited_line = Some(self.position(bytes.start).line);
                    self.text.replace_range(bytes, &change.text);
                }
            }
        }
        self.version = version;
        (self.lines, self.module, self.diagnostics) = Default::default();
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn module(&self) -> &Module {
        self.module.get_or_init(|| PARSER.parse(self.text.as_str()))
    }

    /// Works out the diagnostics if that needs no check of the whole text, and says whether they are known.
    pub fn check_quickly(&self) -> bool {
        if self.diagnostics.get().is_none()
            && let Some(recheck) = &mut *self.recheck.borrow_mut()
            && let Some(diagnostics) = recheck.update(&self.text)
        {
            self.diagnostics.get_or_init(|| diagnostics.to_vec());
        }
        self.diagnostics.get().is_some()
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.check_quickly();
        self.diagnostics.get_or_init(|| {
            let Setup { language, path, options, .. } = &self.setup;
            if let Some(language) = *language {
                let source = self.text.as_str().into();
                // The headers are read afresh, since they may have been saved meanwhile.
                let (included, _) = Headers::default().of(path.as_deref(), language, &source);
                return INLINE_CHECKER
                    .check_with_headers(&source, language, &included, options)
                    .diagnostics;
            }
            self.recheck.take();
            let diagnostics = self.module().check_with(options).diagnostics;
            self.recheck.replace(Recheck::new(self.module(), options, &diagnostics));
            diagnostics
        })
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| {
            // For the protocol a lone CR ends a line too, and for `LineIndex` it does not.
            let is_lone = |(at, _): (usize, _)| !self.text[at..].starts_with("\r\n");
            if !self.text.match_indices('\r').any(is_lone) {
                return LineIndex::new(&self.text);
            }
            LineIndex::new(&self.text.replace("\r\n", " \n").replace('\r', "\n"))
        })
    }

    /// A position past the end of its line, or of the text, means that end.
    pub fn offset(&self, position: Position) -> usize {
        let Some(line) = self.lines().line(position.line) else { return self.text.len() };
        let text = self.text[line].trim_end_matches(['\r', '\n']);
        let wide = WideLineCol { line: position.line, col: position.character };
        let narrow = self.lines().to_utf8(WideEncoding::Utf16, wide);
        usize::from(line.start())
            + text.floor_char_boundary(narrow.map_or(usize::MAX, |at| at.col as usize))
    }

    pub fn bytes(&self, range: lsp::Range) -> Range<usize> {
        let (start, end) = (self.offset(range.start), self.offset(range.end));
        start.min(end)..start.max(end)
    }

    pub fn position(&self, offset: usize) -> Position {
        let offset = TextSize::new(self.text.floor_char_boundary(offset) as u32);
        let narrow = self.lines().line_col(offset);
        let wide = self.lines().to_wide(WideEncoding::Utf16, narrow);
        Position::new(narrow.line, wide.map_or(narrow.col, |wide| wide.col))
    }

    pub fn range(&self, bytes: Range<usize>) -> lsp::Range {
        lsp::Range::new(self.position(bytes.start), self.position(bytes.end))
    }

    pub fn location(&self, bytes: Range<usize>) -> lsp::Location {
        lsp::Location::new(self.uri.clone(), self.range(bytes))
    }

    pub fn edit(&self, bytes: Range<usize>, text: &str) -> TextEdit {
        TextEdit::new(self.range(bytes), text.to_owned())
    }

    pub fn workspace_edit(&self, edits: Vec<TextEdit>) -> lsp::WorkspaceEdit {
        let changes = HashMap::from([(self.uri.clone(), edits)]);
        lsp::WorkspaceEdit { changes: Some(changes), ..Default::default() }
    }
}

/// Whether it can be part of a mnemonic, or of a name with its selector.
pub fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || "_$%.:".contains(character)
}

/// A cursor at either end of a word is on it.
pub fn touches(span: ptxkit::Span, offset: usize) -> bool {
    (span.start()..=span.end()).contains(&offset)
}
