//! The framing of messages: a `Content-Length` header, an empty line, and that many bytes.
//!
//! The usual crate for this, `lsp-server`, cannot go on after a bad message, allocates whatever length a header
//! claims, and sends only JSON trees.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufWriter, Read, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use gen_lsp_types::Notification;
use serde::Serialize;
use serde_json::Value;

use crate::message::{Answer, Error, Message};

/// How far reading may run ahead of the server.
const QUEUE_LENGTH: usize = 1024;
/// Room for the largest module, with its escapes.
const MAX_MESSAGE_BYTES: u64 = 2 * ptxkit::limits::MAX_SOURCE_BYTES as u64;
const MAX_HEADER_BYTES: usize = 256;

/// The messages that wait. A thread of its own reads them, so that the server can look ahead.
pub struct Inbox {
    receiver: Receiver<io::Result<Message>>,
    waiting: VecDeque<io::Result<Message>>,
}

impl Inbox {
    /// The messages end with the input, at `exit`, or after an error of the stream.
    pub fn spawn(mut input: impl BufRead + Send + 'static) -> io::Result<Self> {
        let (sender, receiver) = sync_channel(QUEUE_LENGTH);
        std::thread::Builder::new().spawn(move || {
            while let Some(message) = read_message(&mut input).transpose() {
                let is_exit =
                    matches!(&message, Ok(Message::Notification { method, .. }) if method == "exit");
                let is_broken = message.is_err();
                if is_exit || sender.send(message).is_err() || is_broken {
                    break;
                }
            }
        })?;
        Ok(Self { receiver, waiting: VecDeque::new() })
    }

    /// Waits for a message.
    pub fn next(&mut self) -> io::Result<Option<Message>> {
        self.waiting.pop_front().or_else(|| self.receiver.recv().ok()).transpose()
    }

    /// Those that have arrived and are not handled yet.
    pub fn waiting(&mut self) -> impl Iterator<Item = &Message> {
        let room = QUEUE_LENGTH - self.waiting.len();
        self.waiting.extend(self.receiver.try_iter().take(room));
        self.waiting.iter().flatten()
    }
}

fn read_message(input: &mut impl BufRead) -> io::Result<Option<Message>> {
    let mut length = None;
    let length = loop {
        let Some(line) = read_end_of_line(input)? else { return Ok(None) };
        // After a frame that could not be read, the next header follows its remains on the same line.
        if let Some((_, value)) = line.to_ascii_lowercase().rsplit_once("content-length:") {
            length = Some(value.trim().to_owned());
        } else if line.trim().is_empty() {
            break length;
        }
    };
    let refused = |cause: String| Ok(Some(Message::Invalid(Value::Null, Error::parse(cause))));
    let Some(length) = length else { return refused("the header has no `Content-Length`".into()) };
    let Some(length) = length.parse().ok().filter(|&length| length <= MAX_MESSAGE_BYTES) else {
        return refused(format!(
            "`Content-Length` is `{length}`, and must be a number up to {MAX_MESSAGE_BYTES}"
        ));
    };
    let mut body = Vec::new();
    let read = input.take(length).read_to_end(&mut body)?;
    if (read as u64) < length {
        let cause = format!("the input ends after {read} of the {length} bytes of a message");
        return Err(io::Error::new(io::ErrorKind::UnexpectedEof, cause));
    }
    Ok(Some(Message::decode(body)))
}

fn read_end_of_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut line = Vec::new();
    while !line.ends_with(b"\n") {
        line.drain(..line.len().saturating_sub(MAX_HEADER_BYTES));
        if input.take(MAX_HEADER_BYTES as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(None);
        }
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}

pub struct Outbox<W: Write>(BufWriter<W>);

impl<W: Write> Outbox<W> {
    pub fn new(output: W) -> Self {
        Self(BufWriter::new(output))
    }

    pub fn respond(&mut self, id: &Value, answer: Answer) -> io::Result<()> {
        match answer {
            Ok(result) => self.send(&format!(r#""id":{id},"result""#), &result),
            Err(error) => self.send(&format!(r#""id":{id},"error""#), &error.to_json()),
        }
    }

    pub fn notify<N: Notification>(&mut self, params: N::Params) -> io::Result<()>
    where
        N::Params: Serialize,
    {
        let keys = format!(r#""method":"{}","params""#, N::METHOD.as_str());
        self.send(&keys, &serde_json::to_vec(&params)?)
    }

    /// The method is its id too, so each can be sent once.
    pub fn request(&mut self, method: &str, params: &Value) -> io::Result<()> {
        let keys = format!(r#""id":"{method}","method":"{method}","params""#);
        self.send(&keys, &serde_json::to_vec(params)?)
    }

    /// `json` is the value of the last of `keys`. It can be huge, so it is not copied.
    fn send(&mut self, keys: &str, json: &[u8]) -> io::Result<()> {
        let start = format!(r#"{{"jsonrpc":"2.0",{keys}:"#);
        write!(self.0, "Content-Length: {}\r\n\r\n{start}", start.len() + json.len() + 1)?;
        self.0.write_all(json)?;
        self.0.write_all(b"}")?;
        self.0.flush()
    }
}
