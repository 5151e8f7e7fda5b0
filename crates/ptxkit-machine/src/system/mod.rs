//! The functions that the driver gives every module.

mod printf;

use crate::FailureKind;
use crate::code::{Area, Call};
use crate::execute::{Context, Fault};
use crate::lanes::lanes;
use crate::limits::MAX_PRINT_BYTES;
use crate::memory::map;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SystemCall {
    Printf,
    Malloc,
    Free,
    AssertFail,
}

impl SystemCall {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "vprintf" => Self::Printf,
            "malloc" => Self::Malloc,
            "free" => Self::Free,
            "__assertfail" => Self::AssertFail,
            _ => return None,
        })
    }

    /// `frame` is where the caller's local memory starts.
    pub fn run(self, context: &mut Context<'_, '_>, frame: u32, call: &Call) -> Result<(), Fault> {
        let address = |area: &Area| map::LOCAL + u64::from(frame + area.offset);
        for lane in lanes(context.mask) {
            let mut arguments = [0; 4];
            for (argument, area) in arguments.iter_mut().zip(&call.arguments) {
                for word in (0..u64::from(area.bytes.min(8).div_ceil(4))).rev() {
                    *argument =
                        *argument << 32 | context.read(lane, address(area) + word * 4, 4)? as u64;
                }
            }
            let result = self.run_lane(context, lane, arguments)?;
            for area in call.results.iter().take(1) {
                for word in 0..u64::from(area.bytes.min(8).div_ceil(4)) {
                    context.write(
                        lane,
                        address(area) + word * 4,
                        4,
                        (result >> (32 * word)).into(),
                    )?;
                }
            }
        }
        Ok(())
    }

    fn run_lane(
        self,
        context: &mut Context<'_, '_>,
        lane: usize,
        arguments: [u64; 4],
    ) -> Result<u64, Fault> {
        let [first, second, ..] = arguments;
        context.worker.changes += 1;
        match self {
            Self::Printf => printf::print(context, lane, first, second).map(|count| count as u64),
            Self::Malloc => {
                let address = context.worker.global.malloc(first);
                address.ok_or_else(|| {
                    Fault::new(FailureKind::Interrupted, lane, "must wait for its turn")
                })
            }
            Self::Free if first == 0 || context.worker.global.free(first) => Ok(0),
            Self::Free => {
                let predicate = format!("frees {first:#x}, where no block from `malloc` starts");
                let place = context.nearest_place(first).map(|place| format!("that is {place}"));
                Err(place.into_iter().fold(Fault::illegal(lane, predicate), Fault::note))
            }
            Self::AssertFail => {
                let [condition, file, line, function] = arguments;
                let mut text = |address| {
                    let bytes = read_text(context, lane, address, MAX_PRINT_BYTES)?;
                    Ok(String::from_utf8_lossy(&bytes).into_owned())
                };
                let predicate = format!("reports that the assertion `{}` failed", text(condition)?);
                let note = format!("it is at {}:{line}, in `{}`", text(file)?, text(function)?);
                Err(Fault::new(FailureKind::Assertion, lane, predicate).note(note))
            }
        }
    }
}

/// A string of C, or its first `most` bytes.
fn read_text(
    context: &mut Context<'_, '_>,
    lane: usize,
    address: u64,
    most: usize,
) -> Result<Vec<u8>, Fault> {
    let mut text = Vec::new();
    if address == 0 {
        // As the C library prints it: whole, or not at all.
        return Ok(Some(b"(null)".to_vec()).filter(|null| null.len() <= most).unwrap_or(text));
    }
    while text.len() < most {
        match context.read(lane, address.wrapping_add(text.len() as u64), 1)? {
            0 => break,
            byte => text.push(byte as u8),
        }
    }
    Ok(text)
}
