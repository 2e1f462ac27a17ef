//! ciborium, reusing the output buffer and the reader's scratch space.

use serbench::{Codec, Direct, Facts, Result, Row, consumed};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

struct Ciborium {
    buffer: Vec<u8>,
    scratch: Vec<u8>,
}

impl Default for Ciborium {
    fn default() -> Self {
        // As much as from_reader would clear on every call.
        let scratch = vec![0; 4096];
        Self { buffer: Vec::new(), scratch }
    }
}

impl<T: Serialize + DeserializeOwned> Codec<T> for Ciborium {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        ciborium::into_writer(value, &mut self.buffer)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        let mut rest = input;
        let value = ciborium::de::from_reader_with_buffer(&mut rest, &mut self.scratch)?;
        consumed(rest.len())?;
        Ok(value)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "ciborium",
        facts: Facts {
            version: crate::VERSION,
            claims: &["rfc8949"],
            writer: "ciborium::into_writer",
            reader: "ciborium::de::from_reader_with_buffer",
            names_fields: true,
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<Ciborium>),
    }]
}
