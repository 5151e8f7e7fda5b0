//! Declarations of variables and registers, and the rules that parameters share with them.

use ptxkit_isa::table::TypeKind;
use ptxkit_isa::{Modifier, Space, Type, TypeExt};

use crate::check::context::{Checker, Verdict, ensure};
use crate::diagnostic::wording::quote;
use crate::syntax::{Attribute, Linkage, Statement, Variable};
use crate::{Code, Diagnostic};
use ptxkit_isa::Construct;

const MAX_VECTOR_BYTES: u64 = 16;
const MAX_ARGUMENT_ALIGNMENT: u64 = 128;
const LAST_CONSTANT_BANK: u32 = 10;

pub(in crate::check) fn is_opaque(variable: &Variable) -> bool {
    variable.ty.kind() == TypeKind::Opaque
}

impl<'a> Checker<'a> {
    /// The names of one declaration share its specifiers, so only the first fault in them is reported.
    pub fn variables(&mut self, statement: Statement<'a>, variables: &'a [Variable]) {
        let mut names = statement.names();
        let mut has_passed = true;
        for variable in variables {
            has_passed = has_passed && self.run(|checker| checker.variable(statement, variable));
            if let Some(data) = &variable.initializer {
                let addresses: Vec<_> = names.by_ref().take(data.addresses().len()).collect();
                if has_passed && !self.report.is_full() {
                    self.initializer(variable, data, &addresses);
                }
            }
        }
    }

    fn variable(&mut self, statement: Statement<'a>, variable: &Variable) -> Verdict {
        self.element_type(variable)?;
        if variable.name.as_str().is_empty() {
            return Ok(());
        }
        self.space(variable)?;
        self.scope(statement, variable)?;
        self.storage(variable)?;
        self.attributes(variable)?;
        self.linkage(variable)?;
        self.dimensions(variable)
    }

    /// An error at the first token of the declaration that starts with `word`.
    pub fn fault_at(
        &self,
        variable: &Variable,
        word: &str,
        message: impl Into<String>,
    ) -> Diagnostic {
        Diagnostic::new(
            Code::InvalidDeclaration,
            self.context.token_in(variable.span(), word),
            message,
        )
    }

    pub fn element_type(&mut self, variable: &Variable) -> Verdict {
        let (ty, span) = (variable.ty.word().text(), variable.span());
        self.require_word(ty, span)?;
        let Some(vec) = variable.vec.map(|vec| vec.word().text()) else { return Ok(()) };
        ensure(variable.ty != Type::Pred && !is_opaque(variable), || {
            self.fault_at(variable, vec, format!("there are no vectors of `{ty}`"))
        })?;
        ensure(variable.element_size() <= MAX_VECTOR_BYTES, || {
            let bits = variable.element_size() * 8;
            self.fault_at(
                variable,
                vec,
                format!("`{vec} {ty}` has {bits} bits, but a vector holds at most 128"),
            )
        })
    }

    /// Whether the module is old enough for what later versions dropped.
    fn still_has(&self, construct: Construct) -> bool {
        self.gates.header.version.is_some() && !self.gates.is_gone(construct.keyword())
    }

    /// The spaces and banks of early PTX.
    fn space(&mut self, variable: &Variable) -> Verdict {
        self.require_word(variable.space.word().text(), variable.span())?;
        if variable.space == Space::Tex {
            ensure(matches!(variable.ty, Type::U32 | Type::U64), || {
                self.fault_at(variable, ".tex", "a `.tex` variable must be `.u32` or `.u64`")
            })?;
        }
        let Some(bank) = variable.bank else { return Ok(()) };
        let span = self.context.token_in(variable.span(), ".const");
        self.require(Construct::ConstantBank, span)?;
        ensure(bank <= LAST_CONSTANT_BANK && (bank > 0) == variable.is_unsized_extern(), || {
            self.fault_at(variable, ".const", format!("`.extern` arrays with no size go in banks 1 to {LAST_CONSTANT_BANK}, and all else in bank 0"))
        })
    }

