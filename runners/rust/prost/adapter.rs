//! prost, on the structs that prost-build generates.

use prost::Message;
use serbench::{Adapter, Codec, Facts, MessageKind, Result, Row};

use convert::Root;

pub mod convert;

pub struct Prost<T: Root> {
    buffer: Vec<u8>,
    message: T::Message,
}

impl<T: Root> Default for Prost<T> {
    fn default() -> Self {
        Self { buffer: Vec::new(), message: T::Message::default() }
    }
}

#[inline]
fn encode<'a>(message: &impl Message, buffer: &'a mut Vec<u8>) -> Result<&'a [u8]> {
    buffer.clear();
    message.encode(buffer)?;
    Ok(buffer)
}

impl<T: Root> Adapter<T> for Prost<T> {
    type Message = T::Message;
    /// The result is the adapter's own message.
    type Read<'input> = ();

    fn to_message(&self, value: T) -> T::Message {
        let mut message = T::Message::default();
        value.fill(&mut message);
        message
    }

    #[inline]
    fn serialize(&mut self, message: &T::Message) -> Result<&[u8]> {
        encode(message, &mut self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<()> {
        self.message.clear();
        Ok(self.message.merge(input)?)
    }

    fn to_domain(&self, (): ()) -> Result<T> {
        T::take(self.message.clone())
    }
}

impl<T: Root> Codec<T> for Prost<T> {
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        value.fill(&mut self.message);
        encode(&self.message, &mut self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        T::take(T::Message::decode(input)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "prost",
        facts: Facts {
            version: crate::VERSION,
            claims: &["proto2", "proto3"],
            options: &["maps as BTreeMap"],
            writer: "Message::encode",
            reader: "Message::clear and merge; Message::decode end to end",
            message: MessageKind::Generated,
            reuses_buffer: true,
            reuses_result: true,
            ..Facts::default()
        },
        #[cfg(untyped)]
        bind: crate::conversions::bind_cases,
        #[cfg(not(untyped))]
        bind: crate::types::bind!(Prost<_>, serbench::Direct<Prost<_>>),
    }]
}
