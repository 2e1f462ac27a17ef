//! bitcode with its own derives. Its buffer keeps the encoder's and the decoder's allocations.

use bitcode::{DecodeOwned, Encode};
use serbench::{Codec, Direct, Facts, Result, Row};

use crate::types::bind;

#[derive(Default)]
struct Bitcode {
    buffer: bitcode::Buffer,
}

impl<T: Encode + DecodeOwned> Codec<T> for Bitcode {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        Ok(self.buffer.encode(value))
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(self.buffer.decode(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "bitcode",
        facts: Facts {
            version: crate::VERSION,
            writer: "Buffer::encode",
            reader: "Buffer::decode",
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Bitcode>),
    }]
}
