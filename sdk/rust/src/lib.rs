//! The runner's side of the protocol. Only the timed loop is generic, so the rest is compiled once.

mod adapter;
mod domain;
mod error;
mod facts;
mod route;
mod serve;
mod value;
mod wire;

pub use adapter::{Adapter, Codec, Direct, grow};
pub use domain::{Domain, Field};
pub use error::{Error, Result, consumed};
pub use facts::{Facts, MessageKind};
pub use route::{Preparation, Route, route};
pub use serve::{Row, serve};
pub use value::Value;
pub use wire::{Reader, Writer};
