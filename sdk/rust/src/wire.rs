//! The protocol's encoding of values. Only the core writes what is read here, so input that is
//! truncated is a panic.

use crate::{Domain, Error, Result, Value};

pub struct Reader<'a> {
    rest: &'a [u8],
    /// Inside packed numbers: their common tag, and how many remain.
    packed: (u8, usize),
}

impl<'a> Reader<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, packed: (0, 0) }
    }

    pub fn decode(bytes: &'a [u8], into: &mut dyn Domain) -> Result<()> {
        into.read(&mut Self::new(bytes))
    }

    pub fn get<T: Domain + Default>(&mut self) -> Result<T> {
        let mut value = T::default();
        value.read(self)?;
        Ok(value)
    }

    pub fn peek_tag(&self) -> u8 {
        if self.packed.1 > 0 { self.packed.0 } else { self.rest[0] }
    }

    fn read_tag(&mut self, expected: &str) -> Result<u8> {
        let tag = self.peek_tag();
        match &mut self.packed {
            _ if !expected.as_bytes().contains(&tag) => {
                let tag = char::from(tag);
                return Err(Error::adapter(format!("expected a tag in '{expected}', got '{tag}'")));
            }
            (_, 0) => self.rest = &self.rest[1..],
            (_, remaining) => *remaining -= 1,
        }
        Ok(tag)
    }

    fn take<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self.rest.split_first_chunk().expect("the value is complete");
        self.rest = rest;
        *bytes
    }

    fn read_count(&mut self) -> usize {
        u32::from_le_bytes(self.take()) as usize
    }

    fn read_sized(&mut self) -> &'a [u8] {
        let size = self.read_count();
        self.rest.split_off(..size).expect("the value is complete")
    }

    fn read_sized_text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.read_sized()).map_err(|_| Error::unsupported("text that is not UTF-8"))
    }

    pub fn text(&mut self) -> Result<&'a str> {
        self.read_tag("s")?;
        self.read_sized_text()
    }

    /// Returns the number of items that follow, packed or not.
    pub fn list(&mut self) -> Result<usize> {
        if self.read_tag("la")? == b'l' {
            return Ok(self.read_count());
        }
        let [tag] = self.take();
        let width = if matches!(tag, b'j' | b'e') { 4 } else { 8 };
        self.packed = (tag, self.read_count() / width);
        Ok(self.packed.1)
    }

    /// Returns the number of entries that follow.
    pub fn map(&mut self) -> Result<usize> {
        self.read_tag("m")?;
        Ok(self.read_count())
    }
}

pub struct Writer(Vec<u8>);

impl Writer {
    pub fn encode(value: &dyn Domain) -> Vec<u8> {
        let mut writer = Self(Vec::new());
        value.write(&mut writer);
        writer.0
    }

    fn write_tagged(&mut self, tag: u8, content: &[u8]) {
        self.0.push(tag);
        self.0.extend_from_slice(content);
    }

    fn write_sized(&mut self, tag: u8, content: &[u8]) {
        self.write_tagged(tag, &(content.len() as u32).to_le_bytes());
        self.0.extend_from_slice(content);
    }

    pub fn text(&mut self, text: &str) {
        self.write_sized(b's', text.as_bytes());
    }

    pub fn list(&mut self, count: usize) {
        self.write_tagged(b'l', &(count as u32).to_le_bytes());
    }

    pub fn map(&mut self, count: usize) {
        self.write_tagged(b'm', &(count as u32).to_le_bytes());
    }
}

impl Domain for Value {
    fn read(&mut self, from: &mut Reader) -> Result<()> {
        let too_wide = |_| Error::unsupported("an integer beyond 128 bits");
        *self = match from.peek_tag() {
            b'l' | b'a' => Self::List(from.get()?),
            _ => match from.read_tag("ntfjiuzedsbmg")? {
                b'n' => Self::Null,
                b'j' => Self::Integer(i32::from_le_bytes(from.take()).into()),
                b'i' => Self::Integer(i64::from_le_bytes(from.take()).into()),
                b'u' => Self::Integer(u64::from_le_bytes(from.take()).into()),
                b'z' => Self::Integer(from.read_sized_text()?.parse().map_err(too_wide)?),
                b'e' => Self::Float(f32::from_le_bytes(from.take()).into()),
                b'd' => Self::Float(f64::from_le_bytes(from.take())),
                b's' => from.read_sized_text()?.into(),
                b'b' => Self::Bytes(from.read_sized().into()),
                b'g' => Self::tagged(from.read_sized_text()?, from.get()?),
                b'm' => {
                    let entries = (0..from.read_count()).map(|_| Ok((from.get()?, from.get()?)));
                    Self::Map(entries.collect::<Result<_>>()?)
                }
                tag => Self::Bool(tag == b't'),
            },
        };
        Ok(())
    }

    fn write(&self, to: &mut Writer) {
        match self {
            Self::Null => to.0.push(b'n'),
            Self::Bool(flag) => to.0.push(if *flag { b't' } else { b'f' }),
            &Self::Integer(number) => match (i64::try_from(number), u64::try_from(number)) {
                (Ok(signed), _) => to.write_tagged(b'i', &signed.to_le_bytes()),
                (_, Ok(unsigned)) => to.write_tagged(b'u', &unsigned.to_le_bytes()),
                _ => to.write_sized(b'z', number.to_string().as_bytes()),
            },
            Self::Float(number) => to.write_tagged(b'd', &number.to_le_bytes()),
            Self::Text(text) => to.text(text),
            Self::Bytes(bytes) => to.write_sized(b'b', bytes),
            Self::List(items) => items.write(to),
            Self::Map(entries) => {
                to.map(entries.len());
                for (key, value) in entries {
                    key.write(to);
                    value.write(to);
                }
            }
            Self::Packed(numbers) => {
                let bytes: Vec<_> = numbers.iter().flat_map(|each| each.to_le_bytes()).collect();
                to.0.push(b'a');
                to.write_sized(b'i', &bytes);
            }
            Self::Tagged(name, content) => {
                to.write_sized(b'g', name.as_bytes());
                content.write(to);
            }
        }
    }
}
