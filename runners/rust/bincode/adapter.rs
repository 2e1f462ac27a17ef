//! bincode with its own derives and its standard configuration, writing into a reused slice.

use bincode::config::standard;
use bincode::error::EncodeError;
use bincode::{Decode, Encode};
use serbench::{Codec, Direct, Facts, Result, Row, consumed, grow};

use crate::types::bind;

#[derive(Default)]
struct Bincode {
    buffer: Vec<u8>,
}

impl<T: Encode + Decode<()>> Codec<T> for Bincode {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        loop {
            match bincode::encode_into_slice(value, &mut self.buffer, standard()) {
                Err(EncodeError::UnexpectedEnd) => grow(&mut self.buffer),
                written => return Ok(&self.buffer[..written?]),
            }
        }
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        let (value, length) = bincode::decode_from_slice(input, standard())?;
        consumed(input.len() - length)?;
        Ok(value)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "bincode",
        facts: Facts {
            version: crate::VERSION,
            writer: "bincode::encode_into_slice",
            reader: "bincode::decode_from_slice",
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Bincode>),
    }]
}
