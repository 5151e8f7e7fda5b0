//! The objects of `info --by-line`.

use ptxkit::syntax::Function;
use ptxkit_driver::display::demangle;
use ptxkit_driver::input::Origin;
use serde::{Serialize, Serializer};

use super::head::head;
use super::object::{Keys, List, Object, Table, object};
use crate::analysis::line_costs::{Accesses, Cost, SourceLine};

/// A function with the cost of each of its source lines.
pub fn by_line(origin: &Origin, function: Function<'_>, cost: &Cost<'_>) -> impl Serialize {
    object! {
        ..head(origin),
        "name": function.name(),
        "demangled": demangle(function.name()),
        ..counts(cost),
        "lines": lines(cost),
    }
}

struct Line<'c>(&'c SourceLine<'c>, &'c Cost<'c>);

impl Serialize for Line<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(place, cost) = *self;
        let line = object! {
            "file": place.file,
            "line": Some(place.line).filter(|&line| line != 0),
            "function": place.function,
            ..counts(cost),
            "inlined": lines(cost),
        };
        line.serialize(serializer)
    }
}

fn lines<'c>(cost: &'c Cost<'c>) -> impl Serialize {
    List(cost.lines.iter().map(|(place, cost)| Line(place, cost)))
}

fn counts(cost: &Cost<'_>) -> Object<impl Keys> {
    let accesses = |it: Accesses| {
        object! { "count": it.count, "bytes": it.bytes, "of_unknown_size": it.of_unknown_size }
    };
    let memory = cost.memory.iter().map(move |(space, traffic)| {
        (space, object! { "reads": accesses(traffic.reads), "writes": accesses(traffic.writes) })
    });
    object! { "instructions": cost.instructions, "memory": Table(memory) }
}
