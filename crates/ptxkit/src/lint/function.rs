//! What the lints know of one body. Each analysis runs when the first lint asks for it.

use super::ModuleContext;
use crate::syntax::Function;

pub(super) struct FunctionContext<'c, 'a> {
    pub module: &'c ModuleContext<'a>,
    pub function: Function<'a>,
}

impl<'c, 'a> FunctionContext<'c, 'a> {
    pub fn new(module: &'c ModuleContext<'a>, function: Function<'a>) -> Self {
        Self { module, function }
    }
}
