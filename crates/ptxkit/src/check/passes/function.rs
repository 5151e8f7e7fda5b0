//! What the checks know of one body. Each analysis runs when the first check asks for it.

use std::cell::OnceCell;

use super::ModuleContext;
use crate::analysis::{Addresses, Cfg};
use crate::isa::{Access, Operations};
use crate::syntax::{Function, Instruction, OperandKind, Variable};

pub(crate) struct FunctionContext<'c, 'a> {
    pub module: &'c ModuleContext<'a>,
    pub function: Function<'a>,
    cfg: OnceCell<Cfg<'a>>,
    addresses: OnceCell<Option<Addresses<'a>>>,
    operations: OnceCell<Operations>,
    direct_accesses: OnceCell<Vec<DirectAccess<'a>>>,
}

/// An access whose address is a variable and a constant, as in `[table+8]`.
pub(crate) struct DirectAccess<'a> {
    pub instruction: Instruction<'a>,
    pub access: Access<'a>,
    pub variable: &'a Variable,
    pub offset: i64,
}

impl<'c, 'a> FunctionContext<'c, 'a> {
    pub fn new(module: &'c ModuleContext<'a>, function: Function<'a>) -> Self {
        Self {
            module,
            function,
            cfg: OnceCell::new(),
            addresses: OnceCell::new(),
            operations: OnceCell::new(),
            direct_accesses: OnceCell::new(),
        }
    }

    pub fn cfg(&self) -> &Cfg<'a> {
        self.cfg.get_or_init(|| Cfg::new(self.function))
    }

    /// A lint that gets none is noted as having given up.
    pub fn addresses(&self, findings: &mut super::Findings<'_>) -> Option<&Addresses<'a>> {
        let addresses = self.addresses.get_or_init(|| Addresses::new(self.cfg())).as_ref();
        if addresses.is_none() {
            findings.give_up(self.function, "its control flow is too tangled");
        }
        addresses
    }

    /// All that its own instructions do.
    pub fn operations(&self) -> Operations {
        *self.operations.get_or_init(|| {
            let mut all = Operations::default();
            self.module.operations().in_body(self.function).for_each(|(_, &more)| all |= more);
            all
        })
    }

    pub fn direct_accesses(&self) -> &[DirectAccess<'a>] {
        self.direct_accesses.get_or_init(|| {
            let accesses = self.function.other_names().filter_map(|name| {
                let (variable, instruction) =
                    (name.symbol()?.variable()?, name.statement().instruction()?);
                let access = instruction.accesses().find(|it| {
                    it.address.is_some_and(|it| it.span().range().contains(&name.span().start()))
                })?;
                let offset = match access.address?.kind() {
                    _ if variable.space == ptxkit_isa::Space::Reg || variable.count.is_some() => {
                        return None;
                    }
                    OperandKind::Address(address) => address.offset,
                    OperandKind::Element(element) if element.index.is_none() => {
                        element.offset.checked_mul(variable.element_size() as i64)?
                    }
                    _ => return None,
                };
                Some(DirectAccess { instruction, access, variable, offset })
            });
            accesses.collect()
        })
    }
}
