//! The strings of `.pragma` that `ptxas` has rules for. It ignores all others.

use crate::check::context::{Checker, Verdict, ensure};
use crate::check::gate::Feature;
use crate::syntax::Function;
use crate::{Code, Diagnostic, Span};

const FREQUENCY: &str = "frequency";
const SPILLING: &str = "enable_smem_spilling";

/// Each is known by how its string starts.
const IN_BODIES: [(&str, Feature); 4] = [
    ("used_bytes_mask", Feature::since(8, 3).on(50)),
    (SPILLING, Feature::since(8, 7).on(75)),
    (FREQUENCY, Feature::since(9, 0)),
    ("mma_throughput", Feature::since(9, 3)),
];

impl Checker<'_> {
    /// `function` is the one whose body it is in.
    pub fn pragma(
        &mut self,
        strings: &[String],
        span: Span,
        function: Option<Function<'_>>,
    ) -> Verdict {
        self.require(Feature::since(2, 0), span, "`.pragma`")?;
        let fault = |message| Diagnostic::new(Code::InvalidDirective, span, message);
        for string in strings {
            let Some(&(name, feature)) =
                IN_BODIES.iter().find(|(name, _)| string.starts_with(name))
            else {
                continue;
            };
            let Some(function) = function else {
                return Err(fault(format!("the pragma `{name}` can only stand inside a body")));
            };
            self.require(feature, span, format!("the pragma `{name}`"))?;
            ensure(
                name != SPILLING || function.is_kernel() || self.context.module.is_fragment,
                || fault(format!("the pragma `{name}` is only for a kernel")),
            )?;
            ensure(name != FREQUENCY || has_positive_argument(string), || {
                fault(format!("the pragma `{name}` takes one integer above 0"))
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
