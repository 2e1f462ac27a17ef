//! Compliance cases as the library's own dynamic value.

use ciborium::Value as Item;
use serbench::{Domain, Error, Reader, Result, Value, Writer};

#[derive(serde::Serialize, serde::Deserialize)]
#[serde(transparent)]
pub struct Untyped(Item);

impl Default for Untyped {
    fn default() -> Self {
        Self(Item::Null)
    }
}

fn to_item(value: &Value) -> Result<Item> {
    if let Some((tag, content)) = value.cbor_tag() {
        return Ok(Item::Tag(tag, Box::new(to_item(content)?)));
    }
    Ok(match value {
        Value::Null => Item::Null,
        Value::Bool(flag) => Item::Bool(*flag),
        Value::Integer(number) => Item::from(*number),
        Value::Float(number) => Item::Float(*number),
        Value::Text(text) => Item::Text(text.clone()),
        Value::Bytes(bytes) => Item::Bytes(bytes.clone()),
        Value::List(items) => Item::Array(items.iter().map(to_item).collect::<Result<_>>()?),
        Value::Map(members) => {
            let members = members.iter().map(|(k, v)| Ok((to_item(k)?, to_item(v)?)));
            Item::Map(members.collect::<Result<_>>()?)
        }
        _ => return Err(Error::unsupported(format!("ciborium::Value cannot hold {value:?}"))),
    })
}

fn to_value(item: &Item) -> Value {
    match item {
        Item::Null => Value::Null,
        Item::Bool(flag) => Value::Bool(*flag),
        Item::Integer(number) => Value::Integer((*number).into()),
        Item::Float(number) => Value::Float(*number),
        Item::Text(text) => Value::Text(text.clone()),
        Item::Bytes(bytes) => Value::Bytes(bytes.clone()),
        Item::Array(items) => Value::List(items.iter().map(to_value).collect()),
        Item::Map(members) => {
            Value::Map(members.iter().map(|(k, v)| (to_value(k), to_value(v))).collect())
        }
        Item::Tag(tag, content) => Value::from_cbor_tag(*tag, to_value(content)),
        _ => unreachable!("the pinned version has no other kind of value"),
    }
}

impl Domain for Untyped {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        self.0 = to_item(&from.get()?)?;
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        to_value(&self.0).write(to);
    }
}
