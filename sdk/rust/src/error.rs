use std::fmt::Display;

use crate::Value;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request failed. It is one pointer, so that a result on the clock stays small.
pub struct Error(Box<(&'static str, String)>);

impl Error {
    #[cold]
    fn new(kind: &'static str, reason: &dyn Display) -> Self {
        Self(Box::new((kind, reason.to_string())))
    }

    /// The library rejected its input.
    pub fn rejected(reason: impl Display) -> Self {
        Self::new("rejected", &reason)
    }

    /// What was read does not fit the type.
    pub fn mismatch(reason: impl Display) -> Self {
        Self::new("mismatch", &reason)
    }

    /// The library has no way to hold the value.
    pub fn unsupported(reason: impl Display) -> Self {
        Self::new("unsupported", &reason)
    }

    /// The adapter or the request is wrong.
    pub fn adapter(reason: impl Display) -> Self {
        Self::new("adapter", &reason)
    }

    pub(crate) fn into_reply(self) -> Value {
        Value::record([("error", self.0.0.into()), ("reason", Value::Text(self.0.1))])
    }
}

/// So that `?` on a library's call is that library's rejection.
impl<E: std::error::Error> From<E> for Error {
    #[cold]
    fn from(error: E) -> Self {
        Self::rejected(error)
    }
}

/// Rejects trailing input, for a library that leaves this check to its caller.
#[inline]
pub fn consumed(remaining: usize) -> Result<()> {
    match remaining {
        0 => Ok(()),
        _ => Err(Error::rejected("expected the end of the input after the value")),
    }
}
