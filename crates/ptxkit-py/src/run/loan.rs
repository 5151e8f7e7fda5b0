//! The memory of Python's arrays, lent to a launch. This file has the package's only `unsafe` code.

use std::ops::Range;
use std::ptr::NonNull;

use dlpark::DlpackFlags;
use dlpark::ffi::DLDeviceType;
use dlpark::python::ImportedDlpack;
use ptxkit_machine::Arg;
use pyo3::buffer::PyUntypedBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyMemoryView;

use crate::convert::{Object, value_error};

const NOT_CONTIGUOUS: &str =
    "the array is not C-contiguous; pass a contiguous copy, or the array that it is a view of";

/// Bytes that stay where they are for as long as this lives.
pub struct Loan {
    addresses: Range<usize>,
    is_writable: bool,
    _owner: Owner,
}

#[expect(dead_code, reason = "each is held only to be released")]
enum Owner {
    None,
    Buffer(PyUntypedBuffer),
    Tensor(ImportedDlpack),
}

impl Loan {
    pub fn of_buffer(view: &Bound<'_, PyMemoryView>) -> PyResult<Self> {
        // Between colons stand the names of fields.
        let format: String = view.getattr("format")?.extract()?;
        let types: String = format.split(':').step_by(2).collect();
        if types.contains(['>', '!']) {
            return Err(PyValueError::new_err("the array is big-endian, and a GPU is not"));
        }
        if types.contains('O') {
            return Err(PyValueError::new_err("the array holds Python objects"));
        }
        let is_writable = !view.getattr("readonly")?.is_truthy()?;
        if !view.getattr("nbytes")?.is_truthy()? {
            return Ok(Self::new(0, 0, is_writable, Owner::None));
        }
        if !view.getattr("c_contiguous")?.is_truthy()? {
            return Err(PyValueError::new_err(NOT_CONTIGUOUS));
        }
        let buffer = PyUntypedBuffer::get(&view.call_method1("cast", ("B",))?)?;
        let start = buffer.buf_ptr().expose_provenance();
        Ok(Self::new(start, buffer.len_bytes(), is_writable, Owner::Buffer(buffer)))
    }

    pub fn of_tensor(object: &Object<'_>) -> PyResult<Self> {
        // Only the two methods are shown. DLPack's faster way in C passes over what PyTorch checks
        // in them, such as that no gradient depends on the tensor.
        let methods = object.py().import("types")?.call_method0("SimpleNamespace")?;
        for name in ["__dlpack__", "__dlpack_device__"] {
            methods.setattr(name, object.getattr(name)?)?;
        }
        let owner = dlpark::python::from_dlpack(methods.as_borrowed(), None, Some(false))?;
        let tensor = owner.validate().map_err(value_error)?;
        if tensor.device().device_type != DLDeviceType::CPU {
            return Err(PyValueError::new_err("the tensor is not on the CPU"));
        }
        let strides = tensor.strides_or_compact().map_err(value_error)?;
        // The stride of an axis with one element means nothing.
        let mut axes = tensor.shape().iter().zip(&*strides).rev().filter(|(size, _)| **size > 1);
        let count =
            axes.try_fold(1, |count, (size, &stride)| (stride == count).then(|| count * size));
        if count.is_none() && tensor.num_bytes() > 0 {
            return Err(PyValueError::new_err(NOT_CONTIGUOUS));
        }
        if tensor.data_ptr().is_null() && tensor.num_bytes() > 0 || is_lazy(object)? {
            return Err(PyValueError::new_err("the tensor's values are not in memory"));
        }
        let start = tensor.data_ptr().expose_provenance() + tensor.byte_offset() as usize;
        let (bytes, is_writable) =
            (tensor.num_bytes(), !owner.flags().contains(DlpackFlags::READ_ONLY));
        Ok(Self::new(start, bytes, is_writable, Owner::Tensor(owner)))
    }

    pub fn bytes(&self) -> usize {
        self.addresses.len()
    }

    fn new(start: usize, bytes: usize, is_writable: bool, owner: Owner) -> Self {
        // Even an empty slice may not start at null.
        let start = if bytes == 0 { NonNull::<u8>::dangling().addr().get() } else { start };
        Self { addresses: start..start + bytes, is_writable, _owner: owner }
    }
}

/// PyTorch exports its fake and its lazily negated tensors as if they were plain ones.
fn is_lazy(tensor: &Object<'_>) -> PyResult<bool> {
    let is_fake =
        || tensor.call_method0("untyped_storage")?.getattr("device")?.getattr("type")?.eq("meta");
    Ok(tensor.hasattr("is_neg")? && (tensor.call_method0("is_neg")?.is_truthy()? || is_fake()?))
}

/// The argument for each of the loans, which come with their positions. Those that overlap become one
/// buffer, so that the kernel sees them alias, and Rust does not.
pub fn lend(loans: &mut [(usize, Loan)]) -> PyResult<Vec<(usize, Arg<'_>)>> {
    loans.sort_by_key(|(_, it)| (it.addresses.start, it.addresses.end));
    let (mut lent, mut rest) = (Vec::new(), &loans[..]);
    while let [(buffer, first), others @ ..] = rest {
        let Range { start, mut end } = first.addresses;
        let overlaps = |(_, it): &&(usize, Loan)| {
            (it.addresses.start < end).then(|| end = end.max(it.addresses.end)).is_some()
        };
        let group;
        (group, rest) = rest.split_at(1 + others.iter().take_while(overlaps).count());
        let writable = group.iter().filter(|(_, it)| it.is_writable).map(|(_, it)| &it.addresses);
        let writable_end = writable
            .clone()
            .fold(start, |end, it| if it.start <= end { end.max(it.end) } else { end });
        let is_writable = writable.count() > 0;
        if is_writable && writable_end < end {
            return Err(PyValueError::new_err(
                "a read-only array reaches beyond a writable one that it overlaps",
            ));
        }
        let pointer = std::ptr::with_exposed_provenance_mut(start);
        // SAFETY: The range is a union of overlapping exports, which the loans keep alive and in place
        // while they are borrowed, and is written only if writable exports cover it. No two groups share
        // a byte. As with any extension that releases the GIL, the caller keeps other threads off the arrays.
        #[allow(unsafe_code)]
        let whole = unsafe {
            match is_writable {
                true => Arg::Buffer(std::slice::from_raw_parts_mut(pointer, end - start)),
                false => Arg::ReadOnly(std::slice::from_raw_parts(pointer, end - start)),
            }
        };
        lent.push((*buffer, whole));
        lent.extend(group[1..].iter().map(|(position, it)| {
            (*position, Arg::Within { buffer: *buffer, offset: it.addresses.start - start })
        }));
    }
    Ok(lent)
}

/// A writable loan that shares no byte with any other of its launch.
pub struct Exclusive(Loan);

impl Exclusive {
    /// The loans must come in the order of their addresses.
    pub fn all(loans: Vec<Loan>) -> PyResult<Vec<Self>> {
        let are_apart = loans.windows(2).all(|it| it[0].addresses.end <= it[1].addresses.start);
        if !are_apart || loans.iter().any(|it| !it.is_writable) {
            return Err(PyValueError::new_err("the buffers overlap, or one is read-only"));
        }
        Ok(loans.into_iter().map(Self).collect())
    }

    pub fn bytes(&mut self) -> &mut [u8] {
        let pointer = std::ptr::with_exposed_provenance_mut(self.0.addresses.start);
        // SAFETY: As in `lend`, for a group of one writable export.
        #[allow(unsafe_code)]
        unsafe {
            std::slice::from_raw_parts_mut(pointer, self.0.bytes())
        }
    }
}
