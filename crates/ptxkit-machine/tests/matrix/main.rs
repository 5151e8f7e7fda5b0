//! The matrix instructions of a warp, against layouts that are written out again here.

mod checks;
mod moves;
mod products;
mod tiles;

use std::sync::Arc;

use ptxkit::modifier::Type;
use ptxkit_machine::{Device, Failure, Gpu, Launch};
use ptxkit_ops::float::{Direction, Format};

/// The words that each lane has in the buffer.
const OWN: usize = 64;

/// Runs a body in one warp, and gives the buffer.
///
/// The body has `t`, its lane; `all`, the buffer; `own`, the lane's words of it; and `tile`, 2 KiB of shared memory.
/// It can use the registers `r0` to `r63`, `x0` to `x31`, `s` and `p`.
fn launch(target: &str, body: &str, mut words: Vec<u32>) -> Result<Vec<u32>, Failure> {
    let text = format!(
        ".version 9.4\n.target {target}\n.address_size 64
        .entry k(.param .u64 buffer) {{
            .shared .align 16 .b8 tile[2048];
            .reg .b32 t, s, r<64>;
            .reg .b64 all, own, x<32>;
            .reg .pred p;
            mov.u32 t, %tid.x;
            ld.param.u64 all, [buffer];
            mad.wide.u32 own, t, {}, all;
            {body}
        }}",
        4 * OWN
    );
    let module = Arc::new(ptxkit::parse(text).unwrap_or_else(|error| panic!("{error}")));
    let mut device = Device::new(Gpu::for_module(&module)?);
    let program = device.load(module)?;
    let (kernel, shape) =
        (device.kernel(program, "k").unwrap(), Launch::new(1, 32).budget(1 << 20));
    words.resize(32 * OWN, 0);
    device.launch(kernel, &shape, &mut [(&mut words).into()], &mut Vec::new())?;
    Ok(words)
}

/// Runs a body on the registers `r` and `x`, which start as each lane's words and are stored there after it.
fn on_registers(target: &str, body: &str, words: Vec<u32>) -> Result<Vec<u32>, Failure> {
    let (prefix, bytes) = if body.contains(".f64") { ("x", 8) } else { ("r", 4) };
    let each = |line: &dyn Fn(usize, usize) -> String| -> String {
        (0..4 * OWN / bytes).map(|it| line(it, it * bytes)).collect()
    };
    let loads = each(&|it, at| format!("ld.b{} {prefix}{it}, [own+{at}];\n", 8 * bytes));
    let stores = each(&|it, at| format!("st.b{} [own+{at}], {prefix}{it};\n", 8 * bytes));
    launch(target, &format!("{loads}{body}\n{stores}"), words)
}

/// A vector of the registers for `bits` bits, from those of a word on.
fn vector(ty: Type, first: usize, bits: usize) -> String {
    let (prefix, words) = if ty == Type::F64 { ("x", 2) } else { ("r", 1) };
    let names = (first / words..(first + bits / 32) / words).map(|it| format!("{prefix}{it}"));
    format!("{{{}}}", names.collect::<Vec<_>>().join(", "))
}

/// Replaces the `bits` bits at a bit of some words.
fn put(words: &mut [u32], at: usize, bits: usize, value: u64) {
    for bit in 0..bits {
        let (word, shift) = (&mut words[(at + bit) / 32], (at + bit) % 32);
        *word = *word & !(1 << shift) | ((value >> bit & 1) as u32) << shift;
    }
}

fn get(words: &[u32], at: usize, bits: usize) -> u64 {
    (at..at + bits).rfold(0, |value, bit| value << 1 | u64::from(words[bit / 32] >> (bit % 32) & 1))
}

fn encode(ty: Type, value: i32) -> u64 {
    let format = Format::of(if ty == Type::Tf32 { Type::F32 } else { ty });
    let float = format.map(|it| it.encode(value.into(), Direction::ZERO, false));
    float.unwrap_or(value as u64 & ((1 << ty.bits().min(32)) - 1))
}

/// Small numbers that the type has, whose sums are exact.
fn random_matrix(ty: Type, len: usize, random: &mut fastrand::Rng) -> Vec<i32> {
    let lowest = if ty.is_signed() || Format::of(ty).is_some() { -3 } else { 0 };
    (0..len).map(|_| random.i32(lowest..if ty == Type::B1 { 2 } else { 4 })).collect()
}

/// M, N and K of a mnemonic.
fn shape(mnemonic: &str) -> [usize; 3] {
    let word = mnemonic.split('.').find(|it| it.starts_with('m') && it.contains('k')).unwrap();
    let numbers: Vec<_> = word[1..].split(['n', 'k']).map(|it| it.parse().unwrap()).collect();
    numbers.try_into().unwrap()
}

fn types(mnemonic: &str) -> Vec<Type> {
    mnemonic.split('.').filter_map(|it| it.parse().ok()).collect()
}
