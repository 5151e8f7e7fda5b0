//! `ptxkit parse`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use ptxkit::syntax::{Instruction, Statement, StatementKind};
use ptxkit_driver::display::printable;

use crate::output::json;
use crate::{Status, input, output};

/// Scopes deeper than this are not indented further, so that the output stays linear.
const MAX_INDENT: usize = 16;

#[derive(clap::Args)]
pub struct Parse {
    /// A PTX file, or - for standard input
    file: PathBuf,
    /// How to print the tree
    #[arg(long, value_enum, default_value_t = Format::Tree)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// An outline with the fields of each instruction, for people
    Tree,
    /// One JSON object
    Json,
    /// PTX printed from the tree, without comments
    Ptx,
}

impl Parse {
    pub fn run(self) -> Result<Status> {
        let Some(module) = input::parse(&self.file)? else { return Ok(Status::InputHasErrors) };
        let mut out = output::stdout();
        match self.format {
            Format::Tree => write_tree(&mut out, module.statements(), 0)?,
            Format::Json => json::write_line(&mut out, &module)?,
            Format::Ptx => output::print_input(module.to_string().as_bytes())?,
        }
        out.flush()?;
        Ok(Status::Fine)
    }
}

fn write_tree<'a>(
    out: &mut impl Write,
    statements: impl Iterator<Item = Statement<'a>>,
    mut depth: usize,
) -> io::Result<()> {
    for statement in statements {
        let kind = statement.kind();
        let text = match kind {
            StatementKind::Instruction(instruction) => instruction_fields(instruction),
            StatementKind::Function(function) => {
                format!("Function {}", printable(&function.signature().to_string()))
            }
            StatementKind::Label(name) => format!("Label {name}"),
            StatementKind::Variables(_) => format!("Variables {statement}"),
            StatementKind::Open => "Scope".to_owned(),
            StatementKind::Close => {
                depth -= 1;
                continue;
            }
            _ => format!(
                "Directive {}",
                printable(&statement.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
            ),
        };
        writeln!(
            out,
            "{:>6}  {:indent$}{text}",
            statement.location().line,
            "",
            indent = 2 * depth.min(MAX_INDENT)
        )?;
        match kind {
            StatementKind::Function(function) => write_tree(out, function.statements(), depth + 1)?,
            StatementKind::Open => depth += 1,
            _ => {}
        }
    }
    Ok(())
}

fn instruction_fields(instruction: Instruction<'_>) -> String {
    match instruction.guard() {
        Some(guard) => format!("@{guard} {:?}", instruction.decode()),
        None => format!("{:?}", instruction.decode()),
    }
}
