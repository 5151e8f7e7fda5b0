//! Where a block lies in its grid and its cluster, and its memory in the cluster's.

use super::Grid;
use crate::Dim3;
use crate::memory::map;

impl Grid<'_> {
    /// `%ctaid`. The blocks of a cluster have neighbouring numbers.
    pub fn position(&self, block: u64) -> Dim3 {
        if self.cluster_size == 1 {
            return self.size.position(block);
        }
        let (size, shape) = (self.cluster_size as u64, self.cluster.0);
        let [outer, inner] =
            [self.clusters().position(block / size), self.cluster.position(block % size)];
        Dim3([0, 1, 2].map(|axis| outer.0[axis] * shape[axis] + inner.0[axis]))
    }

    /// `%nclusterid`.
    pub fn clusters(&self) -> Dim3 {
        Dim3([0, 1, 2].map(|axis| self.size.0[axis] / self.cluster.0[axis]))
    }

    /// Where a byte of a block's shared memory is in that of its cluster.
    #[inline(always)]
    pub fn shared_place(&self, rank: usize, offset: usize) -> usize {
        rank * self.shared_bytes.next_multiple_of(1024) + offset
    }

    /// The same for a byte of its tensor memory, if the kernel has any.
    pub fn tensor_place(&self, rank: usize, offset: usize) -> usize {
        self.shared_place(self.cluster_size, rank * map::TENSOR_BYTES + offset)
    }

    pub fn cluster_bytes(&self) -> usize {
        match self.kernel.features.has_tensor_memory {
            true => self.tensor_place(self.cluster_size, 0),
            false => self.shared_place(self.cluster_size - 1, self.shared_bytes),
        }
    }

    /// The rank and the offset of a place, and whether it is in tensor memory.
    pub fn owner(&self, place: usize) -> (usize, usize, bool) {
        let tensor = place.checked_sub(self.tensor_place(0, 0));
        let (place, stride) =
            tensor.map_or((place, self.shared_place(1, 0)), |it| (it, map::TENSOR_BYTES));
        (place / stride, place % stride, tensor.is_some())
    }

    /// The place of a generic address of shared memory.
    pub fn place_of(&self, address: u64) -> usize {
        self.shared_place(map::rank(address), (address % map::SHARED_BYTES) as usize)
    }
}
