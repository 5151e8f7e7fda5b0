use ptxkit::build::{FunctionBuilder, ModuleBuilder};
use ptxkit::inst::{Mov, Ret};
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::{Property, PropertyKind, Variable};
use ptxkit::{Code, Version};

use crate::{HEADER, edited};

fn module() -> ModuleBuilder {
    ModuleBuilder::new(Version::new(8, 0), "sm_80".parse().unwrap())
}

#[test]
fn every_part_of_a_module_is_printed_in_its_place() {
    let mut one = FunctionBuilder::function("one").unwrap();
    one.add_result(&Variable::new(Space::Reg, Type::U32, "result")).unwrap();
    one.push(Mov::new(Type::U32, "result", 1));
    let mut kernel = FunctionBuilder::kernel("k").unwrap();
    kernel.add_property(Property::new(PropertyKind::MaxNTid, [32, 2]));
    kernel.add_variable(&Variable::new(Space::Shared, Type::F32, "part")).unwrap();
    let value = kernel.add_register(Type::U32);
    kernel.push(format_args!("call ({value}), one; // text"));
    kernel.push(Ret::new());

    let mut module = module();
    module.add_function(one);
    module.add_function(kernel);
    module.add_variable(&Variable::new(Space::Global, Type::U64, "total")).unwrap();
    let written = ".global .u64 total; .func (.reg .u32 result) one() { mov.u32 result, 1; }
        .visible .entry k() .maxntid 32, 2 { .reg .u32 %u32_<1>; .shared .f32 part; call (%u32_0), one; ret; }";
    assert_eq!(module.finish().unwrap(), ptxkit::parse(format!("{HEADER}{written}")).unwrap());
}

#[test]
fn a_module_that_does_not_check_is_an_error() {
    let mut kernel = FunctionBuilder::kernel("k").unwrap();
    let narrow = kernel.add_register(Type::U32);
    kernel.push(Mov::new(Type::U64, &narrow, 1));
    let mut module = module();
    module.add_function(kernel);
    let error = module.finish().unwrap_err();
    assert_eq!(error.diagnostics()[0].code, Code::OperandType);
    assert!(error.to_string().contains("%u32_0, 1;"));
}

#[test]
fn names_must_be_names() {
    assert_eq!(
        FunctionBuilder::kernel("a() {}").unwrap_err().to_string(),
        "`a() {}` is not a PTX name"
    );
    let (mut kernel, bad) =
        (FunctionBuilder::kernel("k").unwrap(), Variable::new(Space::Param, Type::U32, "a, b"));
    assert!(kernel.add_param(&bad).is_err());
    assert!(kernel.push_label("ret; L").is_err());
    assert!(module().add_variable(&bad).is_err());
}

#[test]
fn a_built_kernel_joins_a_parsed_module() {
    let mut kernel = FunctionBuilder::kernel("k").unwrap();
    kernel.push(Ret::new());
    assert_eq!(
        edited("", |_, edit| edit.add_function(kernel)).unwrap(),
        "\n.visible .entry k()\n{\n    ret;\n}\n"
    );
}

#[test]
fn a_parsed_function_keeps_its_source_file() {
    let parsed = |name| {
        let header = ".version 8.0 .target sm_80 .address_size 64";
        ptxkit::parse(format!(
            "{header} .entry {name}() {{ .loc 1 7 0\nret; }} .file 1 \"{name}.cu\""
        ))
    };
    let mut module = module();
    module.add_function(parsed("a").unwrap().function("a").unwrap());
    module.add_function(".entry b() { .loc 1 7 0\nret; } .file 1 \"b.cu\"");
    module.add_function(parsed("c").unwrap().function("c").unwrap());
    let module = module.finish().unwrap();
    let map = ptxkit::analysis::SourceMap::new(&module);
    let files = module.instructions().map(|it| map.position(it).unwrap().file().unwrap());
    assert_eq!(files.collect::<Vec<_>>(), ["a.cu", "b.cu", "c.cu"]);
}
