//! What `ptxas` refuses once it generates code. No level turns these off.

mod call_sequence;
mod crashes_ptxas;
mod function_offset;
mod invalid_pragma;
mod missing_definition;
mod mixed_cta_groups;
mod narrow_addresses;
mod needs_cuda;
mod needs_linking;
mod too_few_registers;
mod too_much_memory;
mod unsupported_signature;
mod wrong_target;

use super::Check;
use crate::Code;

pub(crate) fn checks(code: Code) -> &'static [Check] {
    match code {
        Code::NarrowAddresses => narrow_addresses::CHECKS,
        Code::TooMuchMemory => too_much_memory::CHECKS,
        Code::MixedCtaGroups => mixed_cta_groups::CHECKS,
        Code::MissingDefinition => missing_definition::CHECKS,
        Code::UnsupportedSignature => unsupported_signature::CHECKS,
        Code::CrashesPtxas => crashes_ptxas::CHECKS,
        Code::TooFewRegisters => too_few_registers::CHECKS,
        Code::InvalidPragma => invalid_pragma::CHECKS,
        Code::CallSequence => call_sequence::CHECKS,
        Code::FunctionOffset => function_offset::CHECKS,
        Code::NeedsLinking => needs_linking::CHECKS,
        Code::WrongTarget => wrong_target::CHECKS,
        Code::NeedsCuda => needs_cuda::CHECKS,
        _ => &[],
    }
}
