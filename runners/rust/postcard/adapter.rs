//! postcard, writing into a reused slice.

use serbench::{Codec, Direct, Facts, Result, Row, grow};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

#[derive(Default)]
struct Postcard {
    buffer: Vec<u8>,
}

impl<T: Serialize + DeserializeOwned> Codec<T> for Postcard {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        loop {
            match postcard::to_slice(value, &mut self.buffer).map(|bytes| bytes.len()) {
                Err(postcard::Error::SerializeBufferFull) => grow(&mut self.buffer),
                written => return Ok(&self.buffer[..written?]),
            }
        }
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(postcard::from_bytes(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "postcard",
        facts: Facts {
            version: crate::VERSION,
            writer: "postcard::to_slice",
            reader: "postcard::from_bytes",
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Postcard>),
    }]
}
