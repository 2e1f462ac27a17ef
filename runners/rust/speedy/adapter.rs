//! speedy, appending to a reused buffer.

use serbench::{Codec, Direct, Facts, Result, Row};
use speedy::{LittleEndian, Readable, Writable};

use crate::types::bind;

#[derive(Default)]
struct Speedy {
    buffer: Vec<u8>,
}

impl<T: Writable<LittleEndian> + for<'a> Readable<'a, LittleEndian>> Codec<T> for Speedy {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        // write_to_buffer does not tell the length, so that route would size the value twice.
        self.buffer.clear();
        value.write_to_stream(&mut self.buffer)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(T::read_from_buffer(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "speedy",
        facts: Facts {
            version: crate::VERSION,
            writer: "Writable::write_to_stream, on a Vec",
            reader: "Readable::read_from_buffer",
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Speedy>),
    }]
}
