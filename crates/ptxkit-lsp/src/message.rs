//! The messages of JSON-RPC, and its errors.

use std::fmt::Display;

use serde::Serialize;
use serde_json::{Value, json};

/// By default, the JSON text of a result.
pub type Answer<T = Vec<u8>> = Result<T, Error>;

pub enum Message {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// The server asks nothing whose answer it needs.
    Response,
    /// With its id, or null if it has no valid one.
    Invalid(Value, Error),
}

impl Message {
    pub fn decode(body: Vec<u8>) -> Self {
        let invalid = |id, cause| Self::Invalid(id, Error::new(ErrorCode::InvalidRequest, cause));
        let mut fields = match serde_json::from_str(&without_lone_surrogates(utf8(body))) {
            Ok(Value::Object(fields)) => fields,
            Ok(_) => return invalid(Value::Null, "a message must be a JSON object"),
            Err(cause) => return Self::Invalid(Value::Null, Error::parse(cause)),
        };
        let params = fields.remove("params").unwrap_or_default();
        match (fields.remove("id"), fields.remove("method")) {
            (_, None) if fields.contains_key("result") || fields.contains_key("error") => {
                Self::Response
            }
            (None, Some(Value::String(method))) => Self::Notification { method, params },
            (Some(id @ (Value::Number(_) | Value::String(_))), method) => match method {
                Some(Value::String(method)) => Self::Request { id, method, params },
                _ => invalid(id, "`method` must be a string"),
            },
            (Some(_), _) => invalid(Value::Null, "`id` must be a number or a string"),
            (None, _) => invalid(Value::Null, "`method` must be a string"),
        }
    }

    /// Its parameters, if it is a notification with this method.
    pub fn notifies(&self, wanted: &str) -> Option<&Value> {
        match self {
            Self::Notification { method, params } if method == wanted => Some(params),
            _ => None,
        }
    }
}

/// Editors send the invalid bytes of a buffer as they are, and count each as one character.
fn utf8(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let mut text = String::new();
        for chunk in error.as_bytes().utf8_chunks() {
            text.push_str(chunk.valid());
            text.extend(chunk.invalid().iter().map(|_| char::REPLACEMENT_CHARACTER));
        }
        text
    })
}

/// A JavaScript string can hold half of a surrogate pair. U+FFFD is as long, in JSON and in UTF-16.
fn without_lone_surrogates(mut json: String) -> String {
    let unit = |json: &str, at: usize| {
        u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok()
    };
    let mut at = 0;
    while let Some(distance) = json.as_bytes().iter().skip(at).position(|&byte| byte == b'\\') {
        at += distance;
        match unit(&json, at) {
            Some(0xD800..0xDC00) if matches!(unit(&json, at + 6), Some(0xDC00..0xE000)) => at += 6,
            Some(0xD800..0xE000) => json.replace_range(at..at + 6, "\\ufffd"),
            _ => {}
        }
        at += 2;
    }
    json
}

/// Serialises straight to text: a JSON tree takes many times the memory.
pub fn result(value: &impl Serialize) -> Answer {
    serde_json::to_vec(value).map_err(|cause| Error::new(ErrorCode::Internal, cause))
}

#[derive(Clone, Copy)]
pub enum ErrorCode {
    Parse = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    Internal = -32603,
    ServerNotInitialized = -32002,
    RequestCancelled = -32800,
    RequestFailed = -32803,
}

pub struct Error {
    code: ErrorCode,
    pub message: String,
}

impl Error {
    pub fn new(code: ErrorCode, message: impl Display) -> Self {
        Self { code, message: message.to_string() }
    }

    pub fn parse(cause: impl Display) -> Self {
        Self::new(ErrorCode::Parse, format!("cannot read a message: {cause}"))
    }

    pub fn invalid_params(cause: impl Display) -> Self {
        Self::new(ErrorCode::InvalidParams, format!("invalid parameters: {cause}"))
    }

    pub fn to_json(&self) -> Vec<u8> {
        json!({ "code": self.code as i32, "message": self.message }).to_string().into_bytes()
    }
}
