//! What a drawn graph shows, in any notation.

use std::io::{self, Write};

use ptxkit::analysis::{Block, Cfg, Loops, SourceMap, SourcePosition, Uniformities};
use ptxkit::isa::Uniformity;
use ptxkit::syntax::Function;
use ptxkit_driver::display::{inlined_calls, printable, short_name, shorten};
use ptxkit_driver::input::Origin;

use crate::output::phrases::plural;

const LINE_WIDTH: usize = 72;

/// Gives the text of each part. It escapes the titles and lines, which hold no control characters.
pub trait Notation {
    fn begin(&self) -> &'static str;
    fn end(&self) -> &'static str;
    fn begin_group(&self, id: &str, title: &str, group: Group) -> String;
    fn end_group(&self) -> &'static str;
    fn node(&self, id: &str, lines: &[String], is_exit: bool) -> String;
    fn edge(&self, from: &str, to: &str, edge: Edge) -> String;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Function,
    Loop,
}

#[derive(Clone, Copy)]
pub struct Edge<'a> {
    /// Whether it leads back to the header of a loop.
    pub is_back: bool,
    /// Whether the threads of a warp may diverge at its branch.
    pub is_divergent: bool,
    /// The guard of the branch that takes it.
    pub guard: Option<&'a str>,
}

/// One graph, with a group for each function.
pub struct Picture<'n> {
    notation: &'n dyn Notation,
    max_instructions: usize,
    has_begun: bool,
    functions: usize,
}

impl<'n> Picture<'n> {
    pub fn new(notation: &'n dyn Notation, max_instructions: usize) -> Self {
        Self { notation, max_instructions, has_begun: false, functions: 0 }
    }

    pub fn add(
        &mut self,
        out: &mut impl Write,
        origin: &Origin,
        functions: &[Function<'_>],
        sources: &SourceMap<'_>,
    ) -> io::Result<()> {
        if !std::mem::replace(&mut self.has_begun, true) {
            writeln!(out, "{}", self.notation.begin())?;
        }
        for &function in functions {
            let entry = origin.entry.map(|entry| format!(" (entry {entry})")).unwrap_or_default();
            let title = fit(&short_name(function.name())) + &entry;
            let id = format!("f{}", self.functions);
            writeln!(out, "{}", self.notation.begin_group(&id, &title, Group::Function))?;
            let cfg = Cfg::new(function);
            let loops = Loops::new(&cfg);
            self.write_blocks(out, &cfg, &loops, sources)?;
            self.write_edges(out, &cfg, &loops)?;
            writeln!(out, "{}", self.notation.end_group())?;
            self.functions += 1;
        }
        Ok(())
    }

    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{}", if self.has_begun { self.notation.end() } else { "" })
    }

    fn write_blocks(
        &self,
        out: &mut impl Write,
        cfg: &Cfg<'_>,
        loops: &Loops,
        sources: &SourceMap<'_>,
    ) -> io::Result<()> {
        // For each open loop, how many blocks will have been written when it ends.
        let mut open: Vec<usize> = Vec::new();
        for (written, index) in nested_order(cfg, loops).enumerate() {
            if let Some(headed) =
                loops.innermost(index).filter(|&at| loops.all()[at].header == index)
            {
                let title =
                    if loops.all()[headed].is_reducible { "loop" } else { "irreducible loop" };
                let id = format!("f{}l{headed}", self.functions);
                writeln!(out, "{}", self.notation.begin_group(&id, title, Group::Loop))?;
                open.push(written + loops.blocks(headed).len());
            }
            let block = &cfg.blocks()[index];
            let lines = self.lines(index, block, sources);
            writeln!(out, "{}", self.notation.node(&self.id(index), &lines, block.is_exit()))?;
            while open.pop_if(|end| *end == written + 1).is_some() {
                writeln!(out, "{}", self.notation.end_group())?;
            }
        }
        Ok(())
    }

    fn write_edges(&self, out: &mut impl Write, cfg: &Cfg<'_>, loops: &Loops) -> io::Result<()> {
        let uniformities = Uniformities::new(cfg);
        for (from, block) in cfg.blocks().iter().enumerate() {
            let is_divergent =
                uniformities.as_ref().and_then(|it| it.branch(from)) == Some(Uniformity::Thread);
            let guard = block.instructions().next_back().and_then(|last| last.guard());
            let guard = guard.map(|guard| fit(&format!("@{guard}")));
            for &to in block.successors() {
                let around = loops.innermost(to).map(|at| &loops.all()[at]);
                let is_back = around
                    .is_some_and(|it| it.header == to && it.latches.binary_search(&from).is_ok());
                let guard = guard.as_deref().filter(|_| block.fallthrough() != Some(to));
                let edge = self.notation.edge(
                    &self.id(from),
                    &self.id(to),
                    Edge { is_back, is_divergent, guard },
                );
                writeln!(out, "{edge}")?;
            }
        }
        Ok(())
    }

    fn id(&self, block: usize) -> String {
        format!("f{}b{block}", self.functions)
    }

    /// A title, then the instructions under their source lines. A long block keeps its last instruction.
    fn lines(&self, index: usize, block: &Block<'_>, sources: &SourceMap<'_>) -> Vec<String> {
        let name = block.label().map_or_else(|| format!("block {index}"), fit);
        let first = block.instructions().next();
        let mut lines = vec![
            name + &first
                .map(|it| format!(" (PTX line {})", it.location().line))
                .unwrap_or_default(),
        ];
        let count = block.instructions().count();
        let hidden = self.max_instructions.saturating_sub(1).min(count)
            ..count.saturating_sub(usize::from(self.max_instructions > 0));
        let mut last_source = None;
        for (at, instruction) in block.instructions().enumerate() {
            if hidden.contains(&at) && at > hidden.start {
                continue;
            }
            let source = sources.position(instruction).and_then(source_line);
            if source.is_some() && source != last_source {
                lines.extend(source.clone());
                last_source = source;
            }
            lines.push(match hidden.contains(&at) {
                true => format!("  … {}", plural(hidden.len(), "instruction")),
                false => format!("  {}", fit(&instruction.to_string())),
            });
        }
        lines
    }
}

/// Every block once, with the blocks of each loop together and its header first.
fn nested_order<'g>(cfg: &Cfg<'_>, loops: &'g Loops) -> impl Iterator<Item = usize> + use<'g> {
    (0..cfg.blocks().len()).flat_map(|block| {
        let around = loops.innermost(block);
        let outermost =
            around.filter(|&at| loops.all()[at].depth == 1 && loops.all()[at].header == block);
        let members = outermost.map_or(&[][..], |at| loops.blocks(at));
        around.is_none().then_some(block).into_iter().chain(members.iter().copied())
    })
}

fn source_line(position: SourcePosition<'_>) -> Option<String> {
    let short = |position: SourcePosition<'_>| {
        let file = position.file().and_then(|path| path.rsplit(['/', '\\']).next());
        format!("{}:{}", file.unwrap_or("?"), position.line())
    };
    let inlined =
        inlined_calls(position).last().map(|call| format!(", inlined at {}", short(call)));
    (position.line() > 0)
        .then(|| fit(&format!("// {}{}", short(position), inlined.unwrap_or_default())))
}

fn fit(text: &str) -> String {
    printable(&shorten(text, LINE_WIDTH))
}
