//! From instructions to the source that they were compiled from.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use crate::Module;
use crate::analysis::Map;
use crate::analysis::graph::flow;
use crate::syntax::Statement;
use crate::syntax::{Constant, Datum, Directive, InlinedAt, Instruction, Loc, Section};

/// The section that holds the names of inlined functions.
const STRING_SECTION: &str = ".debug_str";

/// The source positions of a module's instructions, from its `.file` and `.loc` directives.
///
/// ```
/// use ptxkit::analysis::SourceMap;
///
/// let module = ptxkit::parse(
///     r#".version 8.0
///        .target sm_80
///        .file 1 "main.cu"
///        .file 2 "util.h"
///        .entry k() {
///            .loc 1 20 3
///            .loc 2 7 5, function_name name, inlined_at 1 20 3
///            trap;
///        }
///        .section .debug_str { name: .b8 100, 105, 101, 0 }"#,
/// )?;
/// let map = SourceMap::new(&module);
/// let position = map.position(module.instructions().next().unwrap()).unwrap();
/// assert_eq!(position.to_string(), "util.h:7:5");
/// assert_eq!(position.function_name(), Some("die"));
/// assert_eq!(position.inlined_at().unwrap().to_string(), "main.cu:20:3");
/// # Ok::<(), ptxkit::ParseError>(())
/// ```
#[derive(Clone)]
pub struct SourceMap<'a> {
    module: &'a Module,
    files: Map<u32, Cow<'a, str>>,
    /// In the order of the text.
    locs: Vec<Located<'a>>,
    strings: Vec<u8>,
    string_labels: Map<&'a str, usize>,
}

#[derive(Clone, Copy)]
struct Located<'a> {
    offset: usize,
    loc: &'a Loc,
    /// The last `.loc` before it that has the position of its `inlined_at`.
    caller: Option<usize>,
}

/// A place in a source file. It displays as `file:line:column`.
#[derive(Clone, Copy)]
pub struct SourcePosition<'m> {
    map: &'m SourceMap<'m>,
    place: Position,
    inlined: Option<(&'m InlinedAt, Option<usize>)>,
}

/// A file's number, a line and a column.
type Position = (u32, u32, u32);

impl<'a> SourceMap<'a> {
    /// Reads the debug directives of a module.
    pub fn new(module: &'a Module) -> Self {
        let (files, string_labels) = (Map::default(), Map::default());
        let mut map = Self { module, files, locs: Vec::new(), strings: Vec::new(), string_labels };
        for directive in module.statements().filter_map(flow::directive) {
            match directive {
                Directive::File(file) => _ = map.files.insert(file.index, file.path()),
                Directive::Section(section) if section.name.as_str() == STRING_SECTION => {
                    map.add_strings(section);
                }
                _ => {}
            }
        }
        let mut latest: Map<Position, usize> = Map::default();
        for statement in module.definitions().flat_map(|function| function.statements()) {
            let Some(Directive::Loc(loc)) = flow::directive(statement) else { continue };
            // It is a place in the compiler's own code, not in the user's.
            if loc.is_intermediate {
                continue;
            }
            let caller = loc.inlined_at.as_ref().and_then(|at| latest.get(&call_site(at)).copied());
            latest.insert((loc.file, loc.line, loc.column), map.locs.len());
            map.locs.push(Located { offset: statement.span().start(), loc, caller });
        }
        map
    }

    /// The position given by the last `.loc` before an instruction in its function.
    pub fn position(&self, instruction: Instruction<'_>) -> Option<SourcePosition<'_>> {
        self.statement_position(instruction.statement())
    }

    pub(crate) fn statement_position(
        &self,
        statement: Statement<'_>,
    ) -> Option<SourcePosition<'_>> {
        let function = statement.function().filter(|it| std::ptr::eq(it.module(), self.module))?;
        let before = self.locs.partition_point(|loc| loc.offset < statement.span().start());
        let last = before.checked_sub(1)?;
        (self.locs[last].offset > function.span().start()).then(|| self.position_at(last))
    }

    /// The name of the function that was inlined.
    pub(crate) fn inlined_name(&self, inlined: &InlinedAt) -> Option<&str> {
        let start = match inlined.function_name.as_str() {
            STRING_SECTION => 0,
            label => *self.string_labels.get(label)?,
        };
        let offset = usize::try_from(inlined.name_offset.unwrap_or(0)).ok()?;
        let rest = self.strings.get(start.checked_add(offset)?..)?;
        std::ffi::CStr::from_bytes_until_nul(rest).ok()?.to_str().ok()
    }

    fn position_at(&self, index: usize) -> SourcePosition<'_> {
        let Located { loc, caller, .. } = self.locs[index];
        let inlined = loc.inlined_at.as_deref().map(|at| (at, caller));
        SourcePosition { map: self, place: (loc.file, loc.line, loc.column), inlined }
    }

    fn add_strings(&mut self, section: &'a Section) {
        let mut width = 1;
        for datum in section.data.iter() {
            let value = match datum {
                Datum::Label(label) => {
                    self.string_labels.insert(label.as_str(), self.strings.len());
                    continue;
                }
                Datum::Type(ty) => {
                    width = ty.bits() as usize / 8;
                    continue;
                }
                Datum::Constant(Constant::Integer(value)) => value,
                _ => 0,
            };
            self.strings.extend(value.to_le_bytes().into_iter().take(width));
        }
    }
}

fn call_site(inlined: &InlinedAt) -> Position {
    (inlined.file, inlined.line, inlined.column)
}

impl<'m> SourcePosition<'m> {
    /// The name of the file, as its `.file` gives it; `None` if there is no such directive.
    pub fn file(self) -> Option<&'m str> {
        self.map.files.get(&self.place.0).map(|it| &**it)
    }

    /// The line, from 1; 0 for code that belongs to no line.
    pub fn line(self) -> u32 {
        self.place.1
    }

    /// The column, from 1; 0 if it is unknown.
    pub fn column(self) -> u32 {
        self.place.2
    }

    /// The name, usually mangled, of the inlined function that this position is in.
    pub fn function_name(self) -> Option<&'m str> {
        self.map.inlined_name(self.inlined?.0)
    }

    /// The call that this code was inlined at, which may be inlined itself. The chain always ends.
    pub fn inlined_at(self) -> Option<Self> {
        let (inlined, caller) = self.inlined?;
        let outermost = Self { map: self.map, place: call_site(inlined), inlined: None };
        Some(caller.map_or(outermost, |caller| self.map.position_at(caller)))
    }
}

/// Positions of one map are equal if they name the same place, inlined at the same `.loc`.
impl PartialEq for SourcePosition<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.map, other.map)
            && self.place == other.place
            && self.inlined == other.inlined
    }
}

impl Eq for SourcePosition<'_> {}

impl Hash for SourcePosition<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

impl fmt::Display for SourcePosition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file().unwrap_or("?"), self.line(), self.column())
    }
}

impl fmt::Debug for SourcePosition<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Debug for SourceMap<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SourceMap").field("files", &self.files).finish_non_exhaustive()
    }
}
