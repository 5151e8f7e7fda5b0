//! Says what is wrong with an access that the machine cannot make.

use super::{Access, Context, Fault, Reach, Zone};
use crate::FailureKind;
use crate::limits::MAX_CLUSTER_BLOCKS;
use crate::memory::{Miss, map};

impl Context<'_, '_> {
    #[cold]
    #[inline(never)]
    pub(super) fn bad_access(
        &self,
        lane: usize,
        address: u64,
        access: Access,
        (zone, is_in_reach): (Zone, bool),
        miss: Option<Miss>,
    ) -> Fault {
        let (verb, size) = (if access.writes { "writes" } else { "reads" }, access.size);
        let what = format!("{verb} {size} byte{}", if size == 1 { "" } else { "s" });
        let (place, offset) = (self.nearest_place(address), address % map::WINDOW);
        let at = match (&place, zone) {
            (Some(place), _) => place.to_string(),
            (None, Zone::Shared) => format!("{offset:#x} in shared memory"),
            (None, Zone::Local) => format!("{offset:#x} in local memory"),
            (None, Zone::Global) => format!("{address:#x}"),
        };
        let fault = |kind, cause: &str| Fault::new(kind, lane, format!("{what} at {at}, {cause}"));
        let is_freed = self.worker.global.nearest(address).is_some_and(|it| it.is_freed());
        let is_dynamic =
            place.as_ref().is_some_and(|it| it.subject.starts_with("dynamic") && it.offset >= 0);
        match (zone, miss, &place) {
            (Zone::Shared, ..) if !is_in_reach && access.reach == Reach::Block => {
                fault(FailureKind::WrongSpace, "which is of another block").note("only `.shared::cluster` and generic addresses reach other blocks")
            }
            _ if !is_in_reach => fault(FailureKind::WrongSpace, "in a state space that it cannot reach"),
            _ if offset.abs_diff(map::FOREIGN) < 2 * map::WIDE_GAP && !map::is_global(address) => {
                let predicate = format!("{what} through an address that is of another state space");
                Fault::new(FailureKind::WrongSpace, lane, predicate)
                    .note("`cvta.to` was given a pointer that does not point into this one, or `cvta` one that was generic already")
            }
            (Zone::Shared, ..) if (self.worker.grid.cluster_size..MAX_CLUSTER_BLOCKS).contains(&map::rank(address)) => {
                let (rank, size) = (map::rank(address), self.worker.grid.cluster_size);
                Fault::new(FailureKind::OutOfBounds, lane, format!("{what} in block {rank} of a cluster of {size}"))
                    .note("check the rank, or launch the kernel with larger clusters")
            }
            (_, Some(Miss::ReadOnly), _) => fault(FailureKind::OutOfBounds, "which is read-only"),
            (_, None, _) if !address.is_multiple_of(size) => {
                let mut fault = fault(FailureKind::Misaligned, &format!("an address that is no multiple of {size}"));
                fault.0.misaligned = map::MADE_UP.contains(&address).then_some(address);
                fault.note("align the data, or access it in smaller pieces")
            }
            (Zone::Global, ..) if is_freed => Fault::new(FailureKind::UseAfterFree, lane, format!("{what} at {at}"))
                .note("free it only after its last use, and update the pointers to it"),
            (Zone::Global, _, None) if let Some(place) = self.without_window(address) => {
                fault(FailureKind::WrongSpace, "which is no generic address")
                    .note(format!("it is the address of {place} in its own state space: convert it with `cvta`"))
            }
            (.., None) => fault(FailureKind::OutOfBounds, "which is out of bounds").note(match address {
                ..0x10000 => "the address is null, or close to it",
                _ if zone != Zone::Global => "no variable is near this address",
                _ if (map::SHARED..map::HEAP.end).contains(&address) => {
                    "nothing is allocated near this address: an index may have overflowed, or the memory was freed long ago"
                }
                _ => "the address is not on the device; it may be a pointer of the host",
            }),
            _ if is_dynamic && self.worker.tracker.is_some() => {
                fault(FailureKind::InvalidLaunch, "past what a made-up launch can give")
            }
            _ => fault(FailureKind::OutOfBounds, "which is out of bounds").note(match is_dynamic {
                true => format!("the launch must ask for at least {} bytes of it", place.map_or(0, |it| it.offset as u64) + size),
                false => "guard the access, or check its index against the size".into(),
            }),
        }
    }

    /// The shared or local variable that a small number is the address of.
    fn without_window(&self, address: u64) -> Option<super::place::Place> {
        let is_inside = |window: &u64| match *window {
            map::SHARED => self.shared_extent(address, map::rank(address), false).is_ok(),
            _ => address >= map::LOCAL_BYTES && self.local_extent(address).is_ok(),
        };
        let is_small = (map::RESERVED_SHARED_BYTES.into()..map::WINDOW).contains(&address);
        self.nearest_place(
            [map::SHARED, map::LOCAL].into_iter().filter(|_| is_small).find(is_inside)? + address,
        )
    }
}
