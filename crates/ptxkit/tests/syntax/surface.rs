//! What is promised of the public types and that `cargo semver-checks` cannot see.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

use ptxkit::analysis::{CallGraph, Cfg, Liveness, SourceMap, StaticMemory};
use ptxkit::build::{BuildError, FunctionBuilder, ModuleBuilder};
use ptxkit::edit::{Edit, EditError, EditErrorKind};
use ptxkit::inst::Inst;
use ptxkit::isa::{Class, Family};
use ptxkit::modifier::{Space, Type};
use ptxkit::syntax::{Linkage, Operand, Statement, Symbol};
use ptxkit::{Code, ExplainError, Module, ParseError, Target, UnknownName, Version};

use crate::{EVERYTHING, kernel};

const _: fn() = || {
    fn shared<T: Send + Sync>() {}
    shared::<(Module, Statement<'_>, Operand<'_>, Symbol<'_>, Inst<'_>, Edit<'_>)>();
    shared::<(Cfg<'_>, Liveness<'_>, CallGraph<'_>, StaticMemory<'_>, SourceMap<'_>)>();
    shared::<(FunctionBuilder, ModuleBuilder)>();

    fn error<T: Error + Send + Sync + 'static>() {}
    error::<ParseError>();
    error::<EditError>();
    error::<BuildError>();
    error::<ExplainError>();
    error::<UnknownName>();
};

fn assert_reads_back<T>(values: impl IntoIterator<Item = T>)
where
    T: Copy + Eq + Hash + Debug + Display + FromStr<Err = UnknownName> + Send + Sync,
{
    for value in values {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
    assert!("?".parse::<T>().unwrap_err().to_string().starts_with("`?` is not a"));
}

#[test]
fn names_read_back_as_they_display() {
    assert_reads_back(Version::all());
    assert_reads_back(Target::all());
    assert_reads_back(Family::all());
    assert_reads_back(Code::all());
    assert_reads_back([Linkage::Extern, Linkage::Visible, Linkage::Weak, Linkage::Common]);
    assert_reads_back([Space::Global, Space::SharedCluster]);
}

/// They are defined in `ptxkit-isa`.
#[test]
fn re_exported_types_keep_their_members() -> Result<(), UnknownName> {
    const VERSION: Version = Version::new(8, 3);
    assert_eq!((VERSION.major(), VERSION.minor(), VERSION.is_known()), (8_u16, 3_u16, true));
    assert_eq!(Version::all().max(), Some(Version::latest()));

    let target: Target = "compute_90a".parse()?;
    assert_eq!((target.as_str(), target.number()), ("sm_90a", 90_u16));
    assert_eq!(target.min_version(), Version::new(8, 0));

    assert_eq!((Type::F16x2.as_str(), Type::F16x2.bits()), ("f16x2", 32_u32));
    assert_eq!(Space::ParamFunc.base(), Space::Param);

    use Class::*;
    let classes = [
        Arithmetic, Logic, Compare, Move, Convert, Memory, Atomic, Copy, Texture, Control, Sync,
        Warp, Matrix, Video, Other,
    ];
    assert!(classes.is_sorted());
    assert_eq!(
        classes.map(Class::as_str).join(" "),
        "arithmetic logic compare move convert memory atomic copy texture control sync warp matrix video other"
    );
    Ok(())
}

#[test]
#[allow(clippy::mutable_key_type, reason = "a module changes only its caches")]
fn equal_operands_hash_alike() {
    let module = kernel("st.v2.u32 [a], {b, 16}; st.v2.u32 [a+0], { b,0x10 };");
    let mut operands: HashSet<_> = module.instructions().flat_map(|it| it.operands()).collect();
    let elements = [Operand::from("b"), Operand::from(16)];
    operands.extend([Operand::address("a", 0), Operand::vector(&elements)]);
    assert_eq!(operands.len(), 2);
}

#[test]
fn a_value_of_another_module_finds_nothing() {
    let (module, other) = (kernel("ret;"), ptxkit::parse(EVERYTHING).unwrap());
    let cfg = Cfg::new(module.function("k").unwrap());
    let (liveness, calls, map) =
        (Liveness::new(&cfg), CallGraph::new(&module), SourceMap::new(&module));
    let memory = StaticMemory::new(&calls);
    for instruction in other.instructions() {
        assert_eq!((cfg.block_of(instruction), map.position(instruction)), (None, None));
        assert_eq!(liveness.live_after(instruction).count(), 0);
    }
    for function in other.definitions() {
        assert_eq!(calls.callees(function).count() + calls.callers(function).count(), 0);
        assert_eq!(memory.of(function), Default::default());
    }
    let mut edit = module.edit();
    edit.remove(other.definitions().next().unwrap());
    assert_eq!(edit.finish().unwrap_err().kind(), EditErrorKind::InvalidArgument);

    let mistake = &kernel(&format!("{}nonsense;", "\n".repeat(200))).check()[0];
    for text in ["", "\u{feff}", &"é".repeat(500)] {
        assert!(mistake.render("k.ptx", &text.into()).contains(&mistake.message));
    }
}
