//! The rules that the spec names with `check`, since no table can state them. Each runs once the operands fit.

mod call;
mod memory;
mod texture;

use ptxkit_isa::Rule;

use crate::Diagnostic;
use crate::syntax::Instruction;

pub(super) fn check(rule: Rule, instruction: Instruction<'_>) -> Option<Diagnostic> {
    match rule {
        Rule::OverrideOrigin => memory::override_origin(instruction),
        Rule::PolicyFraction => memory::policy_fraction(instruction),
        Rule::PolicyRange => memory::policy_range(instruction),
        Rule::SourceSize => memory::source_size(instruction),
        Rule::CallSignature => call::check(instruction),
        Rule::SamplerQuery => texture::check_query(instruction),
        Rule::TextureSampler => texture::check_lookup(instruction),
    }
}
