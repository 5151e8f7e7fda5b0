//! What the checks know of one body. Each analysis runs when the first check asks for it.

use std::cell::OnceCell;

use super::ModuleContext;
use crate::analysis::{Addresses, Cfg};
use crate::syntax::Function;

pub(crate) struct FunctionContext<'c, 'a> {
    pub module: &'c ModuleContext<'a>,
    pub function: Function<'a>,
    cfg: OnceCell<Cfg<'a>>,
    addresses: OnceCell<Option<Addresses<'a>>>,
}

impl<'c, 'a> FunctionContext<'c, 'a> {
    pub fn new(module: &'c ModuleContext<'a>, function: Function<'a>) -> Self {
        Self { module, function, cfg: OnceCell::new(), addresses: OnceCell::new() }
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
}
