//! Which way of summing each GPU has for each instruction and type.

use ptxkit_isa::Type;
use ptxkit_isa::modifiers::MmaKind;

use super::{Factor, Instruction, Product};

#[derive(Debug, Clone, Copy)]
pub enum Model {
    Integer,
    Aligned(Adder),
    /// `ptxas` turns 8-bit floats into `.f16`, and adds C last.
    Widened(Adder),
    /// `ptxas` does without the tensor core.
    Scalar,
    /// Scaled 4-bit floats.
    Grouped,
}

/// Adds a block of products to a sum in one step, each cut off some bits below the largest exponent.
#[derive(Debug, Clone, Copy)]
pub struct Adder {
    /// The products in a block.
    pub block: usize,
    /// The bits of a term that are kept below the largest exponent.
    pub fraction_bits: u32,
    /// Terms are never aligned to a lower exponent.
    pub lowest_exponent: i32,
}

impl Model {
    pub fn of(product: &Product, a: &Factor) -> Self {
        use Instruction::*;
        if product.sum == Type::S32 {
            return Self::Integer;
        }
        if matches!(product.kind, Some(MmaKind::Mxf4 | MmaKind::Mxf4nvf4)) {
            return Self::Grouped;
        }
        let gpu = product.gpu.number();
        let (block_bits, fraction_bits) = match gpu {
            ..75 => (64, 23),
            75..90 => (128, 24),
            90.. => (256, 25),
        };
        let element_bits = a.ty.bits().max(8);
        let adder = Adder {
            block: (block_bits / element_bits) as usize,
            fraction_bits,
            lowest_exponent: if product.sum == Type::F16 { 4 } else { -108 } - fraction_bits as i32,
        };
        match (product.instruction, element_bits, gpu) {
            (Mma, 16, 80..) if product.k == 4 => Self::Scalar,
            (Wmma, 32, _) => Self::Aligned(Adder { block: 4, ..adder }),
            (Mma, 8, 90..120) => Self::Widened(Adder { block: product.depth(a) / 2, ..adder }),
            (Mma, 8, ..90) | (Wgmma, 8, _) => Self::Aligned(Adder { fraction_bits: 13, ..adder }),
            _ => Self::Aligned(adder),
        }
    }
}
