//! What must hold for any bytes. The fuzzer uses it too.

use std::io::Cursor;

use ptxkit_fatbin::{Container, ErrorKind};

/// Reading past every error comes to an end, and no entry gives more than it claims.
pub fn hold_for(bytes: &[u8]) {
    let Ok(mut container) = Container::new(Cursor::new(bytes)) else { return };
    for _ in 0..=bytes.len() {
        match container.next_entry() {
            Ok(None) => return,
            Ok(Some(entry)) => {
                let length = container.read_ptx(&entry).map_or(0, |text| text.len());
                assert!(length as u64 <= entry.size);
            }
            Err(error) => assert_ne!(error.kind(), ErrorKind::Io, "{error}"),
        }
    }
    panic!("the entries never end");
}
