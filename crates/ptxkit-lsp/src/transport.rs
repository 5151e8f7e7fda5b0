//! Reads and writes messages. The reader of `lsp_server` is not used: it ends at the first malformed
//! body, and aborts on a huge `Content-Length`.

use std::io::{self, BufRead, BufWriter, ErrorKind, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use gen_lsp_types::Notification;
use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// How far reading may run ahead of the server.
const QUEUE_LENGTH: usize = 1024;
const MAX_HEADER_BYTES: u64 = 4096;
/// Leaves room for the escapes in the largest module.
const MAX_BODY_BYTES: usize = 2 * ptxkit::limits::MAX_SOURCE_BYTES;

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
    let Some(length) = read_header(input)? else { return Ok(None) };
    let mut body = Vec::new();
    if input.take(length as u64).read_to_end(&mut body)? < length {
        return Err(invalid("the input ends inside a message".to_owned()));
    }
    Ok(Some(match serde_json::from_slice(&body) {
        Ok(Message::Notification(note)) if note.method == "exit" => Incoming::Exit,
        Ok(message) => Incoming::Message(message),
        Err(error) => Incoming::Malformed(format!("malformed message: {error}")),
    }))
}

/// The length of the body; `None` at the end of the input.
fn read_header(input: &mut impl BufRead) -> io::Result<Option<usize>> {
    if input.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let mut length = None;
    for line in input.take(MAX_HEADER_BYTES).lines() {
        let line = line?;
        match line.split_once(':') {
            Some((name, value)) if name.eq_ignore_ascii_case("Content-Length") => {
                length = value.trim().parse().ok().filter(|&length| length <= MAX_BODY_BYTES);
            }
            Some(_) => {}
            None if line.is_empty() && length.is_some() => return Ok(length),
            None => break,
        }
    }
    Err(invalid(format!("malformed header: expected a Content-Length of at most {MAX_BODY_BYTES}")))
}

fn invalid(reason: String) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, reason)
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
