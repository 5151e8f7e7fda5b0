use std::collections::BTreeMap;

use fastrand::Rng;
use ptxkit::modifier::{TensorMapField as Field, TensorMode as Mode};

use super::*;

const BASE: u64 = 0x10_0000;

fn load(coordinates: &[i32]) -> TensorCopy<'_> {
    TensorCopy { mode: Mode::Tile, stores: false, coordinates, im2col: &[], shared: 1024 }
}

/// 10 rows of 64 floats.
fn matrix(window: &[u32]) -> TensorMap {
    TensorMap::new(Element::F32, BASE, &[64, 10], &[256], Window::tile(window)).unwrap()
}

/// Each piece as its offset in the box, its offset in the tensor, and its size.
fn pieces(map: &TensorMap, copy: TensorCopy<'_>) -> Vec<(u32, Option<u64>, u32)> {
    let pieces = map.walk(&copy).unwrap().pieces.into_iter();
    pieces.map(|it| (it.shared - 1024, it.global.map(|it| it - BASE), it.bytes)).collect()
}

#[track_caller]
fn assert_refused(map: &TensorMap, copy: TensorCopy<'_>, words: &str) {
    let error = map.walk(&copy).unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn pieces_are_as_long_as_they_can_be() {
    let expected = [(0, Some(2048), 512), (512, None, 512)];
    assert_eq!(pieces(&matrix(&[64, 4]), load(&[0, 8])), expected);
    let expected = [(0, None, 48), (48, Some(0), 16)];
    assert_eq!(pieces(&matrix(&[8, 2]), load(&[-4, -1])), expected);
}

#[test]
fn tiles_agree_with_a_loop_over_their_bytes() {
    let mut random = Rng::with_seed(1);
    for _ in 0..300 {
        let (rank, number, swizzle) = (random.usize(1..=5), random.u32(..13), random.u32(..7));
        let element = Element::from_driver(number).unwrap();
        let (size, span) = (element.bits() / 8, [48, 32, 64, 128, 128, 128, 128][swizzle as usize]);
        let mut each = |range: std::ops::Range<u32>| -> Vec<_> {
            (0..rank).map(|_| random.u32(range.clone())).collect()
        };
        let (mut sizes, mut window, steps, starts) =
            (each(1..5), each(1..4), each(1..3), each(0..4));
        let mut start: Vec<_> = starts.iter().map(|&it| it as i32 - 1).collect();
        (sizes[0], window[0], start[0]) = (sizes[0] * 9, span / size, start[0] * 16 / size as i32);
        let strides: Vec<_> = (1..rank).map(|at| 512 << (3 * at)).collect();
        let long: Vec<_> = sizes.iter().map(|&it| u64::from(it)).collect();
        let map = TensorMap::new(element, BASE, &long, &strides, Window::tile(&window)).unwrap();
        let map = map.with_driver_options(&steps, 0, swizzle, 0).unwrap();
        let walk =
            TensorMap::from_bytes(&map.to_bytes().unwrap()).unwrap().walk(&load(&start)).unwrap();

        let mut bytes: Vec<_> = (0..span as i32)
            .map(|byte| start[0] * size as i32 + byte)
            .map(|at| (0..(sizes[0] * size) as i32).contains(&at).then(|| BASE + at as u64))
            .collect();
        for at in 1..rank {
            let indices = (start[at]..start[at] + window[at] as i32).step_by(steps[at] as usize);
            let (inner, length, stride) = (bytes.clone(), sizes[at] as i32, strides[at - 1]);
            let moved = |index: i32| {
                let offset = (0..length).contains(&index).then(|| index as u64 * stride);
                inner.iter().map(move |&byte| Some(byte? + offset?))
            };
            bytes = indices.flat_map(moved).collect();
        }
        let place =
            |at: u32| map.swizzle.apply(at) ^ if map.flips && at & 128 != 0 { 8 } else { 0 };
        let expected: BTreeMap<_, _> = (1024..).map(place).zip(bytes).collect();
        let each_byte = |it: &Piece| {
            let it = *it;
            (0..it.bytes).map(move |at| (it.shared + at, it.global.map(|it| it + u64::from(at))))
        };
        assert_eq!(walk.pieces.iter().flat_map(each_byte).collect::<BTreeMap<_, _>>(), expected);
        assert_eq!(walk.bytes as usize, expected.len());
    }
}

#[test]
fn a_narrow_row_takes_up_its_whole_swizzle() {
    let map = TensorMap { swizzle: Swizzle::Bytes128, ..matrix(&[4, 2]) };
    assert_eq!(pieces(&map, load(&[0, 0])), [(0, Some(0), 16), (144, Some(256), 16)]);
    assert_eq!(map.walk(&load(&[0, 0])).unwrap().bytes, 32);
}

#[test]
fn four_rows_are_gathered() {
    let copy = TensorCopy { mode: Mode::TileGather4, ..load(&[4, 9, 0, 10, 0]) };
    let expected = [(0, Some(2320), 16), (16, Some(16), 16), (32, None, 16), (48, Some(16), 16)];
    assert_eq!(pieces(&matrix(&[4, 1]), copy), expected);
    assert_refused(&matrix(&[4, 4]), copy, "a box of 1");
}

#[test]
fn an_interleaved_row_counts_slices() {
    let map =
        TensorMap::new(Element::F16, BASE, &[4, 1, 1], &[64, 64], Window::tile(&[6])).unwrap();
    let map = map.with_driver_options(&[2], 1, 0, 0).unwrap();
    assert_eq!(
        pieces(&map, load(&[1, 0, 0])),
        [(0, Some(16), 16), (16, Some(48), 16), (32, None, 16)]
    );
}

/// The pixel of each 64 bytes, among two images of 2 rows of 3.
fn pixels(
    window: Window,
    step: u32,
    mode: Mode,
    start: &[i32],
    im2col: &[u16],
) -> Vec<Option<u64>> {
    let map = TensorMap::new(Element::F32, BASE, &[16, 3, 2, 2], &[128, 384, 768], window).unwrap();
    let map = map.with_driver_options(&[1, step], 0, 2, 0).unwrap();
    let map = TensorMap::from_bytes(&map.to_bytes().unwrap()).unwrap();
    let all = pieces(&map, TensorCopy { mode, im2col, ..load(start) }).into_iter();
    let units = all.flat_map(|(_, at, bytes)| (0..bytes / 16).map(move |_| at.map(|it| it / 128)));
    units.step_by(4).collect()
}

#[test]
fn im2col_slides_a_filter_through_the_images() {
    // The right column of a filter of 3 by 3, with a border of one pixel.
    let padded = Window::Im2col(Pixels::new(&[-1, -1], &[-1, -1], 16, 7));
    let expected = [Some(2), None, Some(4), Some(5), None, Some(7), Some(8)];
    assert_eq!(pixels(padded, 1, Mode::Im2col, &[0, 0, -1, 0], &[2, 1]), expected);
    let whole = Window::Im2col(Pixels::new(&[], &[], 16, 4));
    let expected = [Some(8), Some(9), Some(11), None];
    assert_eq!(pixels(whole, 2, Mode::Im2col, &[0, 2, 0, 1], &[0, 0]), expected);
    let wide = Window::Im2colWide(Pixels::new(&[-1], &[-1], 16, 3));
    let expected = [Some(4), Some(5), Some(9), Some(10)];
    assert_eq!(pixels(wide, 1, Mode::Im2colW, &[0, 0, 1, 0], &[1, 1]), expected);
}

#[test]
fn elements_of_less_than_a_byte_are_padded_and_packed() {
    let map = |element| TensorMap::new(element, BASE, &[256], &[], Window::tile(&[128])).unwrap();
    assert_eq!(pieces(&map(Element::B4), load(&[32])), [(0, Some(16), 64)]);
    assert_eq!(
        pieces(&map(Element::B4Padded), load(&[128]))[..2],
        [(0, Some(64), 8), (16, Some(72), 8)]
    );
    let walk = map(Element::B6Padded).walk(&TensorCopy { stores: true, ..load(&[0]) }).unwrap();
    let second = Piece { shared: 1040, global: Some(BASE + 12), bytes: 12, shared_bytes: 16 };
    assert_eq!((walk.bytes, walk.pieces[1]), (96, second));
    let mut bytes = [0xC1; 16];
    walk.element.conversion(true).unwrap()(&mut bytes);
    assert_eq!(bytes[..12], [0x41, 0x10, 0x04].repeat(4));
}

#[test]
fn loads_round_to_tf32_and_fill_with_nan() {
    let map = TensorMap { element: Element::Tf32, fills_nan: true, ..matrix(&[4, 1]) };
    let walk = map.walk(&load(&[0, 0])).unwrap();
    let mut words = [0x3F80_1000, 0x3F80_3000, 0x3F80_1001, 0x7F80_0001u32];
    walk.element.conversion(false).unwrap()(bytemuck::cast_slice_mut(&mut words));
    assert_eq!(words, [0x3F80_0000, 0x3F80_4000, 0x3F80_2000, 0x7F80_0001]);
    walk.fill(bytemuck::cast_slice_mut(&mut words));
    assert_eq!(words, [0x7FF7_7FF7; 4]);
}

#[test]
fn what_a_gpu_refuses_is_refused() {
    let (map, copy) = (matrix(&[16, 2]), load(&[0, 0]));
    assert_refused(&map, load(&[0]), "has 1 dimensions");
    assert_refused(&map, load(&[2, 0]), "not a multiple of 4");
    assert_refused(&map, TensorCopy { shared: 64, ..copy }, "multiple of 128");
    assert_refused(&map, TensorCopy { stores: true, ..load(&[0, -1]) }, "before the tensor");
    assert_refused(&map, TensorCopy { mode: Mode::Im2col, ..copy }, "is for tiles");
    assert_refused(&matrix(&[3, 2]), copy, "12 bytes");
    assert_refused(&matrix(&[4, 257]), copy, "1 to 256");
    assert_refused(&TensorMap { swizzle: Swizzle::Bytes32, ..map }, copy, "more than the 32");
    assert_refused(&TensorMap { address: 8, ..map }, copy, "address 0x8");
    assert_refused(&TensorMap { strides: [260; 4], ..map }, copy, "260 bytes");
    assert_refused(&TensorMap { element: Element::U32, fills_nan: true, ..map }, copy, "NaN");
}

fn replace(bytes: &mut [u8; BYTES], field: Field, ordinal: u64, value: u64) {
    let (offset, size, value) = replacement(field, ordinal, value);
    bytes[offset as usize..][..size as usize]
        .copy_from_slice(&value.to_le_bytes()[..size as usize]);
}

#[test]
fn a_map_is_built_from_zeros() {
    let mut bytes = [0; BYTES];
    for (field, ordinal, value) in [
        (Field::GlobalAddress, 0, BASE),
        (Field::Rank, 0, 1),
        (Field::GlobalDim, 0, 64),
        (Field::GlobalDim, 1, 10),
        (Field::GlobalStride, 0, 256),
        (Field::BoxDim, 0, 32),
        (Field::BoxDim, 1, 8),
        (Field::ElementStride, 1, 2),
        (Field::Elemtype, 0, 8),
        (Field::SwizzleMode, 0, 3),
        (Field::SwizzleAtomicity, 0, 3),
        (Field::FillMode, 0, 1),
    ] {
        replace(&mut bytes, field, ordinal, value);
    }
    let map = TensorMap { element: Element::from_driver(10).unwrap(), ..matrix(&[32, 8]) };
    assert_eq!(Ok(bytes), map.with_driver_options(&[1, 2], 0, 6, 1).unwrap().to_bytes());
}

#[test]
fn damaged_maps_and_wild_operands_do_not_panic() {
    let (mut random, mut walks) = (Rng::with_seed(2), 0);
    let columns = Pixels::new(&[-1], &[1], 16, 9);
    for _ in 0..20_000 {
        let (window, mode) = *random
            .choice(&[
                (Window::tile(&[16, 2, 2]), Mode::Tile),
                (Window::Im2col(columns), Mode::Im2col),
                (Window::Im2colWide(columns), Mode::Im2colW),
            ])
            .unwrap();
        let map = TensorMap::new(Element::F32, BASE, &[128, 3, 3], &[512, 2048], window).unwrap();
        let mut bytes = TensorMap { swizzle: Swizzle::Bytes128, ..map }.to_bytes().unwrap();
        for _ in 0..random.usize(1..4) {
            bytes[random.usize(..BYTES)] = *random.choice(&[0, 1, 2, 4, 15, 127, 255]).unwrap();
        }
        let edges = [0, 0, 0, 1, -128, i32::MIN, i32::MAX, i32::MAX - 127];
        let start = [(); 3].map(|()| *random.choice(&edges).unwrap());
        let (stores, shared) = (random.bool(), random.u32(..) << 7 | u32::MAX << 10);
        let copy =
            TensorCopy { mode, stores, coordinates: &start, im2col: &[random.u16(..40)], shared };
        if let Ok(walk) = TensorMap::from_bytes(&bytes).and_then(|map| map.walk(&copy)) {
            assert_eq!(walk.pieces.iter().map(|it| it.bytes).sum::<u32>(), walk.bytes);
            walks += 1;
        }
    }
    assert!(walks > 1000, "{walks}");
}
