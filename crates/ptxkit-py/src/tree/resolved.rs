//! The classes of `ptxkit.resolved`, from what the library resolves.

use ptxkit::isa::SpecialRegister;
use ptxkit::resolve::{CallSite, Callee, Component, Passed, RegisterRef, Resolved};
use ptxkit::syntax;
use pyo3::IntoPyObjectExt;
use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyTuple;

use super::directive::signature;
use super::function::Function;
use super::instruction::Instruction;
use super::operand::Operand;
use super::register::register;
use super::symbol::Symbol;
use super::variable::Variable;
use crate::convert::{Interned, Object, list, record};
use crate::shared::Shared;

fn variant<'py>(
    py: Python<'py>,
    name: &'static str,
    fields: impl PyCallArgs<'py>,
) -> PyResult<Object<'py>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let module = MODULE.get_or_try_init(py, || py.import("ptxkit.resolved").map(Bound::unbind))?;
    module.bind(py).getattr(Interned(name))?.call1(fields)
}

fn component(py: Python<'_>, component: Option<Component>) -> PyResult<Option<Object<'_>>> {
    component.map(|it| variant(py, "Component", (Interned(it.as_str()),))).transpose()
}

pub fn scalar_register<'py>(
    py: Python<'py>,
    shared: &Shared,
    it: RegisterRef<'_>,
) -> PyResult<Object<'py>> {
    let fields = (it.id(), register(py, shared, it.register())?, component(py, it.component())?);
    variant(py, "Register", fields)
}

pub fn resolved<'py>(
    py: Python<'py>,
    shared: &Shared,
    operand: syntax::Operand<'_>,
) -> PyResult<Object<'py>> {
    let inner = |operand| resolved(py, shared, operand);
    let symbol = |symbol| Symbol::used(shared, symbol);
    match operand.resolve() {
        Resolved::Register(it) => scalar_register(py, shared, it),
        Resolved::Constant { bits, ty } => variant(py, "Constant", (bits, Interned(ty.as_str()))),
        Resolved::Special(id, chosen) if let Some(special) = SpecialRegister::of(id) => {
            let id = variant(py, "Sreg", (Interned(special.name()),))?;
            variant(py, "Special", (id, component(py, chosen)?))
        }
        Resolved::Variable(it) => variant(py, "Variable", (symbol(it.symbol), it.member)),
        Resolved::Param(index, it) => variant(py, "Param", (index, symbol(it.symbol), it.member)),
        Resolved::Result(index, it) => variant(py, "Result", (index, symbol(it.symbol), it.member)),
        Resolved::Function(it) => variant(py, "Function", (symbol(it),)),
        Resolved::Label(it) => variant(py, "Label", (symbol(it),)),
        Resolved::Targets(it) => variant(py, "Targets", (symbol(it),)),
        Resolved::Address { base, offset } => {
            variant(py, "Address", (base.map(inner).transpose()?, offset))
        }
        Resolved::Element { array, index, stride, offset } => {
            variant(py, "Element", (inner(array)?, index.map(inner).transpose()?, stride, offset))
        }
        Resolved::Vector(all) => {
            variant(py, "Vector", (PyTuple::new(py, list(all.iter().map(inner))?)?,))
        }
        Resolved::List(all) => {
            variant(py, "List", (PyTuple::new(py, list(all.iter().map(inner))?)?,))
        }
        Resolved::Sink => variant(py, "Sink", ()),
        Resolved::Not(it) => variant(py, "Not", (inner(it)?,)),
        Resolved::Negated(it) => variant(py, "Negated", (inner(it)?,)),
        Resolved::Sum(it, offset) => variant(py, "Sum", (inner(it)?, offset)),
        Resolved::Selected(it, selector) => {
            let indices = PyTuple::new(py, Vec::from_iter(selector.indices()))?;
            variant(py, "Selected", (inner(it)?, selector.bits(), indices))
        }
        _ => variant(py, "Unknown", ()),
    }
}

pub fn call_site<'py>(
    py: Python<'py>,
    call: &Instruction,
    site: CallSite<'_>,
) -> PyResult<Object<'py>> {
    let shared = call.shared();
    let field = |name| Operand::find(call, site.instruction().operand(name)?);
    let passed = |name, all: &mut dyn Iterator<Item = Passed<'_>>| {
        let whole = field(name);
        list(all.enumerate().map(|(index, it)| {
            let operand = whole.as_ref().map(|whole| whole.part(index));
            let carriers = Instruction::all(shared, it.carriers.into_iter());
            record(py, "Passed", (operand, it.formal.map(Variable::of), carriers))
        }))
    };
    let callee = match site.callee() {
        Callee::Direct(function) => Function::new(shared, function).into_bound_py_any(py)?,
        _ => field("callee").into_bound_py_any(py)?,
    };
    let signature = site.signature().map(|it| signature(py, it)).transpose()?;
    let lists =
        (passed("arguments", &mut site.arguments())?, passed("results", &mut site.results())?);
    record(py, "CallSite", (callee, signature, lists.0, lists.1))
}
