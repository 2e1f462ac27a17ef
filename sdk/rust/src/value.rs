use crate::{Domain, Error, Reader, Result, Writer};

/// A value with no data type: a frame of the protocol, or a compliance case.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Value {
    #[default]
    Null,
    Bool(bool),
    Integer(i128),
    Float(f64),
    Text(String),
    Bytes(Vec<u8>),
    List(Vec<Value>),
    Map(Vec<(Value, Value)>),
    Tagged(String, Box<Value>),
    /// Only in replies: packed numbers are read as a list.
    Packed(Vec<i64>),
}

impl Value {
    pub fn record<const N: usize>(members: [(&str, Value); N]) -> Self {
        Self::Map(members.map(|(key, value)| (key.into(), value)).into())
    }

    pub fn tagged(name: &str, content: Value) -> Self {
        Self::Tagged(name.into(), Box::new(content))
    }

    /// A CBOR tag, as the compliance cases represent it.
    pub fn from_cbor_tag(tag: u64, content: Value) -> Self {
        Self::tagged("cbor", Self::List(vec![Self::Integer(tag.into()), content]))
    }

    pub fn cbor_tag(&self) -> Option<(u64, &Value)> {
        if let Self::Tagged(name, parts) = self
            && name == "cbor"
            && let Self::List(parts) = parts.as_ref()
            && let [Self::Integer(tag), content] = parts.as_slice()
        {
            return Some(((*tag).try_into().ok()?, content));
        }
        None
    }

    pub fn find(&self, key: &str) -> Option<&Value> {
        let Self::Map(members) = self else {
            return None;
        };
        let is_key = |name: &Value| matches!(name, Self::Text(text) if text == key);
        let (_, found) = members.iter().find(|(name, _)| is_key(name))?;
        Some(found)
    }

    pub fn text(&self, key: &str) -> Result<&str> {
        match self.find(key) {
            Some(Self::Text(text)) => Ok(text),
            other => Err(Error::adapter(format!("{key}: expected text, got {other:?}"))),
        }
    }

    /// Converts a member of a request.
    pub(crate) fn get<T: Domain + Default>(&self, key: &str) -> Result<T> {
        Reader::new(&Writer::encode(self.find(key).unwrap_or(&Self::Null))).get()
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}
