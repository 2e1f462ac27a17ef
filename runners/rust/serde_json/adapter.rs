//! serde_json, between derived structs and a reused buffer.

use serbench::{Codec, Direct, Facts, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

#[derive(Default)]
struct SerdeJson {
    buffer: Vec<u8>,
}

impl<T: Serialize + DeserializeOwned> Codec<T> for SerdeJson {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        serde_json::to_writer(&mut self.buffer, value)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        // One check of the whole text is quicker than from_slice's check of each string.
        Ok(serde_json::from_str(str::from_utf8(input)?)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "serde_json",
        facts: Facts {
            version: crate::VERSION,
            claims: &["rfc8259"],
            options: &["feature float_roundtrip"],
            writer: "serde_json::to_writer",
            reader: "str::from_utf8, serde_json::from_str",
            names_fields: true,
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<SerdeJson>),
    }]
}
