//! An `asm` statement, in the same terms for every host language.

use ptxkit::Span;

use crate::text::MappedText;

/// Stands in a template for text that cannot be known, such as a macro from another file.
pub(crate) const HOLE: char = '\u{1}';

/// Starts the name that stands for an unknown operand. The checker lets an undeclared name fit anywhere.
pub(crate) const UNKNOWN: &str = "$unknown";

/// How a template names its operands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Dialect {
    /// `%0`, in CUDA C++.
    Gnu,
    /// `$0`, in Triton and CuTe DSL.
    Llvm,
    /// `{$r0}`, `{$w0}` or `{$rw0}`, in the `inline_ptx` of CuTe DSL.
    Nvvm,
    /// `{0}` or `{name}`.
    Rust,
}

impl Dialect {
    /// How to keep the compiler from treating a statement as a pure function.
    pub fn volatile(self) -> &'static str {
        match self {
            Self::Gnu => "write `asm volatile`",
            Self::Llvm => "pass `is_pure=False` to Triton, or `has_side_effects=True` to LLVM",
            Self::Nvvm => "drop `has_side_effects=False`",
            Self::Rust => "drop the option `pure`",
        }
    }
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
    /// Whether it says that it touches memory, or may say so in text that is not known.
    pub has_memory_clobber: bool,
    /// Whether Triton compiles it. Its LLVM refuses constraints that the one in CuTe DSL lets pass.
    pub is_triton: bool,
    /// What the other arguments of a call in Python say of the operands.
    pub arity: Arity,
    pub is_volatile: bool,
    /// Whether the host throws its outputs away.
    pub is_result_unused: bool,
    /// Whether its surroundings show that it is for a GPU.
    pub is_device_code: bool,
    /// Whether the target in question compiles it for certain.
    pub is_reached: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Arity {
    /// The bits that each output holds, if the results are known.
    pub outputs: Option<Vec<u32>>,
    /// How many arguments there are, if that is known.
    pub arguments: Option<usize>,
    /// How many elements of each argument and result one run takes.
    pub pack: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Operand {
    /// As GCC writes it, such as `=r`.
    pub constraint: String,
    pub is_output: bool,
    /// The value of a literal.
    pub value: Option<i64>,
    /// In Rust and for `inline_ptx`, the name that the template can use.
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
    /// Whether a macro of a header has it, so that `span` is the use of that.
    pub is_borrowed: bool,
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
            has_memory_clobber: false,
            is_triton: false,
            arity: Arity::default(),
            is_volatile: false,
            is_result_unused: false,
            is_device_code: false,
            is_reached: true,
        }
    }

    /// Whether the compiler may delete it, merge it with its like, or move it past other statements.
    pub fn is_pure(&self) -> bool {
        // In Rust, touching memory is the default.
        let has_clobber = self.has_memory_clobber && self.dialect != Dialect::Rust;
        !self.is_volatile
            && !has_clobber
            && !self.has_unknown_operands
            && self.operands.iter().any(|it| it.is_output)
    }

    /// Whether `inline_ptx` has operands that are read and written. They come first.
    pub fn has_read_write_args(&self) -> bool {
        self.operands.first().is_some_and(|it| it.constraint.starts_with('+'))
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
            is_borrowed: false,
        }
    }
}

/// Takes the statements that a host's lexer finds.
pub(crate) type Sink<'s> = &'s mut dyn FnMut(Statement);
