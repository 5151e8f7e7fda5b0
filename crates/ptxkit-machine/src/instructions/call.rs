//! Calls and returns. Whatever is passed in registers goes through the frames, as `.param` variables do.

use ptxkit::inst::Inst;
use ptxkit::modifier::{Space, Type};
use ptxkit::resolve::{self, CallSite, Passed, Resolved};
use ptxkit::syntax::{SymbolKind, Variable};

use super::address::address;
use super::load_store::{Layout, load_places, store_places};
use crate::code::{Area, Call, Callee, Op, Refusal};
use crate::execute::Address;
use crate::program::Body;
use crate::translate::{Builder, Place, Pointer, Translated};

pub fn translate(b: &mut Builder<'_>, inst: &Inst<'_>) -> Option<Translated> {
    let Inst::Call(it) = inst else { return None };
    Some(call(b, it.instruction()?.call_site()?))
}

/// Why a function that the module does not define cannot be called.
pub fn missing(name: &str) -> Refusal {
    if ["cuda", "__cudaCDP", "__cuda_syscall_cnp"].iter().any(|prefix| name.starts_with(prefix)) {
        return Refusal(format!(
            "`{name}` is of the device runtime, and kernels cannot launch kernels"
        ));
    }
    Refusal(format!("`{name}` is defined in another module"))
}

fn call(b: &mut Builder<'_>, site: CallSite<'_>) -> Translated {
    if b.scope.program.has_registers {
        return Err(Refusal::new(
            "calls are not supported in a module with registers outside its functions",
        ));
    }
    let callee = match site.callee() {
        resolve::Callee::Direct(function) => {
            let (functions, name) = (&b.scope.program.functions, function.name());
            let id =
                functions.named(name).filter(|&id| !matches!(functions.body(id), Body::Missing));
            let id = id.ok_or_else(|| missing(name))?;
            b.scope.callees.push(id);
            Callee::Named(id)
        }
        resolve::Callee::Indirect(pointer) => {
            b.scope.calls_through_pointer = true;
            let pointer = b.source(pointer)?;
            Callee::Pointer(b.input(pointer, 64))
        }
        _ => return Err(Refusal::new("the machine does not know this kind of callee")),
    };
    let mut arguments = Vec::new();
    for passed in site.arguments() {
        let (area, ty) = area(b, &passed)?;
        if let Some(ty) = ty {
            for (place, index) in b.sources(passed.operand)?.into_iter().zip(0..) {
                store(b, area, index, ty, place);
            }
        }
        arguments.push(area);
    }
    let results = site.results().map(|passed| Ok((area(b, &passed)?, passed.operand)));
    let results: Vec<_> = results.collect::<Translated<_>>()?;
    let areas = results.iter().map(|&((area, _), _)| area).collect();
    b.emit(Op::Call(Box::new(Call { callee, arguments, results: areas })));
    for ((area, ty), operand) in results {
        if let Some(ty) = ty {
            for (place, index) in b.destinations(operand)?.into_iter().zip(0..) {
                load(b, area, index, ty, place);
            }
        }
    }
    Ok(())
}

/// Where an argument or a result lies in the caller's frame. One in registers comes with the type of its elements.
fn area(b: &mut Builder<'_>, passed: &Passed<'_>) -> Translated<(Area, Option<Type>)> {
    let formal =
        passed.formal.ok_or_else(|| Refusal::new("it passes more than the callee takes"))?;
    match passed.operand.resolve() {
        Resolved::Variable(it) | Resolved::Param(_, it) | Resolved::Result(_, it)
            if it.variable.space.base() == Space::Param =>
        {
            let area = b
                .scope
                .area(it)
                .ok_or_else(|| Refusal::new("it passes on a parameter that is not in its frame"))?;
            Ok((area, None))
        }
        _ => Ok((b.scope.reserve(formal.size().max(1), formal.alignment()), Some(formal.ty))),
    }
}

fn element(b: &mut Builder<'_>, area: Area, index: u32, layout: Layout) -> Address {
    let offset = i64::from(area.offset) + i64::from(index * layout.bytes());
    address(b, Pointer { base: b.frame_pointer(), offset, space: Some(Space::Local) }, None)
}

fn store(b: &mut Builder<'_>, area: Area, index: u32, ty: Type, place: Place) {
    let layout = Layout::new(ty, None);
    let address = element(b, area, index, layout);
    store_places(b, address, &[place], layout);
}

fn load(b: &mut Builder<'_>, area: Area, index: u32, ty: Type, place: Place) {
    let layout = Layout::new(ty, None);
    let address = element(b, area, index, layout);
    load_places(b, &[place], address, layout, false);
}

/// Copies between the registers that are among some parameters or results, and their areas.
fn transfer(
    b: &mut Builder<'_>,
    formals: &[Variable],
    areas: &[Area],
    copy: fn(&mut Builder<'_>, Area, u32, Type, Place),
) {
    if formals.iter().all(|formal| formal.space != Space::Reg) {
        return;
    }
    for register in b.scope.function.registers() {
        let (SymbolKind::Param(variable) | SymbolKind::Result(variable)) =
            register.register().symbol().kind()
        else {
            continue;
        };
        if let Some(position) = formals.iter().position(|formal| std::ptr::eq(formal, variable)) {
            let (index, place) =
                (register.component().map_or(0, |it| it as u32), b.register(register));
            copy(b, areas[position], index, variable.ty, place);
        }
    }
}

/// The start of a function.
pub fn receive_params(b: &mut Builder<'_>) {
    let (params, areas) = (b.scope.function.params(), b.scope.frame.params.clone());
    transfer(b, params, &areas, load);
}

/// The end of a function.
pub fn end(b: &mut Builder<'_>) {
    let (results, areas) = (&b.scope.function.signature().results, b.scope.frame.results.clone());
    transfer(b, results, &areas, store);
    b.emit(Op::Return);
}

/// `ret`. In a function it goes to the end, where lanes come together and results are stored.
pub fn leave(b: &mut Builder<'_>) {
    let op = if b.scope.function.is_kernel() { Op::Exit } else { Op::Jump(b.scope.end) };
    b.emit(op);
}
