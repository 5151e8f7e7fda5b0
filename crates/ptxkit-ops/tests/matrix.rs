//! The sums of tensor cores, against a plain model of them and at their corners.

use ptxkit_isa::modifiers::{BitOp, MmaKind};
use ptxkit_isa::{Target, Type};
use ptxkit_ops::float::{Direction, Format};
use ptxkit_ops::matrix::{Factor, Instruction, Product, Scales, multiply_add_f64, sparse};

fn gpu(name: &str) -> Target {
    Target::all().find(|it| it.as_str() == name).unwrap()
}

fn encode(ty: Type, value: f64) -> u32 {
    let bits = Format::of(ty).unwrap().encode(value, Direction::NEAREST_EVEN, false) as u32;
    if ty == Type::Tf32 { bits << 13 } else { bits }
}

/// A value with its exponent, which for a subnormal one is the lowest normal one.
fn decode(ty: Type, bits: u32) -> (f64, i32) {
    let bits = if ty == Type::Tf32 { bits >> 13 } else { bits };
    let (field_bits, mantissa_bits) = (ty.exponent_bits().unwrap(), ty.mantissa_bits().unwrap());
    let field = bits >> mantissa_bits & ((1 << field_bits) - 1);
    (Format::of(ty).unwrap().decode(bits.into()), field.max(1) as i32 + 1 - (1 << (field_bits - 1)))
}

/// One block, term by term.
fn plain_block(products: &[(f64, i32)], c: u32, sum: Type, kept: i32, lowest: i32) -> u32 {
    let terms = [products, &[decode(sum, c)]].concat();
    let top = terms.iter().filter(|it| it.0 != 0.0).fold(lowest, |top, it| top.max(it.1));
    let unit = 2f64.powi(top - kept);
    let total = terms.iter().map(|it| (it.0 / unit).trunc()).sum::<f64>() * unit;
    let format = Format::of(sum).unwrap();
    let is_nearest = sum == Type::F16 || total.abs() >= 2f64.powi(128);
    let direction = if is_nearest { Direction::NEAREST_EVEN } else { Direction::ZERO };
    let mut bits = format.encode(total, direction, false);
    if sum == Type::F32 && !total.is_nan() {
        bits &= u64::MAX << (23 - kept).max(0);
    }
    if format.decode(bits) == 0.0 { 0 } else { bits as u32 }
}

#[test]
fn blocks_match_a_plain_model() {
    use Instruction::*;
    use Type::*;
    let mut random = fastrand::Rng::with_seed(1);
    for (name, instruction, [a_type, b_type, sum], block, kept, lowest) in [
        ("sm_70", Wmma, [F16, F16, F16], 4, 23, -19),
        ("sm_80", Mma, [F16, F16, F32], 8, 24, -132),
        ("sm_80", Mma, [Bf16, Bf16, F32], 8, 24, -132),
        ("sm_89", Mma, [E4m3, E5m2, F32], 16, 13, -132),
        ("sm_90", Wmma, [Tf32, Tf32, F32], 4, 25, -133),
        ("sm_90a", Wgmma, [Tf32, Tf32, F32], 8, 25, -133),
        ("sm_90a", Wgmma, [F16, F16, F16], 16, 25, -21),
        ("sm_90a", Wgmma, [E5m2, E4m3, F16], 32, 13, -21),
        ("sm_100a", Tcgen05, [E4m3, E2m1, F32], 32, 25, -133),
        ("sm_120a", Mma, [E3m2, E2m3, F32], 32, 25, -133),
    ] {
        for round in 0..24 {
            let (m, n, k) = (random.usize(1..5), random.usize(1..20), 32);
            // Any bits, tiny values, few bits, and values near 1.
            let mut fill = |ty: Type, count| -> Vec<u32> {
                let element = |_| match round % 4 {
                    0 => random.u32(..) >> (32 - ty.bits()),
                    1 => random.u32(..) >> (32 - ty.bits()) & !(0x78 << 24 >> (32 - ty.bits())),
                    2 => encode(ty, f64::from(random.i8(-2..3)) * 2f64.powi(random.i32(-70..-60))),
                    _ => encode(ty, random.f64() * 4.0 - 2.0),
                };
                (0..count).map(element).collect()
            };
            let (a, b, c) = (fill(a_type, m * k), fill(b_type, n * k), fill(sum, m * n));
            let mut d = c.clone();
            let product = Product::new(gpu(name), instruction, [m, n, k], sum);
            product.multiply_add(Factor::new(a_type, &a), Factor::new(b_type, &b), &mut d);
            for index in 0..m * n {
                let pairs = a[index / n * k..][..k].iter().zip(&b[index % n * k..]);
                let pairs = pairs.map(|(&a, &b)| (decode(a_type, a), decode(b_type, b)));
                let products: Vec<_> = pairs.map(|(a, b)| (a.0 * b.0, a.1 + b.1)).collect();
                let add = |c, products| plain_block(products, c, sum, kept, lowest);
                let expected = products.chunks(block).fold(c[index], add);
                assert_eq!(d[index], expected, "{name} {a_type:?} {sum:?}, round {round}");
            }
        }
    }
}

fn dot(name: &str, instruction: Instruction, ty: Type, a: &[f64], b: &[f64], c: f32) -> f32 {
    let [a, b] = [a, b].map(|it| it.iter().map(|&it| encode(ty, it)).collect::<Vec<_>>());
    let mut d = [c.to_bits()];
    let product = Product::new(gpu(name), instruction, [1, 1, a.len()], Type::F32);
    product.multiply_add(Factor::new(ty, &a), Factor::new(ty, &b), &mut d);
    f32::from_bits(d[0])
}

