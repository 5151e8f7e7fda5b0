//! A language server for PTX, in modules and inline. `ptxkit lsp` runs it on standard input and output.

#![warn(missing_docs)]

mod capabilities;
mod completion;
mod cursor;
mod diagnostics;
mod document;
mod highlight;
mod hover;
mod message;
mod names;
mod outline;
mod recheck;
mod rewrite;
mod server;
mod setup;
mod transport;

use std::io::{self, BufReader, Read, Write};

use server::Server;
use transport::{Inbox, Outbox};

/// Speaks the Language Server Protocol until the client sends `exit` or closes `input`, and returns
/// whether it had asked for `shutdown` by then.
///
/// A message that cannot be decoded is answered with an error, and the session goes on. It fails only if
/// the streams do, or if `input` ends inside a message.
///
/// ```
/// let request = r#"{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"capabilities":{}}}"#;
/// let input = format!("Content-Length: {}\r\n\r\n{request}", request.len());
/// let mut output = Vec::new();
/// let was_shut_down = ptxkit_lsp::serve(std::io::Cursor::new(input), &mut output)?;
/// assert!(!was_shut_down);
/// assert!(String::from_utf8_lossy(&output).contains("hoverProvider"));
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(input: impl Read + Send + 'static, output: impl Write) -> io::Result<bool> {
    Server::new(Inbox::spawn(BufReader::new(input))?, Outbox::new(output)).run()
}
