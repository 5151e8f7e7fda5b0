//! The parameters and results of kernels, functions and call prototypes.

use ptxkit_isa::{Modifier, PARAMETER_SPACES, Space};

use super::duplicate::duplicate;
use super::variable::is_opaque;
use crate::check::context::{Checker, Verdict, ensure};
use crate::diagnostic::wording::quote;
use crate::syntax::{Attribute, Linkage, Signature, Variable};
use crate::{Code, Diagnostic, Span};
use ptxkit_isa::Construct;

/// What a signature belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::check) enum Owner {
    Definition,
    Prototype,
    CallPrototype,
}

impl Checker<'_> {
    /// `span` is that of its statement.
    pub fn signature(&mut self, signature: &Signature, owner: Owner, span: Span) {
        self.run(|checker| checker.function_specifiers(signature, owner, span));
        let last = signature.params.len().wrapping_sub(1);
        let params =
            signature.params.iter().enumerate().map(|(index, param)| (param, index == last));
        let results = signature.results.iter().map(|result| (result, false));
        for (param, may_be_open) in results.chain(params) {
            self.run(|checker| match signature.is_kernel {
                true => checker.kernel_parameter(param, owner),
                false => checker.function_parameter(param, owner, may_be_open),
            });
        }
        if signature.is_damaged() {
            return;
        }
        self.run(|_| several_results(signature));
        if signature.is_kernel && owner == Owner::Definition {
            self.run(|checker| checker.parameter_space(signature));
            self.run(|_| one_sink(signature));
        }
        self.properties(signature, owner);
    }

    fn function_specifiers(&mut self, signature: &Signature, owner: Owner, span: Span) -> Verdict {
        let at = |word| self.context.token_in(span, word);
        match signature.linkage {
            Some(Linkage::Common) => {
                return Err(Diagnostic::new(
                    Code::InvalidDeclaration,
                    at(".common"),
                    "only a variable can be `.common`",
                ));
            }
            Some(Linkage::Extern) if owner == Owner::Definition => {
                let error = Diagnostic::new(
                    Code::InvalidDeclaration,
                    at(".extern"),
                    "an `.extern` function is defined elsewhere, so it cannot have a body",
                );
                return Err(error.did_you_mean(Some(".visible")));
            }
            Some(linkage) => self.require_word(&linkage.to_string(), span)?,
            None => {}
        }
        if signature.is_kernel && owner == Owner::Prototype {
            self.require(Construct::KernelPrototype, signature.name.span())?;
        }
        signature.attributes.iter().try_for_each(|attribute| match attribute {
            Attribute::Managed => Err(Diagnostic::new(
                Code::InvalidDeclaration,
                self.context.token_in(span, ".managed"),
                "only a variable can be `.managed`",
            )),
            Attribute::Unified(..) => self.require_word(".unified", span),
        })
    }

    /// `ptxas` asks whether a parameter can be stored only where there is a body.
    fn parameter(&mut self, param: &Variable, owner: Owner) -> Verdict {
        ensure(param.dimensions.len() <= 1, || {
            Diagnostic::new(
                Code::InvalidDeclaration,
                param.name.span(),
                "a parameter can have only one dimension",
            )
        })?;
        self.element_type(param)?;
        self.attributes(param)?;
        if owner == Owner::Definition { self.storage(param) } else { Ok(()) }
    }

    fn kernel_parameter(&mut self, param: &Variable, owner: Owner) -> Verdict {
        ensure(param.space == Space::Param, || {
            self.fault_at(
                param,
                param.space.word().text(),
                "the parameters of a kernel must be in `.param`",
            )
            .did_you_mean(Some(".param"))
        })?;
        self.require(Construct::KernelParameterList, param.span())?;
        ensure(!param.is_open_array(), || {
            Diagnostic::new(
                Code::InvalidDeclaration,
                param.name.span(),
                "an array parameter of a kernel needs a size above 0",
            )
        })?;
        if param.pointer.is_some() {
            self.require_word(".ptr", param.span())?;
        }
        self.parameter(param, owner)
    }

    fn function_parameter(&mut self, param: &Variable, owner: Owner, may_be_open: bool) -> Verdict {
        let name = param.name.span();
        ensure(matches!(param.space, Space::Param | Space::Reg), || {
            self.fault_at(
                param,
                param.space.word().text(),
                "the parameters of a function must be in `.param` or `.reg`",
            )
        })?;
        ensure(param.pointer.is_none() || owner == Owner::CallPrototype, || {
            self.fault_at(
                param,
                ".ptr",
                "only a kernel's parameter can have `.ptr` or `.align` after its type",
            )
        })?;
        ensure(param.name.as_str() != "_" || owner == Owner::CallPrototype, || {
            Diagnostic::new(Code::InvalidDeclaration, name, "this parameter needs a name")
                .note("`_` stands for one only in a `.callprototype`")
        })?;
        if param.is_open_array() {
            ensure(may_be_open && param.space == Space::Param, || {
                let is_zero = self.context.text(param.span()).contains("[0]");
                let message =
                    "only the last input parameter, in `.param`, can be an array with no size";
                let error = Diagnostic::new(Code::InvalidDeclaration, name, message);
                if is_zero {
                    error.note("`[0]` counts as no size; leave an empty result or parameter out")
                } else {
                    error
                }
            })?;
            self.require(Construct::UnsizedParameter, name)?;
        }
        if param.space == Space::Param {
            self.require(Construct::FunctionParamSpace, param.span())?;
        }
        self.parameter(param, owner)?;
        if owner == Owner::Definition { self.defined_parameter(param) } else { Ok(()) }
    }

    fn defined_parameter(&self, param: &Variable) -> Verdict {
        let (ty, is_scalar) =
            (param.ty.word().text(), param.dimensions.is_empty() && param.vec.is_none());
        ensure(!is_scalar || !is_opaque(param), || {
            self.fault_at(param, ty, format!("only a kernel can have a `{ty}` parameter"))
                .note("pass its handle as a `.u64`")
        })?;
        if param.space == Space::Param {
            self.argument_alignment(param)?;
        }
        Ok(())
    }

    fn parameter_space(&mut self, signature: &Signature) -> Verdict {
        let stored = signature.params.iter().filter(|param| !is_opaque(param));
        let size = stored.fold(0_u64, |end, param| {
            end.checked_next_multiple_of(param.alignment())
                .unwrap_or(u64::MAX)
                .saturating_add(param.size())
        });
        let (span, name) = (signature.name.span(), || quote(signature.name.as_str()));
        match PARAMETER_SPACES.iter().position(|&(limit, _)| size <= limit) {
            Some(0) => Ok(()),
            Some(step) => {
                let subject = format!(
                    "a kernel with over {} bytes of parameters",
                    PARAMETER_SPACES[step - 1].0
                );
                self.gates.header = self.context.header_at(span);
                let error = self.gates.require(PARAMETER_SPACES[step].1, span, || subject);
                error
                    .map_or(Ok(()), |error| Err(error.note(format!("{} has {size} bytes", name()))))
            }
            None => {
                let (limit, _) = PARAMETER_SPACES[PARAMETER_SPACES.len() - 1];
                Err(Diagnostic::new(
                    Code::InvalidDeclaration,
                    span,
                    format!(
                        "the parameters of {} take {size} bytes, but the limit is {limit}",
                        name()
                    ),
                ))
            }
        }
    }
}

/// For a kernel, `_` is a name like any other, though nothing can refer to it.
fn one_sink(kernel: &Signature) -> Verdict {
    let mut sinks =
        kernel.params.iter().map(|param| &param.name).filter(|name| name.as_str() == "_");
    sinks
        .next()
        .zip(sinks.next())
        .map_or(Ok(()), |(first, second)| Err(duplicate("_", second.span(), first.span())))
}

fn several_results(signature: &Signature) -> Verdict {
    let Some(second) = signature.results.get(1).map(Variable::span) else { return Ok(()) };
    ensure(signature.results.iter().all(|result| result.space == Space::Reg), || {
        let message = "a function can have several results only in `.reg`";
        Diagnostic::new(Code::InvalidDeclaration, second, message).note("return one array of bytes")
    })
}
