//! What must hold for any input. Each function panics if it does not.

use ptxkit::transform::{diff, link, slice};
use ptxkit::{CheckOptions, Diagnostic, Module, Parser, Source, Span};
use ptxkit_inline::{Checker, Embedded, Language};
use ptxkit_machine::Check;

/// For PTX, under the default lints.
pub fn lints(input: &[u8]) {
    let parse = |source: &Source| Parser::new().parse(source.clone());
    let source = Source::from(input);
    let fixed = fix(&source, |it| parse(it).check_with(&CheckOptions::default()).diagnostics);
    if fixed.bytes() != input && parse(&source).syntax_errors().is_empty() {
        assert_eq!(parse(&fixed).syntax_errors(), [], "fixing breaks the syntax");
    }
}

/// For PTX, compared, sliced, linked and inlined.
pub fn transforms(input: &[u8]) {
    let module = Parser::new().parse(input);
    let formatted = ptxkit::format(input).unwrap_or_else(|_| input.to_vec());
    let changes = diff(&module, &Parser::new().parse(formatted), 1);
    assert!(changes.is_empty(), "formatting changes {changes:?}");

    let first_error = |module: &Module| module.check().into_iter().find(Diagnostic::is_error);
    let is_valid = first_error(&module).is_none();
    let mut names = module.definitions().map(|function| function.name());
    let slices =
        [names.next(), names.next_back()].map(|name| slice(&module, name.as_slice()).module);
    for part in slices.iter().filter(|_| is_valid) {
        assert_eq!(first_error(part), None, "the slice is invalid:\n{}", part.source().text());
    }
    // These two may be refused, or differ in any way. They must only not panic.
    let _ = (link(&slices.each_ref()), diff(&slices[0], &slices[1], 1));

    let mut edit = module.edit();
    for call in module.instructions().filter(|it| it.call_site().is_some()) {
        if edit.can_inline(call) {
            edit.inline_call(call);
        }
    }
    if let Err(error) = edit.finish() {
        assert!(!is_valid, "inlining is refused: {error}");
    }
}

/// For source code with inline PTX. The length of the input picks the target.
pub fn host(input: &[u8], language: Language) {
    let (source, checker, mut options) =
        (Source::from(input), Checker::new(), CheckOptions::default());
    let target = input.len().is_multiple_of(2).then(|| "sm_90".parse().expect("it is a target"));
    options.architectures.extend(target);
    fix(&source, |source| {
        let checked = checker.check(source, language, &options);
        checked.skipped.iter().for_each(|&(span, _)| assert_inside(source, span));
        checked.diagnostics
    });
    // Listing a statement tries it on every target, which is too slow for each input.
    if input.len().is_multiple_of(16) {
        let statements = ptxkit_inline::requirements(&source, language, &Default::default());
        statements.iter().for_each(|statement| assert_inside(&source, statement.span));
    }
    let cursor = source.text().floor_char_boundary(source.text().len() / 2);
    if let Some(embedded) = Embedded::at(&source, language, cursor, target) {
        assert_inside(embedded.module.source(), Span::new(embedded.offset, embedded.offset));
        let spans = embedded.module.instructions().map(|it| embedded.to_host(it.span()));
        spans.for_each(|span| assert_inside(&source, span));
    }
}

/// Fixing must settle and add no error, and every span on the way must lie in its text. Fixing one error
/// can uncover another, so only a text that had none must end with none.
fn fix(source: &Source, check: impl Fn(&Source) -> Vec<Diagnostic>) -> Source {
    let mut had_error = None;
    let fixed = ptxkit::fix(source.clone(), |source| {
        let diagnostics = check(source);
        diagnostics.iter().flat_map(spans).for_each(|span| assert_inside(source, span));
        let error = diagnostics.iter().find(|it| it.is_error());
        assert!(
            *had_error.get_or_insert(error.is_some()) || error.is_none(),
            "fixing adds {error:?}"
        );
        diagnostics
    });
    let left = fixed.diagnostics.iter().find_map(Diagnostic::certain_fix);
    assert_eq!(left, None, "fixing does not settle");
    fixed.source
}

fn spans(diagnostic: &Diagnostic) -> impl Iterator<Item = Span> {
    let edits = diagnostic.suggestions.iter().flat_map(|fix| fix.edits().map(|(span, _)| span));
    diagnostic.labels.iter().map(|label| label.span).chain(edits).chain([diagnostic.span])
}

#[track_caller]
fn assert_inside(source: &Source, span: Span) {
    assert!(source.text().get(span.range()).is_some(), "{span:?} is no part of the text");
}
