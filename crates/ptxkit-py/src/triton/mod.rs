//! What `ptxkit._triton` stands on.

mod kernel;
mod session;

pub use kernel::Kernel;
use ptxkit_machine::tensor_map::{self, Element, Pixels, TensorMap, Window};
use pyo3::prelude::*;
pub use session::Session;

use crate::convert::value_error;

/// With `corners`, the map is for im2col, and `window` is the channels and the pixels.
#[pyfunction]
#[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
pub fn _tensor_map(
    element: u32,
    address: u64,
    sizes: Vec<u64>,
    strides: Vec<u64>,
    window: Vec<u32>,
    element_strides: Vec<u32>,
    swizzle: u32,
    fills_nan: bool,
    corners: Option<(Vec<i32>, Vec<i32>)>,
) -> PyResult<Vec<u8>> {
    let window = match (corners, &window[..]) {
        (None, sizes) => Window::tile(sizes),
        (Some((lower, upper)), &[channels, count]) => {
            Window::Im2col(Pixels::new(&lower, &upper, channels, count))
        }
        _ => return Err(value_error("the block of an im2col descriptor has two sizes")),
    };
    let encode = || -> Result<_, tensor_map::Error> {
        let map =
            TensorMap::new(Element::from_instruction(element)?, address, &sizes, &strides, window)?;
        map.with_driver_options(&element_strides, 0, swizzle, fills_nan.into())?.to_bytes()
    };
    encode().map(Vec::from).map_err(value_error)
}
