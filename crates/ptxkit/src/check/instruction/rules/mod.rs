//! The rules that the spec names with `check`, since no table can state them. Each runs once the operands fit.

mod call;
mod callees;
mod convert;
mod memory;
mod offset;
mod tensor_memory;
mod texture;
mod video;

pub(in crate::check) use callees::TargetLists;

use ptxkit_isa::{Rule, Type};

use crate::Diagnostic;
use crate::syntax::{Instruction, Operand, SymbolKind};

/// Only code generation minds the other rules, so `codegen` checks them.
pub(in crate::check) fn is_of_front_end(rule: Rule) -> bool {
    !matches!(rule, Rule::OneCtaGroup | Rule::WideAddress)
}

pub(in crate::check) fn check<'a>(
    rule: Rule,
    instruction: Instruction<'a>,
    lists: &mut TargetLists<'a>,
) -> Option<Diagnostic> {
    match rule {
        Rule::FabricSizes => memory::fabric_sizes(instruction),
        Rule::OverrideOrigin => memory::override_origin(instruction),
        Rule::PolicyFraction => memory::policy_fraction(instruction),
        Rule::PolicyRange => memory::policy_range(instruction),
        Rule::SourceSize => memory::source_size(instruction),
        Rule::DivisionOffset => offset::check_division(instruction),
        Rule::RandomBits => convert::random_bits(instruction),
        Rule::NoOffset => offset::check(instruction),
        Rule::VideoMerge => video::merge(instruction),
        Rule::VideoNegation => video::negation(instruction),
        Rule::CallSignature => call::check(instruction, lists),
        Rule::SamplerQuery => texture::check_query(instruction),
        Rule::TextureSampler => texture::check_lookup(instruction),

        Rule::OneCtaGroup | Rule::WideAddress => None,
        Rule::SparseScale => tensor_memory::sparse_scale(instruction),
        Rule::UntypedAddresses => tensor_memory::check_addresses(instruction),
    }
}

/// The type of the register or variable that an operand names.
fn declared_type(operand: Operand<'_>) -> Option<Type> {
    match operand.symbol()?.kind() {
        SymbolKind::Variable(variable)
        | SymbolKind::Param(variable)
        | SymbolKind::Result(variable) => Some(variable.ty),
        _ => None,
    }
}
