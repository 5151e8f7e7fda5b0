//! Sets of operations.

use super::Operation;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Operations(u128);

impl Operations {
    #[inline]
    pub fn has(self, operation: Operation) -> bool {
        self.0 >> operation as u32 & 1 == 1
    }
}

impl FromIterator<Operation> for Operations {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Operation>>(operations: I) -> Self {
        Self(operations.into_iter().fold(0, |set, operation| set | 1 << operation as u32))
    }
}
