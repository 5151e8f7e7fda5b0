//! Where the strings of `.pragma` can stand, and the arguments that the front end reads.

use ptxkit_isa::{Keyword, KeywordKind};

use crate::check::context::{Checker, Verdict, ensure};
use crate::syntax::Function;
use crate::{Code, Diagnostic, Span};

const FREQUENCY: &str = "frequency";

impl Checker<'_> {
    /// `function` is the one whose body it is in.
    pub fn pragma(
        &mut self,
        strings: &[String],
        span: Span,
        function: Option<Function<'_>>,
    ) -> Verdict {
        for string in strings {
            let Some(pragma) = Keyword::pragma(string) else { continue };
            let refuse = |why| {
                Diagnostic::new(Code::InvalidDirective, span, format!("{} {why}", pragma.subject()))
            };
            ensure(function.is_some() || pragma.kind == KeywordKind::Pragma, || {
                refuse("can only stand inside a body")
            })?;
            self.require_keyword(pragma, span)?;
            let is_in_kernel =
                function.is_some_and(Function::is_kernel) || self.context.module.is_fragment;
            ensure(is_in_kernel || pragma.kind != KeywordKind::KernelPragma, || {
                refuse("is only for a kernel")
            })?;
            ensure(pragma.text != FREQUENCY || has_positive_argument(string), || {
                refuse("takes one integer above 0")
            })?;
        }
        Ok(())
    }
}

fn has_positive_argument(string: &str) -> bool {
    let argument = string.get(FREQUENCY.len() + 1..).unwrap_or_default().trim_start();
    let (digits, radix) = argument.strip_prefix("0x").map_or((argument, 10), |digits| (digits, 16));
    u64::from_str_radix(digits, radix).is_ok_and(|value| value > 0)
}
