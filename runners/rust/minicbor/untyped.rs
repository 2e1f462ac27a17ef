//! The library has no dynamic value, so compliance cases go through the calls that its derives use.

use minicbor::data::{Int, Tag, Type};
use minicbor::{Decode, Decoder, Encode, Encoder, decode, encode};
use serbench::{Domain, Error, Reader, Value, Writer};

#[derive(Default)]
pub struct Untyped(Value);

fn can_write(value: &Value) -> bool {
    match value {
        Value::List(items) => items.iter().all(can_write),
        Value::Map(members) => members.iter().all(|(k, v)| can_write(k) && can_write(v)),
        Value::Tagged(name, content) => {
            ["cbor", "simple", "undefined"].contains(&name.as_str()) && can_write(content)
        }
        _ => true,
    }
}

impl Domain for Untyped {
    fn read(&mut self, from: &mut Reader) -> serbench::Result<()> {
        self.0.read(from)?;
        if !can_write(&self.0) {
            return Err(Error::unsupported("minicbor cannot write this tagged value"));
        }
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        self.0.write(to);
    }
}

type EncodeResult<W> = Result<(), encode::Error<<W as encode::Write>::Error>>;

fn write<W: encode::Write>(value: &Value, to: &mut Encoder<W>) -> EncodeResult<W> {
    if let Some((tag, content)) = value.cbor_tag() {
        return write(content, to.tag(Tag::new(tag))?);
    }
    match value {
        Value::Null => to.null()?.ok(),
        Value::Bool(flag) => to.bool(*flag)?.ok(),
        Value::Integer(number) => match Int::try_from(*number) {
            Ok(narrow) => to.int(narrow)?.ok(),
            Err(_) => to.i128(*number)?.ok(),
        },
        Value::Float(number) => to.f64(*number)?.ok(),
        Value::Text(text) => to.str(text)?.ok(),
        Value::Bytes(bytes) => to.bytes(bytes)?.ok(),
        Value::List(items) => {
            to.array(items.len() as u64)?;
            items.iter().try_for_each(|item| write(item, to))
        }
        Value::Map(members) => {
            to.map(members.len() as u64)?;
            let mut flat = members.iter().flat_map(|(key, member)| [key, member]);
            flat.try_for_each(|item| write(item, to))
        }
        Value::Tagged(_, content) => match **content {
            Value::Integer(simple) => to.simple(simple as u8)?.ok(),
            _ => to.undefined()?.ok(),
        },
        Value::Packed(_) => unreachable!("packed numbers are read as a list"),
    }
}

impl<C> Encode<C> for Untyped {
    fn encode<W: encode::Write>(&self, to: &mut Encoder<W>, _: &mut C) -> EncodeResult<W> {
        write(&self.0, to)
    }
}

/// The library never recurses on its input. This code does, so it needs a limit on depth.
const MAX_DEPTH: usize = 2000;

/// The context is the depth.
struct Nested(Value);

impl<'b> Decode<'b, usize> for Nested {
    fn decode(from: &mut Decoder<'b>, depth: &mut usize) -> Result<Self, decode::Error> {
        if *depth > MAX_DEPTH {
            from.skip()?;
            return Ok(Self(Value::tagged("too deep", Value::Null)));
        }
        let depth = &mut (*depth + 1);
        Ok(Self(match from.datatype()? {
            Type::Null => from.null().map(|()| Value::Null)?,
            Type::Undefined => {
                from.undefined().map(|()| Value::tagged("undefined", Value::Null))?
            }
            Type::Bool => Value::Bool(from.bool()?),
            Type::Simple => Value::tagged("simple", Value::Integer(from.simple()?.into())),
            Type::F16 | Type::F32 | Type::F64 => Value::Float(from.f64()?),
            Type::String | Type::StringIndef => {
                Value::Text(from.str_iter()?.collect::<Result<_, _>>()?)
            }
            Type::Bytes | Type::BytesIndef => {
                Value::Bytes(from.bytes_iter()?.collect::<Result<Vec<_>, _>>()?.concat())
            }
            Type::Array | Type::ArrayIndef => {
                let items = from.array_iter_with(depth)?;
                let items = items.map(|item| item.map(|Self(value)| value));
                Value::List(items.collect::<Result<_, _>>()?)
            }
            Type::Map | Type::MapIndef => {
                let members = from.map_iter_with(depth)?;
                let members = members.map(|member| member.map(|(Self(k), Self(v))| (k, v)));
                Value::Map(members.collect::<Result<_, _>>()?)
            }
            Type::Tag => Value::from_cbor_tag(from.tag()?.as_u64(), Self::decode(from, depth)?.0),
            // The library itself rejects whatever is not an integer.
            _ => Value::Integer(from.int()?.into()),
        }))
    }
}

impl<'b> Decode<'b, ()> for Untyped {
    fn decode(from: &mut Decoder<'b>, _: &mut ()) -> Result<Self, decode::Error> {
        Ok(Self(Nested::decode(from, &mut 0)?.0))
    }
}
