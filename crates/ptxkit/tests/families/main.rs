//! The fields, roles and effects of instructions, by family.

mod advice;
mod arithmetic;
mod atomic;
mod barrier;
mod copy;
mod fence;
mod load_store;
mod matrix;
mod operand;
mod tensor_memory;
mod texture;
mod vector;
mod warp;
mod wmma;

use ptxkit::isa::{Effect, Role};
use ptxkit::syntax::Instruction;
use ptxkit::{Code, Module};

/// A module for the newest version whose one kernel holds `statement`.
///
/// It declares `%p`, `%c` (8 bits), `%h`, `%r`, `%rd`, `%q`, `%f` and `%fd`, each from 0 to 299, the
/// arrays `gvar` and `svar`, `tex0`, `surf0` and the label `L`.
pub fn module(target: &str, statement: &str) -> Module {
    let version = ptxkit::Version::latest();
    let source = format!(
        ".version {version}\n.target {target}\n.address_size 64
         .global .align 16 .b32 gvar[64]; .shared .align 16 .b32 svar[64];
         .global .texref tex0; .global .surfref surf0;
         .entry k() {{
             .reg .pred %p<300>; .reg .b8 %c<300>; .reg .b16 %h<300>; .reg .b32 %r<300>;
             .reg .b64 %rd<300>; .reg .b128 %q<300>; .reg .f32 %f<300>; .reg .f64 %fd<300>;
             L: {statement}
         }}"
    );
    ptxkit::parse(source).unwrap()
}

/// The codes of the errors in `statement`.
pub fn errors(target: &str, statement: &str) -> Vec<Code> {
    module(target, statement)
        .check()
        .iter()
        .filter(|found| found.is_error())
        .map(|found| found.code)
        .collect()
}

/// Hands over `statement`, which must be valid.
pub fn with<T>(target: &str, statement: &str, look: impl FnOnce(Instruction<'_>) -> T) -> T {
    assert_eq!(errors(target, statement), [], "{statement}");
    look(module(target, statement).instructions().next().unwrap())
}

/// Its typed struct as `Debug` shows it: the fields that are set.
pub fn fields(target: &str, statement: &str) -> String {
    with(target, statement, |instruction| format!("{:?}", instruction.decode()))
}

pub fn roles(target: &str, statement: &str) -> Vec<(&'static str, Role)> {
    with(target, statement, |instruction| {
        instruction.named_operands().map(|named| (named.name, named.role)).collect()
    })
}

pub fn effects(target: &str, statement: &str) -> Vec<Effect> {
    with(target, statement, |instruction| instruction.effects().to_vec())
}

/// `{%r0, %r1, …}` with `count` registers whose names start with `prefix`.
pub fn registers(prefix: &str, count: usize) -> String {
    let names: Vec<String> = (0..count).map(|index| format!("{prefix}{index}")).collect();
    format!("{{{}}}", names.join(", "))
}

#[test]
fn an_instruction_has_fields_roles_and_effects() {
    let statement = "@%p1 bra.uni L;";
    assert_eq!(fields("sm_80", statement), "Bra { uni: .uni, target: L }");
    assert_eq!(roles("sm_80", statement), [("target", Role::Read)]);
    assert_eq!(effects("sm_80", statement), [Effect::Branch]);
}

#[test]
fn what_a_pass_must_not_move_or_remove_has_an_effect() {
    for (statement, effect) in [
        ("mov.u32 %r1, %clock;", Effect::Volatile),
        ("cvt.u32.u64 %r1, %globaltimer;", Effect::Volatile),
        ("mov.u32 %r1, %smid;", Effect::Volatile),
        ("P: .callprototype _; call %rd1, P;", Effect::WritesCarry),
        ("P: .callprototype _; call %rd1, P;", Effect::Writes(ptxkit::isa::Memory::Generic)),
        ("wgmma.wait_group.sync.aligned 0;", Effect::Fence),
        ("mbarrier.complete_tx.shared.b64 [svar], 4;", Effect::Barrier),
    ] {
        assert!(effects("sm_90a", statement).contains(&effect), "{statement}");
    }
    assert_eq!(effects("sm_90a", "mov.u32 %r1, %tid.x;"), []);
}
