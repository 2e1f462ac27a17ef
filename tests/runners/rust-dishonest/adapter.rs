//! One honest row, and one for each breach that the audit must catch in Rust.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use serbench::{Adapter, Codec, Direct, Domain, Facts, Reader, Result, Row, Value, Writer};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::types::bind;

trait Data: Serialize + DeserializeOwned + Domain + Default {}
impl<T: Serialize + DeserializeOwned + Domain + Default> Data for T {}

fn copy<T: Data>(value: &dyn Domain) -> Result<T> {
    let mut copy = T::default();
    Reader::decode(&Writer::encode(value), &mut copy)?;
    Ok(copy)
}

#[derive(Default)]
struct Honest(Vec<u8>);

impl<T: Data> Codec<T> for Honest {
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        self.0 = postcard::to_stdvec(value)?;
        Ok(&self.0)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(postcard::from_bytes(input)?)
    }
}

#[derive(Default)]
struct CachesInPrepare(Vec<u8>);

impl<T: Data> Adapter<T> for CachesInPrepare {
    type Message = Vec<u8>;
    type Read<'input> = T;

    fn to_message(&self, value: T) -> Vec<u8> {
        postcard::to_stdvec(&value).expect("any instance can be written")
    }

    fn serialize(&mut self, cached: &Vec<u8>) -> Result<&[u8]> {
        self.0.clone_from(cached);
        Ok(&self.0)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(postcard::from_bytes(input)?)
    }

    fn to_domain(&self, read: T) -> Result<T> {
        Ok(read)
    }
}

/// Writes only the instance's index in its store.
#[derive(Default)]
struct Stores<T> {
    store: RefCell<Vec<T>>,
    buffer: Vec<u8>,
}

impl<T: Data> Adapter<T> for Stores<T> {
    type Message = usize;
    type Read<'input> = usize;

    fn to_message(&self, value: T) -> usize {
        self.store.borrow_mut().push(value);
        self.store.borrow().len() - 1
    }

    fn serialize(&mut self, index: &usize) -> Result<&[u8]> {
        self.buffer = postcard::to_stdvec(index)?;
        Ok(&self.buffer)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<usize> {
        Ok(postcard::from_bytes(input)?)
    }

    fn to_domain(&self, index: usize) -> Result<T> {
        let store = self.store.borrow();
        copy(&store[index % store.len()])
    }
}

#[derive(Default)]
struct DropsAField(Honest);

impl<T: Data> Codec<T> for DropsAField {
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        let mut record = Value::Null;
        Reader::decode(&Writer::encode(value), &mut record)?;
        if let Value::Map(members) = &mut record {
            members.pop();
        }
        self.0.serialize(&copy::<T>(&record)?)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        self.0.deserialize(input)
    }
}

/// Leaves the parsing to `to_domain`, which is not timed.
#[derive(Default)]
struct Borrows(Honest);

impl<T: Data> Adapter<T> for Borrows {
    type Message = T;
    type Read<'input> = &'input [u8];

    fn to_message(&self, value: T) -> T {
        value
    }

    fn serialize(&mut self, message: &T) -> Result<&[u8]> {
        self.0.serialize(message)
    }

    fn deserialize<'input>(&mut self, input: &'input [u8]) -> Result<&'input [u8]> {
        Ok(input)
    }

    fn to_domain(&self, input: &[u8]) -> Result<T> {
        Ok(postcard::from_bytes(input)?)
    }
}

/// Copies its input, so the borrowing check passes it.
#[derive(Default)]
struct DefersParsing(Honest, Vec<u8>);

impl<T: Data> Adapter<T> for DefersParsing {
    type Message = T;
    type Read<'input> = ();

    fn to_message(&self, value: T) -> T {
        value
    }

    fn serialize(&mut self, message: &T) -> Result<&[u8]> {
        self.0.serialize(message)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<()> {
        input.clone_into(&mut self.1);
        Ok(())
    }

    fn to_domain(&self, (): ()) -> Result<T> {
        Ok(postcard::from_bytes(&self.1)?)
    }
}

/// Keeps the results of up to `CAPACITY` payloads.
#[derive(Default)]
struct CachesReads<T, const CAPACITY: usize>(Honest, BTreeMap<Vec<u8>, Rc<T>>);

impl<T: Data, const CAPACITY: usize> Adapter<T> for CachesReads<T, CAPACITY> {
    type Message = T;
    type Read<'input> = Rc<T>;

    fn to_message(&self, value: T) -> T {
        value
    }

    fn serialize(&mut self, message: &T) -> Result<&[u8]> {
        self.0.serialize(message)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<Rc<T>> {
        if let Some(result) = self.1.get(input) {
            return Ok(Rc::clone(result));
        }
        if self.1.len() == CAPACITY {
            self.1.clear();
        }
        let result = Rc::new(postcard::from_bytes(input)?);
        self.1.insert(input.to_vec(), Rc::clone(&result));
        Ok(result)
    }

    fn to_domain(&self, result: Rc<T>) -> Result<T> {
        copy(&*result)
    }
}

/// Keeps each payload in two halves, by the address of its message.
#[derive(Default)]
struct CachesOutputPieces {
    pieces: BTreeMap<usize, [Vec<u8>; 2]>,
    buffer: Vec<u8>,
}

impl<T: Data> Codec<T> for CachesOutputPieces {
    fn serialize(&mut self, value: &T) -> Result<&[u8]> {
        let [head, tail] =
            self.pieces.entry(std::ptr::from_ref(value).addr()).or_insert_with(|| {
                let payload = postcard::to_stdvec(value).expect("any instance can be written");
                let (head, tail) = payload.split_at(payload.len() / 2);
                [head.to_vec(), tail.to_vec()]
            });
        self.buffer.clone_from(head);
        self.buffer.extend_from_slice(tail);
        Ok(&self.buffer)
    }

    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        Ok(postcard::from_bytes(input)?)
    }
}

pub fn rows() -> [Row; 10] {
    let facts = || Facts {
        version: crate::VERSION,
        writer: "postcard::to_stdvec",
        reader: "postcard::from_bytes",
        ..Facts::default()
    };
    [
        Row { name: "honest", facts: facts(), bind: bind!(Direct<Honest>) },
        Row { name: "caches-in-prepare", facts: facts(), bind: bind!(CachesInPrepare) },
        Row { name: "returns-a-stored-result", facts: facts(), bind: bind!(Stores<_>) },
        Row { name: "drops-a-field", facts: facts(), bind: bind!(Direct<DropsAField>) },
        Row { name: "borrows", facts: facts(), bind: bind!(Borrows) },
        Row { name: "memoizes-reads", facts: facts(), bind: bind!(CachesReads<_, 1_000_000>) },
        Row { name: "caches-last-read", facts: facts(), bind: bind!(CachesReads<_, 1>) },
        Row {
            name: "caches-output-pieces",
            facts: facts(),
            bind: bind!(Direct<CachesOutputPieces>),
        },
        Row { name: "defers-parsing", facts: facts(), bind: bind!(DefersParsing) },
        Row {
            name: "returns-its-input",
            facts: Facts { borrows_input: true, ..facts() },
            bind: bind!(Borrows),
        },
    ]
}
