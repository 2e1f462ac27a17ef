//! sonic-rs, between derived structs and a reused buffer.

use serbench::{Codec, Direct, Facts, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

#[derive(Default)]
struct Sonic {
    buffer: Vec<u8>,
}

impl<T: Serialize + DeserializeOwned> Codec<T> for Sonic {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        sonic_rs::to_writer(&mut self.buffer, value)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(sonic_rs::from_slice(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "sonic-rs",
        facts: Facts {
            version: crate::VERSION,
            claims: &["rfc8259"],
            writer: "sonic_rs::to_writer",
            reader: "sonic_rs::from_slice",
            names_fields: true,
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Sonic>),
    }]
}