    fn scope(&mut self, statement: Statement<'a>, variable: &Variable) -> Verdict {
        let space = variable.space.word().text();
        let fault = |checker: &Self, message: &str| checker.fault_at(variable, space, message);
        let is_handle = is_opaque(variable) && variable.dimensions.is_empty();
        let Some(function) = statement.function() else {
            let is_legal = match variable.space {
                Space::Param => false,
                Space::Reg | Space::Local => self.still_has(Construct::ModuleScopeRegister),
                _ => true,
            };
            ensure(is_legal, || {
                fault(self, &format!("`{space}` can only be declared inside a function"))
            })?;
            return ensure(!is_handle || variable.space == Space::Global, || {
                fault(self, "a texture, sampler or surface must be in `.global`")
            });
        };
        ensure(!is_handle && variable.space != Space::Tex, || {
            let message =
                "a texture, sampler or surface must be at the top level, or a kernel's parameter";
            self.fault_at(variable, variable.ty.word().text(), message)
        })?;

        let is_old_input = function.is_kernel() && self.still_has(Construct::KernelParameterInBody);
        if variable.space == Space::Param && !is_old_input {
            self.require(Construct::ParamInBody, variable.span())?;
            self.argument_alignment(variable)?;
        }
        Ok(())
    }

    pub fn argument_alignment(&self, variable: &Variable) -> Verdict {
        ensure(variable.align.is_none_or(|align| align <= MAX_ARGUMENT_ALIGNMENT), || {
            let message = format!(
                "a parameter of a call can be aligned to at most {MAX_ARGUMENT_ALIGNMENT} bytes"
            );
            self.fault_at(variable, ".align", message)
        })
    }

    /// Whether its space can hold it.
    pub fn storage(&self, variable: &Variable) -> Verdict {
        let ty = variable.ty.word().text();
        let is_array = !variable.dimensions.is_empty();
        ensure(variable.ty != Type::Pred || variable.space == Space::Reg, || {
            self.fault_at(variable, ty, "a `.pred` can only be a register")
        })?;
        ensure(
            variable.ty != Type::Samplerref || is_array || self.context.has_independent_samplers,
            || {
                let error =
                    self.fault_at(variable, ty, "a sampler needs `.target texmode_independent`");
                Diagnostic { code: Code::TextureMode, ..error }
                    .note("without it, each texture holds its own sampler")
            },
        )?;
        match variable.space {
            Space::Reg => ensure(!is_array, || {
                let name = variable.name.as_str();
                Diagnostic::new(
                    Code::InvalidDeclaration,
                    variable.name.span(),
                    "a register cannot be an array",
                )
                .note(format!(
                    "{} declares numbered registers; an array can be `.local`",
                    quote(&format!("{name}<N>"))
                ))
            }),
            Space::Param => {
                ensure(is_array || (variable.vec.is_none() && variable.ty != Type::F16x2), || {
                    let word = variable.vec.map_or(ty, |vec| vec.word().text());
                    let size = variable.element_size();
                    self.fault_at(variable, word, format!("a `.param` cannot be `{word}`"))
                        .note(format!("declare it as `.align {size} .b8 name[{size}]`"))
                })
            }
            _ => Ok(()),
        }
    }

    pub fn attributes(&mut self, variable: &Variable) -> Verdict {
        variable.attributes.iter().try_for_each(|attribute| {
            let word = match attribute {
                Attribute::Managed => ".managed",
                Attribute::Unified(..) => ".unified",
            };
            ensure(variable.space == Space::Global, || {
                self.fault_at(variable, word, format!("only a `.global` variable can be `{word}`"))
            })?;
            self.require_word(word, variable.span())
        })
    }

    fn linkage(&mut self, variable: &Variable) -> Verdict {
        let Some(linkage) = variable.linkage else { return Ok(()) };
        let is_data = variable.space == Space::Global && !is_opaque(variable);
        ensure(linkage != Linkage::Common || is_data, || {
            self.fault_at(variable, ".common", "only plain data in `.global` can be `.common`")
        })?;
        self.require_word(&linkage.to_string(), variable.span())
    }

    fn dimensions(&self, variable: &Variable) -> Verdict {
        let Some((first, inner)) = variable.dimensions.split_first() else { return Ok(()) };
        let fault =
            |message| Diagnostic::new(Code::InvalidDeclaration, variable.name.span(), message);
        let name = || quote(variable.name.as_str());
        ensure(inner.iter().all(Option::is_some), || {
            fault(format!("every dimension of {} but the first needs a size above 0", name()))
        })?;
        let has_size = first.is_some()
            || variable.linkage == Some(Linkage::Extern)
            || variable.initializer_length() > 0;
        ensure(has_size, || {
            fault(format!("{} has no size", name()))
                .note("give it a size above 0 or initial values, or make it `.extern`")
        })
    }
}
