//! Builds `y[i] = a * x[i] + y[i]` from typed instructions, and prints it.
//!
//! `cargo run --example saxpy`

use std::error::Error;

use ptxkit::build::{FunctionBuilder, Guarded, ModuleBuilder};
use ptxkit::inst::{Bra, Fma, Ld, Mad, Mov, Ret, Setp, St};
use ptxkit::modifier::{CmpOp, MulMode, Rounding, Space, Type};
use ptxkit::syntax::{Operand, Variable};
use ptxkit::{Module, Version};

fn load(kernel: &mut FunctionBuilder, space: Option<Space>, ty: Type, base: &str) -> String {
    let value = kernel.add_register(ty);
    let mut ld = Ld::new(ty, &value, Operand::address(base, 0));
    ld.space = space;
    kernel.push(ld);
    value
}

fn thread_index(kernel: &mut FunctionBuilder) -> String {
    let [block, size, thread] = ["%ctaid.x", "%ntid.x", "%tid.x"].map(|special| {
        let value = kernel.add_register(Type::U32);
        kernel.push(Mov::new(Type::U32, &value, special));
        value
    });
    let index = kernel.add_register(Type::U32);
    let mut mad = Mad::new(Type::U32, &index, &block, &size, &thread);
    mad.mode = Some(MulMode::Lo);
    kernel.push(mad);
    index
}

fn saxpy() -> Result<Module, Box<dyn Error>> {
    let mut kernel = FunctionBuilder::kernel("saxpy")?;
    let params = [("n", Type::U32), ("a", Type::F32), ("x", Type::U64), ("y", Type::U64)];
    for (name, ty) in params {
        kernel.add_param(&Variable::new(Space::Param, ty, name))?;
    }
    let [n, a, x, y] = params.map(|(name, ty)| load(&mut kernel, Some(Space::Param), ty, name));

    let index = thread_index(&mut kernel);
    let (is_past, done) = (kernel.add_register(Type::Pred), kernel.new_label());
    kernel.push(Setp::new(CmpOp::Ge, Type::U32, &is_past, &index, &n));
    kernel.push(Guarded::new(&is_past, Bra::new(&done)));

    let [x_value, y_value] = [&x, &y].map(|pointer| {
        let mut advance = Mad::new(Type::U32, pointer, &index, 4, pointer);
        advance.mode = Some(MulMode::Wide);
        kernel.push(advance);
        load(&mut kernel, None, Type::F32, pointer)
    });
    let mut fma = Fma::new(Type::F32, &y_value, &a, &x_value, &y_value);
    fma.rnd = Some(Rounding::Rn);
    kernel.push(fma);
    kernel.push(St::new(Type::F32, Operand::address(&y, 0), &y_value));
    kernel.push_label(&done)?;
    kernel.push(Ret::new());

    let mut module = ModuleBuilder::new(Version::new(8, 0), "sm_80".parse()?);
    module.add_function(kernel);
    Ok(module.finish()?)
}

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", saxpy()?.source().text());
    Ok(())
}

#[test]
fn builds_what_one_would_write() {
    let written = ".version 8.0 .target sm_80 .address_size 64
        .visible .entry saxpy(.param .u32 n, .param .f32 a, .param .u64 x, .param .u64 y) {
            .reg .u32 %u32_<5>; .reg .f32 %f32_<3>; .reg .u64 %u64_<2>; .reg .pred %pred_<1>;
            ld.param.u32 %u32_0, [n]; ld.param.f32 %f32_0, [a];
            ld.param.u64 %u64_0, [x]; ld.param.u64 %u64_1, [y];
            mov.u32 %u32_1, %ctaid.x; mov.u32 %u32_2, %ntid.x; mov.u32 %u32_3, %tid.x;
            mad.lo.u32 %u32_4, %u32_1, %u32_2, %u32_3;
            setp.ge.u32 %pred_0, %u32_4, %u32_0; @%pred_0 bra $L_0;
            mad.wide.u32 %u64_0, %u32_4, 4, %u64_0; ld.f32 %f32_1, [%u64_0];
            mad.wide.u32 %u64_1, %u32_4, 4, %u64_1; ld.f32 %f32_2, [%u64_1];
            fma.rn.f32 %f32_2, %f32_0, %f32_1, %f32_2; st.f32 [%u64_1], %f32_2;
            $L_0: ret;
        }";
    assert_eq!(saxpy().unwrap(), ptxkit::parse(written).unwrap());
}
