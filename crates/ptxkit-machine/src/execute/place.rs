//! Says where an address lies, in the names of the program.

use std::fmt;

use ptxkit_ops::tensor_memory;

use super::Context;
use crate::grid::Grid;
use crate::memory::{Global, map};

pub const TENSOR_MEMORY: &str = "tensor memory";

/// A byte of a variable or an allocation.
pub struct Place {
    pub subject: String,
    /// It is negative before the start.
    pub offset: i64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.subject == TENSOR_MEMORY {
            let (word, lanes) = (self.offset / 4, i64::from(tensor_memory::LANES));
            return write!(f, "lane {}, column {} of {TENSOR_MEMORY}", word % lanes, word / lanes);
        }
        write!(f, "byte {} of {}", self.offset, self.subject)
    }
}

impl Grid<'_> {
    /// Names a byte of a cluster's shared or tensor memory.
    pub fn place_in_cluster(&self, place: usize) -> Place {
        let (_, offset, is_tensor) = self.owner(place);
        let named = self.shared.iter().filter(|_| !is_tensor).find_map(|area| {
            let offset = (offset as u64).wrapping_sub(area.start % map::SHARED_BYTES);
            (offset < area.bytes)
                .then(|| Place { subject: area.to_string(), offset: offset as i64 })
        });
        let subject = if is_tensor { TENSOR_MEMORY } else { "shared memory" };
        named.unwrap_or(Place { subject: subject.into(), offset: offset as i64 })
    }

    /// The nearest shared variable or region, if any is near.
    pub fn place(&self, address: u64, global: &Global<'_>) -> Option<Place> {
        if map::is_in_window(address, map::SHARED) {
            let is_peers = map::rank(address) < self.cluster_size;
            let address = if is_peers { map::in_block(address, 0) } else { address };
            let distance =
                |start: u64| i64::from((address - map::SHARED).wrapping_sub(start) as i32);
            let area =
                self.shared.iter().min_by_key(|it| distance(it.start + it.bytes / 2).abs())?;
            let place = Place { subject: area.to_string(), offset: distance(area.start) };
            return Some(place).filter(|it| it.offset.unsigned_abs() < map::SHARED_BYTES);
        }
        if let Some((subject, offset)) = self.inventions.and_then(|it| it.buffer(address)) {
            return Some(Place { subject, offset });
        }
        let region = global.nearest(address)?;
        let params = self.kernel.description.params.iter();
        let mut pointers =
            params.map(|it| self.arguments[it.offset as usize..][..it.size as usize].as_chunks().0);
        let points_there = |word: &[u8; 8]| region.range().contains(&u64::from_le_bytes(*word));
        let subject = match pointers.position(|words| words.iter().any(points_there)) {
            Some(index) if region.is_nameless() => {
                format!("{} that argument {} points into", region.subject(), index + 1)
            }
            _ => region.subject(),
        };
        Some(Place { subject, offset: address.wrapping_sub(region.start) as i64 })
    }
}

impl Context<'_, '_> {
    pub fn nearest_place(&self, address: u64) -> Option<Place> {
        if !map::is_in_window(address, map::LOCAL) {
            return self.worker.grid.place(address, &self.worker.global);
        }
        let variables = self.callers().flat_map(|frame| {
            frame
                .code
                .frame
                .variables
                .iter()
                .map(move |it| (frame, it, frame.local_start + it.start))
        });
        let distance = |start: u32| i64::from((address as u32).wrapping_sub(start) as i32);
        let (frame, variable, start) = variables.min_by_key(|it| distance(it.2).abs())?;
        // Compilers gather all the arrays of a function in one variable.
        let subject = match variable.name.starts_with("__local_depot") {
            true => format!(
                "the local arrays of `{}`",
                self.worker.grid.program.functions.name(frame.code.id)
            ),
            false => format!("`{}`", variable.name),
        };
        let place = Place {
            subject: format!("{subject} ({} bytes)", variable.bytes),
            offset: distance(start),
        };
        Some(place).filter(|it| it.offset.unsigned_abs() < map::LOCAL_BYTES / 2)
    }

    /// That of a place in the cluster's shared memory, or of an address.
    pub fn place_of_span(&self, is_shared: bool, start: u64) -> Place {
        if is_shared {
            self.worker.grid.place_in_cluster(start as usize)
        } else {
            self.place(start)
        }
    }

    /// That of an address that can be accessed.
    pub fn place(&self, address: u64) -> Place {
        let offset = (address % map::WINDOW) as i64;
        self.nearest_place(address).unwrap_or(Place { subject: "local memory".into(), offset })
    }
}
