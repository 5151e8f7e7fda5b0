//! `cfg --format json`.

use std::io::{self, Write};

use ptxkit::analysis::{Block, Cfg, Dominators, Loops, SourceMap, SourcePosition};
use ptxkit::syntax::Function;
use serde_json::{Value, json};

use crate::input::Origin;
use crate::json::{List, write_module};
use crate::names;

pub fn write(
    out: &mut impl Write,
    origin: &Origin,
    functions: &[Function<'_>],
    sources: &SourceMap<'_>,
) -> io::Result<()> {
    let graphs = List::new(functions.iter().map(|&function| graph(function, sources)));
    write_module(out, origin, &[], &[("graphs", graphs)])
}

fn graph(function: Function<'_>, sources: &SourceMap<'_>) -> Value {
    let cfg = Cfg::new(function);
    let (loops, dominators, post) =
        (Loops::new(&cfg), Dominators::new(&cfg), Dominators::post(&cfg));
    let blocks = cfg.blocks().iter().enumerate().map(|(index, block)| {
        let line = |instruction: Option<ptxkit::syntax::Instruction<'_>>| {
            Some(instruction?.location().line)
        };
        json!({
            "label": block.label(),
            "line": line(block.instructions().next()),
            "end_line": line(block.instructions().next_back()),
            "instructions": block.instructions().count(),
            "sources": source_lines(block, sources),
            "successors": block.successors(),
            "predecessors": block.predecessors(),
            "fallthrough": block.fallthrough(),
            "is_exit": block.is_exit(),
            "returns": block.returns(),
            "dominator": dominators.immediate(index),
            "post_dominator": post.immediate(index),
            "loop": loops.innermost(index),
        })
    });
    let found = loops.all().iter().map(|found| {
        json!({
            "header": found.header,
            "latches": found.latches,
            "parent": found.parent,
            "depth": found.depth,
            "is_reducible": found.is_reducible,
        })
    });
    json!({
        "name": function.name(),
        "demangled": names::demangle(function.name()),
        "is_kernel": function.is_kernel(),
        "blocks": blocks.collect::<Value>(),
        "loops": found.collect::<Value>(),
    })
}

/// The source position of each run of instructions that share one.
fn source_lines(block: &Block<'_>, sources: &SourceMap<'_>) -> Vec<Value> {
    let place = |position: SourcePosition<'_>| {
        json!({
            "file": position.file(),
            "line": position.line(),
            "column": position.column(),
            "function_name": position.function_name(),
        })
    };
    let mut positions: Vec<_> =
        block.instructions().filter_map(|it| sources.position(it)).collect();
    positions.dedup();
    let with_calls = |position: SourcePosition<'_>| {
        let mut object = place(position);
        object["inlined_at"] = super::inlined_calls(position).map(place).collect();
        object
    };
    positions.into_iter().map(with_calls).collect()
}
