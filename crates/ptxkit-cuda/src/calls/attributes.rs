//! What the device says of itself.

use ptxkit_machine::Gpu;

pub const UUID: [u8; 16] = *b"ptxkit-machine-0";

/// The priorities of streams, from the least to the greatest.
pub const PRIORITIES: [i32; 2] = [0, -5];

/// A `CUdevice_attribute`, which the runtime numbers alike. Features that the machine lacks are 0.
/// Clocks and caches, which it has no model of, are those of an H100, as programs divide by them.
pub fn attribute(gpu: &Gpu, number: u32) -> Option<i32> {
    let (sm, limits) = (gpu.target().number(), gpu.target().limits());
    let value: u64 = match number {
        1 => limits.threads_per_cta.into(),
        2 | 3 => 1024,             // block x, y
        4 => 64,                   // block z
        5 | 11 => i32::MAX as u64, // grid x; pitch
        6 | 7 => 65535,            // grid y, z
        8 => super::function::DEFAULT_SHARED_BYTES,
        9 => limits.constant_bytes,
        10 => 32, // warp size
        12 | 82 => limits.registers_per_sm.into(),
        13 => 1_980_000,                           // clock, in kHz
        14 | 30 => super::memory::PITCH_ALIGNMENT, // alignment of textures, of surfaces
        16 => gpu.multiprocessors().into(),
        36 => 2_619_000, // memory clock, in kHz
        37 => 5120,      // memory bus, in bits
        38 => 50 << 20,  // L2 cache
        39 => limits.threads_per_sm.into(),
        51 => 32, // alignment of a texture's pitch
        75 => (sm / 10).into(),
        76 => (sm % 10).into(),
        81 => gpu.shared_bytes_per_multiprocessor(),
        87 => 2, // speed of f32 over f64
        97 => gpu.shared_bytes_per_block(),
        106 => limits.ctas_per_sm.into(),
        111 => gpu.reserved_shared_bytes(),
        131 | 134 => return Some(-1),   // NUMA nodes
        15 | 31 | 40 => 1,              // overlap of copies and kernels
        19 | 41 | 91 | 99 => 1,         // mapped and registered host memory
        78..=80 | 90 | 126 => 1,        // priorities, L1, preemption, domains
        83 | 89 => 1,                   // managed memory
        95 => 1,                        // cooperative launches
        115 => 1,                       // pools
        120 | 127 => (sm >= 90).into(), // clusters, tensor maps
        0 | 162.. => return None,
        _ => 0,
    };
    Some(value as i32)
}

/// A `cudaDeviceProp` of CUDA 13.
pub fn properties(gpu: &Gpu) -> Vec<u8> {
    enum Fields {
        /// Each of these attributes, as an `int`; 0 for a field that is always 0.
        Int(&'static [u32]),
        Size(&'static [u32]),
        Zeros(usize),
    }
    use Fields::*;

    let mut bytes = gpu.name().as_bytes().to_vec();
    bytes.resize(256, 0);
    bytes.extend(UUID);
    bytes.resize(288, 0);
    bytes.extend(gpu.memory_bytes().to_ne_bytes());
    let value = |&number: &u32| attribute(gpu, number).unwrap_or(0);
    for fields in [
        Size(&[8]),
        Int(&[12, 10]),
        Size(&[11]),
        Int(&[1, 2, 3, 4, 5, 6, 7]),
        Size(&[9]),
        Int(&[75, 76]),
        Size(&[14, 51]),
        Int(&[16, 18, 19]),
        Zeros(39), // the largest textures and surfaces
        Size(&[30]),
        Int(&[31, 32, 33, 34, 50, 35, 40, 41, 37, 38, 108, 39, 78, 79, 80]),
        Size(&[81]),
        Int(&[82, 83, 84, 85, 86, 88, 89, 90, 91, 95]),
        Size(&[97]),
        Int(&[100, 101, 106, 109]),
        Size(&[111]),
        Int(&[99, 112, 113, 114, 115, 116, 117, 118, 119, 121, 125, 120, 129, 130, 131, 133, 134]),
        Zeros(3 + 56),
    ] {
        match fields {
            Int(numbers) => bytes.extend(numbers.iter().map(value).flat_map(i32::to_ne_bytes)),
            Size(numbers) => {
                bytes.resize(bytes.len().next_multiple_of(8), 0);
                bytes.extend(numbers.iter().flat_map(|n| i64::from(value(n)).to_ne_bytes()));
            }
            Zeros(count) => bytes.resize(bytes.len() + 4 * count, 0),
        }
    }
    bytes
}

#[test]
fn the_properties_have_the_size_of_the_c_structure() {
    assert_eq!(properties(&Gpu::new("sm_80".parse().unwrap()).unwrap()).len(), 1008);
}
