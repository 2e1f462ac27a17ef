//! Converts between the wire encoding and domain types, off the clock. Generated types only list
//! their members, which keeps them quick to compile.

use std::collections::BTreeMap;

use crate::{Error, Reader, Result, Value, Writer};

pub trait Domain {
    fn read(&mut self, from: &mut Reader) -> Result<()>;
    fn write(&self, to: &mut Writer);

    /// Reads an omittable field that is present, so that a null in it is not taken for absence.
    fn read_present(&mut self, from: &mut Reader) -> Result<()> {
        self.read(from)
    }

    fn is_none(&self) -> bool {
        false
    }
}

/// A record's key, and whether `None` in that field means absent rather than null.
pub type Field = (&'static str, bool);

impl Reader<'_> {
    pub fn read_record(&mut self, fields: &[Field], members: &mut [&mut dyn Domain]) -> Result<()> {
        let mut index = 0;
        for _ in 0..self.map()? {
            let key = self.text()?;
            // Fields usually come in order, so the search starts at the previous one.
            let found = (index..fields.len()).chain(0..index).find(|&i| fields[i].0 == key);
            index =
                found.ok_or_else(|| Error::adapter(format!("the type has no field '{key}'")))?;
            match fields[index] {
                (_, true) => members[index].read_present(self)?,
                (_, false) => members[index].read(self)?,
            }
        }
        Ok(())
    }
}

impl Writer {
    pub fn write_record(&mut self, fields: &[Field], members: &[&dyn Domain]) {
        let all = fields.iter().zip(members);
        let present = all.filter(|((_, omittable), member)| !(*omittable && member.is_none()));
        self.map(present.clone().count());
        for ((key, _), member) in present {
            self.text(key);
            member.write(self);
        }
    }
}

/// Implements `Domain` for types that one variant of `Value` holds.
macro_rules! scalars {
    ($($variant:ident: $($type:ty),+;)+) => {$($(
        #[allow(clippy::unnecessary_cast)]
        impl Domain for $type {
            #[inline(never)]
            fn read(&mut self, from: &mut Reader) -> Result<()> {
                let Value::$variant(content) = from.get()? else {
                    return Err(Error::adapter(concat!("expected a ", stringify!($type))));
                };
                *self = content as $type;
                Ok(())
            }

            #[inline(never)]
            fn write(&self, to: &mut Writer) {
                Value::$variant(self.to_owned() as _).write(to);
            }
        }
    )+)+};
}

scalars! {
    Bool: bool;
    Integer: i32, i64, u32, u64, usize;
    Float: f32, f64;
    Text: String;
    Bytes: Vec<u8>;
}

impl<T: Domain + Default> Domain for Vec<T> {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        let count = from.list()?;
        *self = Vec::with_capacity(count);
        for _ in 0..count {
            self.push(from.get()?);
        }
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        to.list(self.len());
        self.iter().for_each(|item| item.write(to));
    }
}

impl<K: Domain + Default + Ord, T: Domain + Default> Domain for BTreeMap<K, T> {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        for _ in 0..from.map()? {
            self.insert(from.get()?, from.get()?);
        }
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        to.map(self.len());
        for (key, value) in self {
            key.write(to);
            value.write(to);
        }
    }
}

impl<T: Domain + Default> Domain for Option<T> {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        match from.peek_tag() {
            b'n' => Value::Null.read(from),
            _ => self.read_present(from),
        }
    }

    fn write(&self, to: &mut Writer) {
        match self {
            Some(value) => value.write(to),
            None => Value::Null.write(to),
        }
    }

    fn read_present(&mut self, from: &mut Reader) -> Result<()> {
        self.insert(T::default()).read(from)
    }

    fn is_none(&self) -> bool {
        Option::is_none(self)
    }
}

/// Implements `Domain` for a wrapper, which the core then sees as the value that it holds.
#[macro_export]
macro_rules! transparent {
    ($(<$parameter:ident>)? for $type:ty) => {
        $crate::transparent!($(<$parameter>)? for $type, |wrapper| wrapper.0);
    };
    ($(<$parameter:ident>)? for $type:ty, |$wrapper:ident| $content:expr) => {
        impl$(<$parameter: $crate::Domain>)? $crate::Domain for $type {
            fn read(&mut self, from: &mut $crate::Reader) -> $crate::Result<()> {
                let $wrapper = self;
                $crate::Domain::read(&mut $content, from)
            }

            fn write(&self, to: &mut $crate::Writer) {
                let $wrapper = self;
                $crate::Domain::write(&$content, to);
            }
        }
    };
}

// A tuple of one makes a library write an array around the value.
transparent!(<T> for (T,));
transparent!(<T> for Box<T>, |boxed| **boxed);
