//! Converts between domain types and generated ones. The end-to-end scope has this on the clock, so
//! writing reuses the message's allocations, and reading moves them to the domain struct.

use std::collections::BTreeMap;

use serbench::Result;

/// A type that is timed.
pub trait Root: Convert<Self::Message> {
    type Message: prost::Message + Default + Clone;
}

pub trait Convert<M>: Sized {
    fn fill(&self, message: &mut M);
    fn take(message: M) -> Result<Self>;
}

/// Implements `Convert` for types that the domain and the message have in common.
#[macro_export]
macro_rules! identity_conversion {
    ($($type:ty),+) => {$(
        impl $crate::adapter::convert::Convert<$type> for $type {
            #[inline]
            fn fill(&self, message: &mut Self) {
                message.clone_from(self);
            }

            #[inline]
            fn take(message: Self) -> serbench::Result<Self> {
                Ok(message)
            }
        }
    )+};
}

identity_conversion!(bool, i32, i64, u64, f32, f64, String, Vec<u8>);

/// The domain holds a `uint32` or a `fixed32` as an `i64`.
impl Convert<u32> for i64 {
    #[inline]
    fn fill(&self, message: &mut u32) {
        *message = *self as u32;
    }

    #[inline]
    fn take(message: u32) -> Result<Self> {
        Ok(message.into())
    }
}

/// The domain's map keys are always text.
macro_rules! key_conversion {
    ($($type:ty),+) => {$(
        impl Convert<$type> for String {
            fn fill(&self, key: &mut $type) {
                *key = self.parse().expect("the core sends keys of the declared type");
            }

            fn take(key: $type) -> Result<Self> {
                Ok(key.to_string())
            }
        }
    )+};
}

key_conversion!(bool, i32, i64, u32, u64);

/// prost-build boxes the fields through which a message contains itself.
impl<M, T: Convert<M>> Convert<Box<M>> for T {
    #[inline]
    fn fill(&self, message: &mut Box<M>) {
        T::fill(self, &mut **message);
    }

    #[inline]
    fn take(message: Box<M>) -> Result<Self> {
        T::take(*message)
    }
}

impl<M: Default, T: Convert<M>> Convert<Vec<M>> for Vec<T> {
    #[inline]
    fn fill(&self, message: &mut Vec<M>) {
        message.resize_with(self.len(), M::default);
        for (item, element) in self.iter().zip(message) {
            item.fill(element);
        }
    }

    #[inline]
    fn take(message: Vec<M>) -> Result<Self> {
        message.into_iter().map(T::take).collect()
    }
}

impl<M: Default, T: Convert<M>> Convert<Option<M>> for Option<T> {
    #[inline]
    fn fill(&self, message: &mut Option<M>) {
        match self {
            Some(value) => value.fill(message.get_or_insert_default()),
            None => *message = None,
        }
    }

    #[inline]
    fn take(message: Option<M>) -> Result<Self> {
        message.map(T::take).transpose()
    }
}

impl<K: Default + Ord, M: Default, T: Convert<M>> Convert<BTreeMap<K, M>> for BTreeMap<String, T>
where
    String: Convert<K>,
{
    fn fill(&self, message: &mut BTreeMap<K, M>) {
        message.clear();
        for (key, value) in self {
            let mut message_key = K::default();
            key.fill(&mut message_key);
            value.fill(message.entry(message_key).or_default());
        }
    }

    fn take(message: BTreeMap<K, M>) -> Result<Self> {
        let members = message.into_iter();
        members.map(|(key, value)| Ok((String::take(key)?, T::take(value)?))).collect()
    }
}

/// Stores a value in a variant of a oneof, reusing its allocations if that variant is set.
#[macro_export]
macro_rules! fill_oneof {
    ($value:expr, $oneof:expr, $variant:path) => {
        if !matches!($oneof, Some($variant(_))) {
            $oneof = Some($variant(Default::default()));
        }
        if let Some($variant(member)) = &mut $oneof {
            Convert::fill($value, member);
        }
    };
}

/// Moves the content out of a oneof if it is this variant.
#[macro_export]
macro_rules! take_oneof {
    ($oneof:expr, $variant:path) => {
        match $oneof.take_if(|oneof| matches!(oneof, $variant(_))) {
            Some($variant(member)) => Some(member),
            _ => None,
        }
    };
}

/// Makes a message its own domain type for compliance cases, whose values are binary messages.
///
/// prost reads -0.0 into a float field without presence, but does not write it. Such fields are
/// listed, and appended here, so that a case of reading does not fail for the writer's fault.
#[macro_export]
macro_rules! case_root {
    ($type:ty, $($keyword:ident $member:ident = $number:literal;)*) => {
        impl serbench::Domain for $type {
            fn read(&mut self, from: &mut serbench::Reader) -> Result<()> {
                Ok(prost::Message::merge(self, from.get::<Vec<u8>>()?.as_slice())?)
            }

            fn write(&self, to: &mut serbench::Writer) {
                let mut bytes = prost::Message::encode_to_vec(self);
                $(if self.$member == 0.0 && self.$member.is_sign_negative() {
                    prost::encoding::$keyword::encode($number, &self.$member, &mut bytes);
                })*
                serbench::Domain::write(&bytes, to);
            }
        }

        impl Root for $type {
            type Message = Self;
        }

        $crate::identity_conversion!($type);
    };
}
