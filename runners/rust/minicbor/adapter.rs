//! minicbor with its own derives, which write a struct as an array.

use minicbor::encode::write::Writer;
use minicbor::{Decode, Decoder, Encode};
use serbench::{Codec, Direct, Facts, Result, Row, consumed};

use crate::types::bind;

#[derive(Default)]
struct Minicbor {
    buffer: Vec<u8>,
}

impl<T: Encode<()> + for<'a> Decode<'a, ()>> Codec<T> for Minicbor {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        // The library's own writer for a Vec is not inlined across crates, and this one is.
        minicbor::encode(value, Writer::new(&mut self.buffer))?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        let mut decoder = Decoder::new(input);
        let value = decoder.decode()?;
        consumed(input.len() - decoder.position())?;
        Ok(value)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "minicbor",
        facts: Facts {
            version: crate::VERSION,
            claims: &["rfc8949"],
            options: &["feature half"],
            writer: "minicbor::encode, through its Writer for std::io",
            reader: "Decoder::decode",
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Minicbor>),
    }]
}
