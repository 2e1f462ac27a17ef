//! simd-json through serde, reusing its parser's buffers.

use serbench::{Codec, Direct, Facts, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

#[derive(Default)]
struct SimdJson {
    buffer: Vec<u8>,
    /// The parser unescapes strings in its input, so it gets a copy.
    copy: Vec<u8>,
    parser: simd_json::Buffers,
}

impl<T: Serialize + DeserializeOwned> Codec<T> for SimdJson {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        simd_json::serde::to_writer(&mut self.buffer, value)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        self.copy.clear();
        self.copy.extend_from_slice(input);
        Ok(simd_json::serde::from_slice_with_buffers(&mut self.copy, &mut self.parser)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "simd-json",
        facts: Facts {
            version: crate::VERSION,
            claims: &["rfc8259"],
            options: &["without the feature runtime-detection"],
            writer: "simd_json::serde::to_writer",
            reader: "simd_json::serde::from_slice_with_buffers, on a copy of the input",
            names_fields: true,
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<SimdJson>),
    }]
}
