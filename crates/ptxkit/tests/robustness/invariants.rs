//! What must hold for any input. The fuzz target shares this file.

use ptxkit::resolve::Resolved;
use ptxkit::token::tokens;
use ptxkit::{Diagnostic, Module, Parser, Span};

/// Rendering costs far more than checking, so only this many diagnostics are rendered.
const RENDERED: usize = 4;

/// Panics if parsing, checking, resolving, printing or formatting `input` breaks a promise.
pub fn hold_for(input: &[u8]) {
    let module = Parser::new().parse(input);
    let diagnostics = module.check();
    spans_are_in_bounds(&module, &diagnostics);
    for diagnostic in diagnostics.iter().take(RENDERED) {
        let rendered = diagnostic.render("input.ptx", module.source());
        assert!(
            !rendered.contains(|c: char| c.is_control() && c != '\n'),
            "a raw control in {rendered:?}"
        );
    }
    everything_resolves(&module);
    for variable in module.variables().filter(|variable| variable.size() < 4096) {
        assert_eq!(variable.initial_bytes().map(|bytes| bytes.len() as u64), Some(variable.size()));
    }
    let printed = module.to_string();
    if module.syntax_errors().is_empty() {
        assert_eq!(ptxkit::parse(printed).expect("the printed tree parses"), module);
        formatting_keeps_the_tokens(input, &module);
    }
}

fn everything_resolves(module: &Module) {
    for function in module.definitions() {
        let registers: Vec<_> = function.registers().collect();
        for instruction in function.instructions() {
            let mut operands: Vec<_> =
                instruction.guard().into_iter().chain(instruction.operands()).collect();
            while let Some(operand) = operands.pop() {
                operands.extend(operand.parts());
                if let Resolved::Register(register) = operand.resolve() {
                    assert_eq!(registers[register.id()], register);
                }
            }
            let passed = instruction
                .call_site()
                .into_iter()
                .flat_map(|it| it.arguments().chain(it.results()));
            assert!(passed.flat_map(|it| it.carriers).all(|it| it.span() != instruction.span()));
        }
        for symbol in function.symbols().chain(function.symbol()) {
            assert!(symbol.statement().span().end() >= symbol.span().start());
        }
    }
}

fn spans_are_in_bounds(module: &Module, diagnostics: &[Diagnostic]) {
    let of_diagnostics = diagnostics.iter().flat_map(|diagnostic| {
        let labels = diagnostic.labels.iter().map(|label| label.span);
        labels
            .chain(diagnostic.suggestions.iter().map(|suggestion| suggestion.span))
            .chain([diagnostic.span])
    });
    let statements =
        module.statements().chain(module.definitions().flat_map(|function| function.statements()));
    let operands = module.instructions().flat_map(|instruction| instruction.operands());
    let spans = of_diagnostics
        .chain(statements.map(|statement| statement.span()))
        .chain(operands.map(|operand| operand.span()));
    spans.for_each(|span: Span| {
        assert!(module.source().text().get(span.range()).is_some(), "{span:?} is out of bounds")
    });
}

fn formatting_keeps_the_tokens(input: &[u8], module: &Module) {
    let once = ptxkit::format(input).expect("what parses can be formatted");
    let formatted = ptxkit::parse(once.clone()).expect("the formatted text parses");
    let count = |module: &Module| tokens(module.source().text()).count();
    assert_eq!((&formatted, count(&formatted)), (module, count(module)));
    let twice = ptxkit::format(once.clone()).expect("the formatted text parses");
    assert!(once == twice, "formatting again changes {:?}", String::from_utf8_lossy(&once));
}
