//! rmp-serde, writing structs as maps so that other MessagePack libraries find the fields.

use serbench::{Codec, Direct, Facts, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

#[derive(Default)]
struct RmpSerde {
    buffer: Vec<u8>,
}

impl<T: Serialize + DeserializeOwned> Codec<T> for RmpSerde {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        rmp_serde::encode::write_named(&mut self.buffer, value)?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(rmp_serde::from_slice(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "rmp-serde",
        facts: Facts {
            version: crate::VERSION,
            claims: &["2013", "2017"],
            options: &["structs as maps, not arrays"],
            writer: "rmp_serde::encode::write_named",
            reader: "rmp_serde::from_slice",
            names_fields: true,
            reuses_buffer: true,
            ..Facts::default()
        },
        bind: bind!(Direct<RmpSerde>),
    }]
}
