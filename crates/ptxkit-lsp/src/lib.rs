//! A language server for PTX. `ptxkit lsp` runs it on standard input and output.

#![warn(missing_docs)]

mod completion;
mod diagnostics;
mod document;
mod highlight;
mod hover;
mod names;
mod outline;
mod rewrite;
mod server;
mod transport;

use std::io::{self, BufReader, Read, Write};

use server::Server;
use transport::Outbox;

/// Speaks the Language Server Protocol until the client sends `exit` or closes `input`, and returns
/// whether it had asked for `shutdown` by then.
///
/// A request with wrong parameters is answered with an error. It fails only if the streams do, or if
/// `input` holds something that is no message.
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
    let inbox = transport::spawn_reader(BufReader::new(input))?;
    let mut server = Server::new(Outbox::new(output));
    loop {
        // Checking waits until the queue is empty, so a burst of edits is checked once.
        let next = match inbox.try_recv() {
            Ok(next) => Some(next),
            Err(_) => {
                server.publish_diagnostics()?;
                inbox.recv().ok()
            }
        };
        match next {
            Some(message) => server.handle(message.map_err(broken_input)?)?,
            None => return Ok(server.is_shut_down()),
        }
    }
}

/// The cause may quote a whole message, so only its start is kept.
fn broken_input(cause: io::Error) -> io::Error {
    let text = format!("cannot read a message from the client: {:.200}", cause.to_string());
    io::Error::new(cause.kind(), text)
}
