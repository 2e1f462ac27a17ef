//! What a row supplies. `Default` runs off the clock: build encoders and reserve buffers there.

use crate::Result;

/// A library that writes and reads the domain struct itself.
pub trait Codec<T>: Default {
    fn serialize(&mut self, value: &T) -> Result<&[u8]>;
    fn deserialize(&mut self, input: &[u8]) -> Result<T>;
}

/// A library with messages of its own. Only `serialize` and `deserialize` are on the clock.
pub trait Adapter<T>: Default {
    type Message;
    /// Dropped on the clock, before the next call.
    type Read<'input>;

    fn to_message(&self, value: T) -> Self::Message;
    fn serialize(&mut self, message: &Self::Message) -> Result<&[u8]>;
    /// The input is aligned to 16 bytes.
    fn deserialize<'input>(&mut self, input: &'input [u8]) -> Result<Self::Read<'input>>;
    fn to_domain(&self, read: Self::Read<'_>) -> Result<T>;
}

/// A codec as an adapter.
#[derive(Default)]
pub struct Direct<C>(C);

impl<T, C: Codec<T>> Adapter<T> for Direct<C> {
    type Message = T;
    type Read<'input> = T;

    fn to_message(&self, value: T) -> T {
        value
    }

    #[inline(always)]
    fn serialize(&mut self, message: &T) -> Result<&[u8]> {
        self.0.serialize(message)
    }

    #[inline(always)]
    fn deserialize(&mut self, input: &[u8]) -> Result<T> {
        self.0.deserialize(input)
    }

    fn to_domain(&self, read: T) -> Result<T> {
        Ok(read)
    }
}

/// Doubles a buffer that a library found too short. The untimed pass leaves it long enough.
#[cold]
pub fn grow(buffer: &mut Vec<u8>) {
    *buffer = vec![0; (buffer.len() * 2).max(1024)];
}
