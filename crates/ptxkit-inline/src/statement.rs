//! An `asm` statement, in the same terms for every host language.

use ptxkit::Span;

use crate::text::MappedText;

/// Stands in a template for text that cannot be known, such as a macro from another file.
pub(crate) const HOLE: char = '\u{1}';

/// How a template names its operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Dialect {
    /// `%0`, in CUDA C++.
    Gnu,
    /// `$0`, in Triton and CuTe DSL.
    Llvm,
    /// `{0}` or `{name}`.
    Rust,
}

/// All that decides the verdict on a statement, and nothing of where it stands. Generated code
/// repeats a few statements very often, and each is judged once.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Asm {
    pub dialect: Dialect,
    pub template: String,
    /// Where each of the joined literals starts, but the first.
    pub joints: Vec<usize>,
    pub operands: Vec<Operand>,
    /// Whether more operands may follow that could not be read.
    pub has_unknown_operands: bool,
    pub clobbers: Vec<String>,
    pub is_volatile: bool,
    /// Whether the host throws its outputs away.
    pub is_result_unused: bool,
    /// Whether its surroundings show that it is for a GPU.
    pub is_device_code: bool,
    /// Whether the target in question compiles it for certain.
    pub is_reached: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Operand {
    /// As GCC writes it, such as `=r`.
    pub constraint: String,
    pub is_output: bool,
    /// The value of a literal.
    pub value: Option<i64>,
    /// In Rust, the name that the template can use.
    pub name: Option<String>,
}

/// One way to read a statement. Several arise from `#if`s that cannot be evaluated.
#[derive(Debug, Clone)]
pub(crate) struct Reading {
    pub asm: Asm,
    /// Maps the places of an [`Asm`] to the host file.
    pub places: MappedText,
}

#[derive(Debug, Clone)]
pub(crate) struct Statement {
    pub span: Span,
    /// Or why it has none.
    pub readings: Result<Vec<Reading>, &'static str>,
    /// Whether some readings may combine branches that no build does.
    pub may_mix_branches: bool,
    /// Whether it stands directly in a kernel, so that nothing inlines it.
    pub is_in_kernel: bool,
}

/// The places of a statement are the bytes of its template, then one for its keyword, one for each
/// operand and one for each clobber.
impl Asm {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            template: String::new(),
            joints: Vec::new(),
            operands: Vec::new(),
            has_unknown_operands: false,
            clobbers: Vec::new(),
            is_volatile: false,
            is_result_unused: false,
            is_device_code: false,
            is_reached: true,
        }
    }

    pub fn keyword(&self) -> Span {
        Span::new(self.template.len(), self.template.len() + 1)
    }

    pub fn constraint(&self, operand: usize) -> Span {
        let at = self.template.len() + 1 + operand;
        Span::new(at, at + 1)
    }

    pub fn clobber(&self, index: usize) -> Span {
        self.constraint(self.operands.len() + index)
    }
}

impl Reading {
    /// `parts` are where the keyword, each operand and each clobber stand.
    pub fn new(asm: Asm, mut template: MappedText, parts: impl IntoIterator<Item = Span>) -> Self {
        let asm = Asm { template: template.text.clone(), ..asm };
        parts.into_iter().for_each(|part| template.substitute(" ", part));
        Self { asm, places: template }
    }
}

impl Statement {
    pub fn new(span: Span, reading: Result<Reading, &'static str>) -> Self {
        Self {
            span,
            readings: reading.map(|it| vec![it]),
            may_mix_branches: false,
            is_in_kernel: false,
        }
    }
}

/// Takes the statements that a host's lexer finds.
pub(crate) type Sink<'s> = &'s mut dyn FnMut(Statement);
