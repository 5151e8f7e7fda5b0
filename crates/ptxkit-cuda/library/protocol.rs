//! What the library and `ptxkit run` say to each other, in 64-bit words.
//!
//! Each thread of the program has a connection, which it opens with a [`Hello`]. It sends a
//! [`Request`] for each call, and then obeys [`Order`]s up to an [`order::RETURN`].

/// The environment variable that names the folder of the socket.
pub const FOLDER_VARIABLE: &str = "PTXKIT_RUN_FOLDER";
pub const SOCKET: &str = "socket";

/// The process id; a number that `fork` keeps and `exec` changes; and whether the process has used
/// the device, or has been forked from one that had.
pub type Hello = [u64; 3];

/// The most words of arguments that a call has.
pub const ARGUMENTS: usize = 16;

/// The number of the call, then its arguments.
pub type Request = [u64; 1 + ARGUMENTS];

/// One of [`order`], then its operands.
pub type Order = [u64; 5];

pub mod order {
    /// End the call: its result, and whether the process has used the device.
    pub const RETURN: u64 = 0;
    /// Send the program's bytes: address, length.
    pub const READ: u64 = 1;
    /// Send the length of a C string, then its bytes: address.
    pub const READ_STRING: u64 = 2;
    /// Store the bytes that follow: address, length.
    pub const WRITE: u64 = 3;
    /// Keep the bytes that follow for good, and send their address: length.
    pub const KEEP: u64 = 4;
    /// Write the bytes that follow to C's `stdout`: length.
    pub const PRINT: u64 = 5;
    /// Map a file that a process has open, and send its address, or 0: the address wanted or 0,
    /// length, process id, descriptor.
    pub const MAP: u64 = 6;
    /// Unmap memory: address, length.
    pub const UNMAP: u64 = 7;
    /// Call a function of the program, and send its result: address, three arguments.
    pub const CALL: u64 = 8;
    /// Send the address of a call's stub: its number.
    pub const STUB: u64 = 9;
    /// Send the code addresses on the thread's stack: [`FRAMES`](super::FRAMES) words.
    pub const CALLERS: u64 = 10;
}

pub const FRAMES: usize = 8;
