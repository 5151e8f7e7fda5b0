//! The two streams of messages. `lsp_server` frames them.

use std::io::{self, BufRead, BufWriter, Write};
use std::sync::mpsc::{Receiver, sync_channel};

use gen_lsp_types::Notification;
use lsp_server::Message;

/// How far reading may run ahead of the server.
const QUEUE_LENGTH: usize = 1024;

/// Reads on a thread of its own, so that the server can see whether more messages wait. The queue ends
/// with the input, at `exit`, or after an error.
pub fn spawn_reader(
    mut input: impl BufRead + Send + 'static,
) -> io::Result<Receiver<io::Result<Message>>> {
    let (sender, receiver) = sync_channel(QUEUE_LENGTH);
    std::thread::Builder::new().spawn(move || {
        while let Some(message) = Message::read(&mut input).transpose() {
            let is_exit = matches!(&message, Ok(Message::Notification(it)) if it.method == "exit");
            let is_broken = message.is_err();
            if is_exit || sender.send(message).is_err() || is_broken {
                break;
            }
        }
    })?;
    Ok(receiver)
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
}
