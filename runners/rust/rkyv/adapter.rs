//! rkyv. The library scope validates the archive and visits every field in place; the end-to-end
//! scope validates it and builds the struct.

use rkyv::api::high::{HighDeserializer, HighSerializer, HighValidator, to_bytes_in_with_alloc};
use rkyv::bytecheck::CheckBytes;
use rkyv::rancor::Failure;
use rkyv::ser::allocator::{Arena, ArenaHandle};
use rkyv::util::AlignedVec;
use rkyv::{Archive, Deserialize, Serialize};
use serbench::{Adapter, Codec, Direct, Facts, MessageKind, Result, Row};

use crate::types::bind;
use visit::Visit;

pub mod visit;

#[derive(Default)]
struct Rkyv {
    buffer: AlignedVec,
    arena: Arena,
}

impl<T> Codec<T> for Rkyv
where
    T: Archive
        + for<'a, 'b> Serialize<HighSerializer<&'b mut AlignedVec, ArenaHandle<'a>, Failure>>,
    T::Archived: for<'a> CheckBytes<HighValidator<'a, Failure>>,
    T::Archived: Deserialize<T, HighDeserializer<Failure>>,
{
    #[inline]
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.buffer.clear();
        to_bytes_in_with_alloc(value, &mut self.buffer, self.arena.acquire())?;
        Ok(&self.buffer)
    }

    #[inline]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(rkyv::from_bytes::<T, Failure>(input)?)
    }
}

#[derive(Default)]
struct InPlace(Rkyv);

impl<T: Archive + 'static> Adapter<T> for InPlace
where
    Rkyv: Codec<T>,
    T::Archived: Visit + for<'a> CheckBytes<HighValidator<'a, Failure>>,
    T::Archived: Deserialize<T, HighDeserializer<Failure>>,
{
    type Message = T;
    type Read<'input> = &'input T::Archived;

    fn to_message(&self, value: T) -> T {
        value
    }

    #[inline]
    fn serialize(&mut self, message: &T) -> Result<&[u8]> {
        self.0.serialize(message)
    }

    #[inline]
    fn deserialize<'input>(&mut self, input: &'input [u8]) -> Result<&'input T::Archived> {
        let archived = rkyv::access::<T::Archived, Failure>(input)?;
        archived.visit();
        Ok(archived)
    }

    fn to_domain(&self, archived: &T::Archived) -> Result<T> {
        Ok(rkyv::deserialize::<T, Failure>(archived)?)
    }
}

pub fn rows() -> [Row; 1] {
    [Row {
        name: "rkyv",
        facts: Facts {
            version: crate::VERSION,
            options: &["errors without detail (rancor::Failure)"],
            writer: "to_bytes_in_with_alloc",
            reader: "rkyv::access, which validates, and a visit of every field; \
                     rkyv::from_bytes end to end",
            message: MessageKind::InPlace,
            reuses_buffer: true,
            borrows_input: true,
            ..Facts::default()
        },
        bind: bind!(InPlace, Direct<Rkyv>),
    }]
}
