//! Encoding tensor maps.

use ptxkit_machine::tensor_map::{
    self, ALIGNMENT, BYTES, Element, MAX_RANK, Pixels, TensorMap, Window,
};

use crate::call::Call;
use crate::dispatch::{Argument, Calls};
use crate::error::{Error, Result};
use crate::remote::Ptr;

type Map = Ptr<[u8; BYTES]>;

const SMALL_CLASS: u32 = 1;

pub fn add(calls: &mut Calls) {
    calls.add(
        "cuTensorMapEncodeTiled",
        |call: &mut Call,
         tensor: Tensor,
         sizes,
         steps,
         [interleave, swizzle, l2, fill]: [u32; 4]| {
            let window = Window::tile(&call.remote.read_many(sizes, tensor.rank(1)?)?);
            tensor.encode(call, window, steps, [interleave, swizzle, l2, fill])
        },
    );
    calls.add(
        "cuTensorMapEncodeIm2col",
        |call: &mut Call, tensor: Tensor, lower, upper, channels, count, steps, options| {
            let lower = call.remote.read_many(lower, tensor.rank(3)? - 2)?;
            let upper = call.remote.read_many(upper, tensor.rank(3)? - 2)?;
            let window = Window::Im2col(Pixels::new(&lower, &upper, channels, count));
            tensor.encode(call, window, steps, options)
        },
    );
    calls.add(
        "cuTensorMapEncodeIm2colWide",
        |call: &mut Call, tensor: Tensor, lower, upper, channels, count, steps, rest: [u32; 5]| {
            let [interleave, mode, swizzle, l2, fill] = rest;
            Error::InvalidValue.unless(mode < 2)?;
            let count = if mode == 1 { 128 } else { count };
            let window = Window::Im2colWide(Pixels::new(&[lower], &[upper], channels, count));
            tensor.encode(call, window, steps, [interleave, swizzle, l2, fill])
        },
    );
    calls.add("cuTensorMapReplaceAddress", |call: &mut Call, at: Map, address| {
        let mut map = TensorMap::from_bytes(&call.remote.read(at)?)?;
        map.address = address;
        write(call, at, &map)
    });
    // The class changes nothing here, and CUDA then calls each one small.
    calls.add("cuTensorMapSetAllocationClass", |call: &mut Call, at: Map, class: u32, out| {
        call.remote.offer(out, SMALL_CLASS)?;
        TensorMap::from_bytes(&call.remote.read(at)?)?;
        Error::InvalidValue.unless(class < 3)
    });
}

/// The arguments that each way to encode starts with.
struct Tensor {
    out: Map,
    element: u32,
    rank: u32,
    address: u64,
    sizes: Ptr<u64>,
    strides: Ptr<u64>,
}

impl Argument for Tensor {
    fn take(words: &mut impl FnMut() -> u64) -> Self {
        let (out, [element, rank], address) = (Ptr::take(words), Argument::take(words), words());
        Self { out, element, rank, address, sizes: Ptr::take(words), strides: Ptr::take(words) }
    }
}

impl Tensor {
    fn rank(&self, least: u32) -> Result<u64> {
        Error::InvalidValue.unless((least..=MAX_RANK as u32).contains(&self.rank))?;
        Ok(self.rank.into())
    }

    fn encode(
        &self,
        call: &mut Call,
        window: Window,
        steps: Ptr<u32>,
        [interleave, swizzle, l2_promotion, fill]: [u32; 4],
    ) -> Result {
        Error::NotSupported.unless(call.process.gpu.target().number() >= 90)?;
        Error::InvalidValue.unless(l2_promotion < 4)?;
        let rank = self.rank(1)?;
        let sizes = call.remote.read_many(self.sizes, rank)?;
        let strides =
            if rank > 1 { call.remote.read_many(self.strides, rank - 1)? } else { Vec::new() };
        let steps = call.remote.read_many(steps, rank)?;
        let map = TensorMap::new(
            Element::from_driver(self.element)?,
            self.address,
            &sizes,
            &strides,
            window,
        )?;
        write(call, self.out, &map.with_driver_options(&steps, interleave, swizzle, fill)?)
    }
}

fn write(call: &mut Call, at: Map, map: &TensorMap) -> Result {
    Error::InvalidValue.unless(at.0.is_multiple_of(ALIGNMENT))?;
    call.remote.write(at, map.to_bytes()?)
}

impl From<tensor_map::Error> for Error {
    fn from(_: tensor_map::Error) -> Self {
        Self::InvalidValue
    }
}
