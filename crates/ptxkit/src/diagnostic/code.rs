//! The stable codes of diagnostics.

use std::fmt;

use super::Severity;

macro_rules! codes {
    ($($(#[doc = $doc:literal])+ $variant:ident = $name:literal, $severity:ident;)*) => {
        /// The kind of a diagnostic. A code keeps its name and meaning in every release.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Code {
            $($(#[doc = $doc])+ $variant,)*
        }

        impl Code {
            /// Every code.
            pub fn all() -> impl Iterator<Item = Code> {
                [$(Self::$variant,)*].into_iter()
            }

            /// Its name, such as `unknown-modifier`.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }

            /// Whether it is an error or a warning.
            pub fn severity(self) -> Severity {
                match self {
                    $(Self::$variant => Severity::$severity,)*
                }
            }

            /// What it means, in Markdown.
            pub fn explanation(self) -> String {
                let lines: &[&str] = match self {
                    $(Self::$variant => &[$($doc,)+],)*
                };
                lines.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
            }
        }
    };
}

codes! {
    /// The text does not follow the grammar of PTX here.
    UnexpectedToken = "unexpected-token", Error;
    /// A statement lacks its closing `;`.
    MissingSemicolon = "missing-semicolon", Error;
    /// A comment, a string or a block is still open at the end of the input.
    Unterminated = "unterminated", Error;
    /// The input has a character that `ptxas` refuses.
    InvalidCharacter = "invalid-character", Error;
    /// A literal is malformed, or too large for its place.
    InvalidNumber = "invalid-number", Error;
    /// A constant expression has no value: it divides by zero, or mixes integers and floats.
    InvalidExpression = "invalid-expression", Error;
    /// PTX has no preprocessor. The only `#` lines are `#line N "file"` and `# N "file"`.
    Preprocessor = "preprocessor", Error;
    /// The input is larger or more deeply nested than ptxkit reads.
    LimitExceeded = "limit-exceeded", Error;
    /// No instruction has this opcode.
    UnknownInstruction = "unknown-instruction", Error;
    /// No form of the instruction has this modifier.
    UnknownModifier = "unknown-modifier", Error;
    /// The instruction needs another modifier.
    MissingModifier = "missing-modifier", Error;
    /// Each modifier belongs to the instruction, but not in this combination or order.
    IllegalModifiers = "illegal-modifiers", Error;
    /// The instruction has too many or too few operands for its modifiers.
    OperandCount = "operand-count", Error;
    /// An operand is the wrong kind of thing, such as a constant where a register is written.
    OperandKind = "operand-kind", Error;
    /// A register or a constant has a type that the instruction does not take here.
    OperandType = "operand-type", Error;
    /// A vector operand has the wrong number of elements.
    VectorLength = "vector-length", Error;
    /// A constant operand is not among the values that the instruction takes.
    OperandRange = "operand-range", Error;
    /// An address is not in the state space that the instruction accesses.
    AddressSpace = "address-space", Error;
    /// A call does not match the signature of what it calls.
    CallMismatch = "call-mismatch", Error;
    /// A texture instruction does not fit the module's texturing mode. With `.target texmode_independent`
    /// a sampler is an object of its own; otherwise it is part of the texture.
    TextureMode = "texture-mode", Error;
    /// A name is used where no declaration of it is visible.
    UndeclaredName = "undeclared-name", Error;
    /// Something needs a newer `.version` than the module declares.
    NeedsVersion = "needs-version", Error;
    /// Something is not available on the module's `.target`.
    NeedsTarget = "needs-target", Error;
    /// Something is no longer legal with the module's `.version` and `.target`.
    Removed = "removed", Error;
    /// The module has more diagnostics than are reported, errors among them.
    TooManyErrors = "too-many-errors", Error;
    /// A `0f` literal stands where `ptxas` reads its bits as the low half of a double.
    FloatBits = "float-bits", Warning;
    /// The module has more warnings than are reported.
    TooManyWarnings = "too-many-warnings", Warning;
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
