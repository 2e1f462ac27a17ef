//! Any value through serde's data model, so that compliance cases use the same serializer and
//! deserializer as structs.

use std::fmt;

use serbench::{Domain, Error, Reader, Value, Writer};
use serde::de::{MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Default)]
pub struct Untyped(Value);

fn is_plain(value: &Value) -> bool {
    match value {
        Value::Bytes(_) | Value::Tagged(..) | Value::Packed(_) => false,
        Value::List(items) => items.iter().all(is_plain),
        Value::Map(members) => {
            members.iter().all(|(key, value)| matches!(key, Value::Text(_)) && is_plain(value))
        }
        _ => true,
    }
}

impl Domain for Untyped {
    fn read(&mut self, from: &mut Reader) -> serbench::Result<()> {
        self.0.read(from)?;
        if !is_plain(&self.0) {
            return Err(Error::unsupported("bytes, a tag or a key that is not text"));
        }
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        self.0.write(to);
    }
}

struct Borrowed<'a>(&'a Value);

impl Serialize for Borrowed<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Value::Null => to.serialize_unit(),
            Value::Bool(flag) => to.serialize_bool(*flag),
            &Value::Integer(number) => match (number.try_into(), number.try_into()) {
                (Ok(signed), _) => to.serialize_i64(signed),
                (_, Ok(unsigned)) => to.serialize_u64(unsigned),
                _ => to.serialize_i128(number),
            },
            Value::Float(number) => to.serialize_f64(*number),
            Value::Text(text) => to.serialize_str(text),
            Value::List(items) => to.collect_seq(items.iter().map(Borrowed)),
            Value::Map(members) => {
                to.collect_map(members.iter().map(|(k, v)| (Borrowed(k), Borrowed(v))))
            }
            _ => unreachable!("`read` accepts only plain values"),
        }
    }
}

impl Serialize for Untyped {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        Borrowed(&self.0).serialize(to)
    }
}

impl<'de> Deserialize<'de> for Untyped {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Any).map(Self)
    }
}

struct Any;

impl<'de> Visitor<'de> for Any {
    type Value = Value;

    fn expecting(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, flag: bool) -> Result<Value, E> {
        Ok(Value::Bool(flag))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Integer(number.into()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Integer(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(Value::Float(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut items = Vec::new();
        while let Some(Untyped(item)) = access.next_element()? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, Untyped(value))) = access.next_entry()? {
            members.push((Value::Text(key), value));
        }
        Ok(Value::Map(members))
    }
}
