//! Makes a module count its global loads in the variable `global_loads`.
//!
//! `cargo run --example count_loads samples/saxpy.ptx`

use std::error::Error;
use std::io::Write;

use ptxkit::Module;
use ptxkit::build::Guarded;
use ptxkit::edit::EditError;
use ptxkit::inst::{Inst, Red};
use ptxkit::modifier::{AtomOp, Space, Type};
use ptxkit::syntax::{Operand, Variable};

fn count_loads(module: &Module) -> Result<Module, EditError> {
    let mut edit = module.edit();
    edit.add_variable(&Variable::new(Space::Global, Type::U64, "global_loads"));
    let mut count = Red::new(AtomOp::Add, Type::U64, Operand::address("global_loads", 0), 1);
    count.space = Some(Space::Global);
    for load in module.instructions() {
        let is_load = matches!(load.decode(), Inst::Ld(_) | Inst::Ldu(_));
        if is_load && load.modifier("space") == Some("global") {
            edit.insert_before(load, Guarded::like(load, count));
        }
    }
    edit.finish()
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: count_loads FILE")?;
    let counted = count_loads(&ptxkit::parse(std::fs::read(path)?)?)?;
    Ok(std::io::stdout().write_all(counted.source().bytes())?)
}

#[test]
fn counts_each_global_load_under_its_guard() {
    let before = "\
.version 8.0
.target sm_80
.address_size 64
.entry k()
{
\t.reg .pred p; .reg .b32 r; .reg .b64 a;
\tld.global.nc.u32 r, [a]; // first
\tld.shared.u32 r, [a];
\t{ @!p ld.global.u32 r, [a]; ldu.global.u32 r, [a]; }
}
";
    let after = "\
.version 8.0
.target sm_80
.address_size 64
.global .u64 global_loads;
.entry k()
{
\t.reg .pred p; .reg .b32 r; .reg .b64 a;
\tCOUNT
\tld.global.nc.u32 r, [a]; // first
\tld.shared.u32 r, [a];
\t{ @!p COUNT @!p ld.global.u32 r, [a]; COUNT ldu.global.u32 r, [a]; }
}
";
    let counted = count_loads(&ptxkit::parse(before).unwrap()).unwrap();
    assert_eq!(
        counted.source().text(),
        after.replace("COUNT", "red.global.add.u64 [global_loads], 1;")
    );
}
