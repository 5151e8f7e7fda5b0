//! The directives between a function's parameters and its body.

use super::signature::Owner;
use crate::check::context::{Checker, Verdict, ensure};
use crate::diagnostic::wording::{one_of, quote};
use crate::syntax::PropertyKind::{self, *};
use crate::syntax::{NameRef, Property, Signature};
use crate::{Code, Diagnostic};

const LANGUAGES: [&str; 10] = [
    "unknown",
    "ptx",
    "nvsal",
    "nvvm",
    "cuda c++",
    "cuda c++ tile",
    "tile ir",
    "python-cutile",
    "fortran",
    "optix",
];
const LAST_LANGUAGE_NUMBER: u64 = 10;
const MAX_CONTROL_REGISTERS: u64 = 15;

const CONFLICTS: [(PropertyKind, PropertyKind); 2] =
    [(MaxNTid, ReqNTid), (ReqNCtaPerCluster, MaxClusterRank)];

/// Whether it is part of how a function is called, so that a prototype has it too.
fn concerns_callers(kind: PropertyKind) -> bool {
    matches!(kind, NoReturn | AbiPreserve | AbiPreserveControl)
}

/// Its place in the order that a `.func` must keep; `None` if only a kernel can have it.
fn rank_in_function(kind: PropertyKind) -> Option<u8> {
    match kind {
        NoReturn => Some(0),
        AbiPreserve | AbiPreserveControl => Some(1),
        LocalMaxNReg => Some(2),
        Language => Some(3),
        _ => None,
    }
}

fn word(kind: PropertyKind) -> String {
    format!("`.{}`", kind.as_str())
}

fn property_error(property: &Property, message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Code::InvalidDirective, property.span(), message)
}

impl Checker<'_> {
    pub fn properties(&mut self, signature: &Signature, owner: Owner) {
        // One of each kind, so that a long list stays cheap.
        let mut earlier: Vec<&Property> = Vec::new();
        let mut have_passed = true;
        for property in &signature.properties {
            have_passed &= self.run(|checker| {
                placement(property, signature, owner)?;
                earlier.iter().try_for_each(|earlier| combination(earlier, property, signature))?;
                checker.require_word(&format!(".{}", property.kind.as_str()), property.span())?;
                checker.property_values(property)
            });
            if earlier.iter().all(|earlier| earlier.kind != property.kind) {
                earlier.push(property);
            }
        }
        if have_passed {
            self.run(|_| companions(signature));
        }
    }

    fn property_values(&mut self, property: &Property) -> Verdict {
        let at_most = |limit: u64| {
            ensure(property.values.iter().all(|&value| value <= limit), || {
                property_error(
                    property,
                    format!("{} takes a number up to {limit}", word(property.kind)),
                )
            })
        };
        match property.kind {
            MaxNReg | MaxNTid | ReqNTid | MinNCtaPerSm | LocalMaxNReg => {
                ensure(!property.values.contains(&0), || {
                    property_error(property, format!("{} cannot be 0", word(property.kind)))
                })
            }
            AbiPreserveControl => at_most(MAX_CONTROL_REGISTERS),
            Language => {
                at_most(LAST_LANGUAGE_NUMBER)?;
                property.strings.iter().try_for_each(|name| {
                    ensure(LANGUAGES.iter().any(|known| known.eq_ignore_ascii_case(name)), || {
                        property_error(
                            property,
                            format!("{} is not a language that ptxas knows", quote(name)),
                        )
                        .note(format!(
                            "write {}",
                            one_of(LANGUAGES.map(|known| format!("\"{known}\"")))
                        ))
                    })
                })
            }
            Pragma => self.pragma(&property.strings, property.span(), None),
            _ => Ok(()),
        }
    }
}

fn placement(property: &Property, signature: &Signature, owner: Owner) -> Verdict {
    let kind = property.kind;
    let why = match signature.is_kernel {
        true if concerns_callers(kind) => "is only for a `.func`, not for a kernel",
        false if rank_in_function(kind).is_none() => "is only for a kernel, not for a `.func`",
        _ if owner != Owner::Definition && !concerns_callers(kind) => {
            "belongs to the definition, not to a prototype"
        }
        _ if kind == NoReturn && !signature.results.is_empty() => {
            "is only for a function with no result"
        }
        _ => return Ok(()),
    };
    Err(property_error(property, format!("{} {why}", word(kind))))
}

fn combination(earlier: &Property, property: &Property, signature: &Signature) -> Verdict {
    let (first, second) = (earlier.kind, property.kind);
    let message = if CONFLICTS.contains(&(first, second)) || CONFLICTS.contains(&(second, first)) {
        format!("a kernel cannot have both {} and {}", word(first), word(second))
    } else if !signature.is_kernel && first == second {
        format!("{} is given twice", word(second))
    } else if !signature.is_kernel && rank_in_function(first) > rank_in_function(second) {
        format!("{} must come before {}", word(second), word(first))
    } else {
        return Ok(());
    };
    Err(property_error(property, message).label(earlier.span(), "the other is here"))
}

/// The directives that mean nothing without others.
fn companions(signature: &Signature) -> Verdict {
    let has = |kind| signature.property(kind).is_some();
    if let Some(property) = signature.property(BlocksAreClusters) {
        ensure(has(ReqNTid) && has(ReqNCtaPerCluster), || {
            property_error(
                property,
                "`.blocksareclusters` needs both `.reqntid` and `.reqnctapercluster`",
            )
        })?;
    }
    Ok(())
}

/// The special registers that describe what `.minperctamemory` reserves need it on their kernel.
pub(in crate::check) fn unreserved_memory(register: NameRef<'_>) -> Option<Diagnostic> {
    let name = Some(register.as_str()).filter(|name| name.starts_with("%perctamemory"))?;
    let kernel = register.function().filter(|function| function.is_kernel())?.signature();
    (!kernel.is_damaged() && kernel.property(MinPerCtaMemory).is_none()).then(|| {
        Diagnostic::new(
            Code::InvalidDirective,
            register.span(),
            format!("`{name}` needs `.minperctamemory` on its kernel"),
        )
        .label(kernel.name.span(), "this kernel has none")
    })
}
