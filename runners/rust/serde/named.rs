//! What derived code needs for absent fields and unions, in formats that describe themselves.

use serde::{Deserialize, Deserializer};

/// Reads an omittable field that is present, so that a null stays distinct from absence.
#[inline]
pub fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// Reads a union by the kind of the next value. `#[serde(untagged)]` would buffer the value, and
/// would take a list for a record.
macro_rules! union {
    ($name:ident { $($kind:ident => $variant:ident,)+ }) => {
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(
                from: D,
            ) -> std::result::Result<Self, D::Error> {
                use std::result::Result;

                use serde::de::*;
                struct ByKind;

                impl<'de> Visitor<'de> for ByKind {
                    type Value = $name;

                    fn expecting(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
                        to.write_str("a member of the union")
                    }

                    $(union!(@$kind $name::$variant);)+
                }

                from.deserialize_any(ByKind)
            }
        }
    };
    (@Bool $variant:path) => {
        union!(@scalars $variant, visit_bool: bool);
    };
    (@Integer $variant:path) => {
        union!(@scalars $variant, visit_i64: i64, visit_u64: u64, visit_f64: f64);
    };
    (@Float $variant:path) => {
        union!(@Integer $variant);
    };
    (@Text $variant:path) => {
        union!(@scalars $variant, visit_str: &str, visit_bytes: &[u8]);
    };
    (@Bytes $variant:path) => {
        union!(@Text $variant);
    };
    (@List $variant:path) => {
        fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
            Deserialize::deserialize(value::SeqAccessDeserializer::new(items)).map($variant)
        }
    };
    (@Map $variant:path) => {
        fn visit_map<A: MapAccess<'de>>(self, members: A) -> Result<Self::Value, A::Error> {
            Deserialize::deserialize(value::MapAccessDeserializer::new(members)).map($variant)
        }
    };
    (@scalars $variant:path, $($visit:ident: $type:ty),+) => {$(
        fn $visit<E: Error>(self, scalar: $type) -> Result<Self::Value, E> {
            Deserialize::deserialize(scalar.into_deserializer()).map($variant)
        }
    )+};
}

pub(crate) use union;