#[test]
fn each_generation_keeps_another_bit() {
    let sum = |name, exponent| {
        let small = [2f64.powi(exponent); 8];
        dot(name, Instruction::Wmma, Type::F16, &small, &[2f64.powi(-12); 8], 1.0) > 1.0
    };
    let kept =
        ["sm_70", "sm_80", "sm_90"].map(|name| (-14..=-11).filter(|&it| sum(name, it)).count());
    assert_eq!(kept, [1, 2, 3]);
}

#[test]
fn special_values_and_the_largest_sum() {
    let dot = |ty, a: &[f64], b: &[f64], c| dot("sm_100a", Instruction::Tcgen05, ty, a, b, c);
    let infinity = f64::INFINITY;
    assert_eq!(dot(Type::F16, &[infinity, 1.0], &[-1.0, 1.0], 0.0), f32::NEG_INFINITY);
    assert_eq!(dot(Type::F16, &[infinity], &[0.0], 0.0).to_bits(), 0x7FFF_FFFF);
    assert_eq!(dot(Type::F16, &[infinity], &[-1.0], f32::INFINITY).to_bits(), 0x7FFF_FFFF);
    assert_eq!(dot(Type::F16, &[-0.0], &[1.0], -0.0).to_bits(), 0);
    assert_eq!(dot(Type::E4m3, &[1.875; 32], &[1.875; 32], 1.5), 114.0);
}

#[test]
fn mma_of_fp8_adds_c_last_on_hopper() {
    let sum =
        |instruction| dot("sm_90a", instruction, Type::E4m3, &[0.125; 32], &[1.0; 32], 65536.0);
    assert_eq!([sum(Instruction::Mma), sum(Instruction::Wgmma)], [65540.0, 65536.0]);
}

#[test]
fn a_sparse_row_meets_only_its_columns() {
    let mut columns = [0; 4];
    for (bits, expected) in [(32, [1, 3, 4, 6]), (16, [1, 3, 6, 7]), (4, [2, 3, 6, 7])] {
        sparse::columns(bits, if bits == 32 { 0x44EE } else { 0xED }, &mut columns);
        assert_eq!(columns, expected);
    }
    sparse::columns(16, 0xED, &mut columns);
    let a = [1.0, 2.0, 3.0, 4.0].map(|it| encode(Type::F16, it));
    let b = [f64::NAN, 1.0, 0.0, 10.0, 0.0, 0.0, 100.0, 1000.0].map(|it| encode(Type::F16, it));
    let a = Factor { columns: Some(&columns), is_negated: true, ..Factor::new(Type::F16, &a) };
    let mut d = [0];
    let product = Product::new(gpu("sm_80"), Instruction::Mma, [1, 1, 8], Type::F32);
    product.multiply_add(a, Factor::new(Type::F16, &b), &mut d);
    assert_eq!(f32::from_bits(d[0]), -4321.0);
}

#[test]
fn scales_apply_to_their_parts() {
    let ones = [encode(Type::E2m1, 1.0); 64];
    let sum = |kind, format, factors: &[u8]| {
        let scales = Some(Scales { format, factors });
        let factor = Factor { scales, ..Factor::new(Type::E2m1, &ones) };
        let product = Product::new(gpu("sm_120a"), Instruction::Mma, [1, 1, 64], Type::F32);
        let mut d = [1f32.to_bits()];
        Product { kind: Some(kind), ..product }.multiply_add(factor, factor, &mut d);
        f32::from_bits(d[0])
    };
    for kind in [MmaKind::Mxf8f6f4, MmaKind::Mxf4] {
        assert_eq!(sum(kind, Format::UE8M0, &[128, 126]), 137.0);
        assert_eq!(sum(kind, Format::UE8M0, &[254, 0]), f32::INFINITY);
        assert_eq!(sum(kind, Format::UE8M0, &[127, 255]).to_bits(), 0x7FFF_FFFF);
    }
    assert_eq!(sum(MmaKind::Mxf4nvf4, Format::UE4M3, &[0x3C, 0, 0x38, 0x40]), 117.0);
}

#[test]
fn integers_wrap_or_saturate() {
    let product = Product::new(gpu("sm_80"), Instruction::Mma, [1, 1, 2], Type::S32);
    let sum = |product: Product, [a, b]: [Type; 2], c: i32| {
        let mut d = [c as u32];
        product.multiply_add(Factor::new(a, &[0xFF, 2]), Factor::new(b, &[0xFF, 3]), &mut d);
        d[0] as i32
    };
    assert_eq!(sum(product, [Type::S8, Type::U8], 0), -249);
    assert_eq!(sum(product, [Type::U4, Type::S4], i32::MIN), i32::MAX - 8);
    assert_eq!(
        sum(Product { saturates: true, ..product }, [Type::U4, Type::S4], i32::MIN),
        i32::MIN
    );
    assert_eq!(sum(Product { bit_op: Some(BitOp::Xor), ..product }, [Type::B1; 2], 5), 6);
}

#[test]
fn doubles_round_at_each_step() {
    let (a, b) = ([1.0f64; 2].map(f64::to_bits), [1e-20f64; 2].map(f64::to_bits));
    let mut d = [1f64.to_bits()];
    multiply_add_f64(Direction::UP, 2, &a, &b, &mut d);
    assert_eq!(d[0], 1f64.to_bits() + 2);
}
