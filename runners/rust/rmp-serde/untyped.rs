//! Compliance cases as the library's own dynamic value.

use rmpv::Value as Item;
use serbench::{Domain, Error, Reader, Result, Value, Writer};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Untyped(Item);

impl Default for Untyped {
    fn default() -> Self {
        Self(Item::Nil)
    }
}

fn to_extension(content: Value) -> Result<Item> {
    if let Value::List(parts) = content
        && let [Value::Integer(kind), Value::Bytes(data)] = parts.as_slice()
    {
        return Ok(Item::Ext(*kind as i8, data.clone()));
    }
    Err(Error::adapter("expected an extension as a list of its type and its bytes"))
}

fn to_item(value: Value) -> Result<Item> {
    Ok(match value {
        Value::Null => Item::Nil,
        Value::Bool(flag) => flag.into(),
        Value::Integer(number) => match i64::try_from(number) {
            Ok(signed) => signed.into(),
            Err(_) => u64::try_from(number).map_err(Error::unsupported)?.into(),
        },
        Value::Float(number) => number.into(),
        Value::Text(text) => text.into(),
        Value::Bytes(bytes) => bytes.into(),
        Value::List(items) => Item::Array(items.into_iter().map(to_item).collect::<Result<_>>()?),
        Value::Map(members) => {
            let members = members.into_iter().map(|(k, v)| Ok((to_item(k)?, to_item(v)?)));
            Item::Map(members.collect::<Result<_>>()?)
        }
        Value::Tagged(name, content) if name == "ext" => to_extension(*content)?,
        _ => return Err(Error::unsupported("the library interprets no extension")),
    })
}

fn to_value(value: &Item) -> Value {
    match value {
        Item::Nil => Value::Null,
        Item::Boolean(flag) => Value::Bool(*flag),
        Item::Integer(number) => {
            let unsigned = number.as_u64().map(i128::from);
            let either = unsigned.or(number.as_i64().map(i128::from));
            Value::Integer(either.expect("an integer is signed or unsigned"))
        }
        Item::F32(number) => Value::Float((*number).into()),
        Item::F64(number) => Value::Float(*number),
        Item::String(text) => match text.as_str() {
            Some(valid) => valid.into(),
            None => Value::Bytes(text.as_bytes().into()),
        },
        Item::Binary(bytes) => Value::Bytes(bytes.clone()),
        Item::Array(items) => Value::List(items.iter().map(to_value).collect()),
        Item::Map(members) => {
            Value::Map(members.iter().map(|(k, v)| (to_value(k), to_value(v))).collect())
        }
        Item::Ext(kind, data) => {
            let parts = vec![Value::Integer((*kind).into()), Value::Bytes(data.clone())];
            Value::tagged("ext", Value::List(parts))
        }
    }
}

impl Domain for Untyped {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        self.0 = to_item(from.get()?)?;
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        to_value(&self.0).write(to);
    }
}
