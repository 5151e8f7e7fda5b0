//! Reads and writes messages. `lsp_server::Connection` is not used: it ends at the first malformed one.

use std::io::{self, BufRead, BufWriter, ErrorKind, Write};
use std::string::FromUtf8Error;
use std::sync::mpsc::{Receiver, sync_channel};

use gen_lsp_types::Notification;
use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// How far reading may run ahead of the server.
const QUEUE_LENGTH: usize = 1024;
/// How `Message::read` starts its error for a body that it read whole and could not decode.
const MALFORMED_BODY: &str = "malformed LSP payload";
const MAX_REASON_BYTES: usize = 200;

pub enum Incoming {
    Message(Message),
    /// A body that is no message. The stream can still be read.
    Malformed(String),
    Exit,
}

/// Reads on a thread of its own, so that the server can see whether more messages wait.
pub fn spawn_reader(
    mut input: impl BufRead + Send + 'static,
) -> io::Result<Receiver<io::Result<Incoming>>> {
    let (sender, receiver) = sync_channel(QUEUE_LENGTH);
    std::thread::Builder::new().spawn(move || {
        while let Some(incoming) = read(&mut input).transpose() {
            let is_last = matches!(incoming, Err(_) | Ok(Incoming::Exit));
            if sender.send(incoming).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(receiver)
}

fn read(input: &mut impl BufRead) -> io::Result<Option<Incoming>> {
    let error = match Message::read(input) {
        Ok(Some(Message::Notification(note))) if note.method == "exit" => {
            return Ok(Some(Incoming::Exit));
        }
        Ok(message) => return Ok(message.map(Incoming::Message)),
        Err(error) => error,
    };
    let mut reason = error.to_string();
    reason.truncate(reason.floor_char_boundary(MAX_REASON_BYTES));
    let is_not_text = error.get_ref().is_some_and(|cause| cause.is::<FromUtf8Error>());
    if is_not_text || reason.starts_with(MALFORMED_BODY) {
        return Ok(Some(Incoming::Malformed(reason)));
    }
    Err(io::Error::new(ErrorKind::InvalidData, format!("cannot read a message: {reason}")))
}

pub struct Outbox<W: Write>(BufWriter<W>);

impl<W: Write> Outbox<W> {
    pub fn new(output: W) -> Self {
        Self(BufWriter::new(output))
    }

    pub fn send(&mut self, message: impl Into<Message>) -> io::Result<()> {
        message.into().write(&mut self.0)
    }

    pub fn notify<N: Notification>(&mut self, params: N::Params) -> io::Result<()> {
        self.send(lsp_server::Notification::new(N::METHOD.as_str().to_owned(), params))
    }

    /// The answer has a null `id`, which `lsp_server::Response` cannot hold.
    pub fn refuse_unreadable(&mut self, reason: String) -> io::Result<()> {
        let error = json!({ "code": ErrorCode::ParseError as i32, "message": reason });
        let body = json!({ "jsonrpc": "2.0", "id": null, "error": error }).to_string();
        write!(self.0, "Content-Length: {}\r\n\r\n{body}", body.len())?;
        self.0.flush()
    }
}
