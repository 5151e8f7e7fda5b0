//! Everything about one function, for people.

use std::fmt::{self, Write};

use ptxkit::analysis::{ParamLayout, RegisterCount};
use ptxkit::syntax::Variable;
use ptxkit_driver::display::{abbreviate, demangle, printable, short_name};
use ptxkit_driver::input::Origin;

use crate::analysis::function_stats::Facts;
use crate::output::phrases::plural;

const MAX_CALLEES: usize = 8;
const NAME_WIDTH: usize = 80;

pub fn render(origin: &Origin, facts: &Facts<'_, '_>) -> Result<String, fmt::Error> {
    let (function, mut text) = (facts.function, String::new());
    let demangled = demangle(function.name());
    let kind = if function.is_kernel() { "kernel" } else { "function" };
    writeln!(text, "{kind} {}", printable(demangled.as_deref().unwrap_or(function.name())))?;
    let place = format!("{origin}:{}", function.statement().location().line);
    let registers =
        format!("{} live at most; {} declared", registers(facts.peak), registers(facts.declared));
    let properties = function.signature().properties.iter().map(ToString::to_string);
    let rows = [
        ("symbol", demangled.map(|_| function.name().to_owned()).into_iter().collect()),
        ("defined at", vec![place]),
        ("directives", properties.collect()),
        ("parameters", parameters(facts)),
        ("results", function.signature().results.iter().map(ToString::to_string).collect()),
        ("memory", vec![memory(facts)]),
        ("registers", vec![registers]),
        ("calls", calls(facts)),
        ("instructions", vec![instructions(facts)]),
    ];
    for (title, lines) in rows {
        for (index, line) in lines.iter().enumerate() {
            writeln!(text, "  {:14}{}", if index == 0 { title } else { "" }, printable(line))?;
        }
    }
    Ok(text)
}

fn parameters(facts: &Facts<'_, '_>) -> Vec<String> {
    // Compilers start each parameter's name with the function's, which can be very long.
    let name = facts.function.name();
    let declaration = |variable: &Variable| match name.len() > NAME_WIDTH / 4 {
        true => variable.to_string().replacen(name, "…", 1),
        false => variable.to_string(),
    };
    let (Some(ParamLayout { params, size, .. }), Some(target)) =
        (&facts.layout, facts.analyses.target)
    else {
        return facts.function.params().iter().map(declaration).collect();
    };
    if params.is_empty() {
        return vec!["none".to_owned()];
    }
    let head = [format!("{size} bytes on {target}"), "offset  size  align".into()];
    let rows = params.iter().map(|slot| {
        format!(
            "{:6}  {:4}  {:5}  {}",
            slot.offset,
            slot.size,
            slot.align,
            declaration(slot.variable)
        )
    });
    head.into_iter().chain(rows).collect()
}

fn memory(facts: &Facts<'_, '_>) -> String {
    let memory = facts.memory;
    let dynamic = if memory.has_dynamic_shared { " + dynamic" } else { "" };
    format!(
        "{} bytes{dynamic} shared, {} local, {} constant",
        memory.shared, memory.local, memory.constant
    )
}

fn registers(count: RegisterCount) -> String {
    format!("{} x 32 bits + {} .pred", count.words, count.predicates)
}

fn calls(facts: &Facts<'_, '_>) -> Vec<String> {
    let calls = &facts.analyses.calls;
    let mut callees = calls.callees(facts.function);
    let shown = callees.by_ref().take(MAX_CALLEES);
    let mut lines: Vec<_> =
        shown.map(|it| abbreviate(&short_name(it.name()), NAME_WIDTH)).collect();
    let hidden = callees.count();
    lines.extend((hidden > 0).then(|| format!("and {}", plural(hidden, "other function"))));
    lines.extend(calls.has_unknown_callees(facts.function).then(|| "(through a pointer)".into()));
    lines.extend(calls.is_recursive(facts.function).then(|| "(may be recursive)".into()));
    lines
}

fn instructions(facts: &Facts<'_, '_>) -> String {
    let mix: Vec<_> = facts.mix().iter().map(|(class, count)| format!("{count} {class}")).collect();
    format!("{}{}{}", facts.instructions, if mix.is_empty() { "" } else { ": " }, mix.join(", "))
}
