//! Sets of operations.

use super::Operation;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Operations(u128);

impl Operations {
    /// What code that cannot be seen may do.
    pub const ALL: Self = Self(u128::MAX);

    #[inline]
    pub fn has(self, operation: Operation) -> bool {
        self.0 >> operation as u32 & 1 == 1
    }

    #[inline]
    pub fn has_any<const N: usize>(self, operations: [Operation; N]) -> bool {
        self.0 & operations.into_iter().collect::<Self>().0 != 0
    }
}

impl FromIterator<Operation> for Operations {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Operation>>(operations: I) -> Self {
        Self(operations.into_iter().fold(0, |set, operation| set | 1 << operation as u32))
    }
}

impl std::ops::BitOrAssign for Operations {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
