use crate::Value;

#[derive(Clone, Copy)]
pub enum MessageKind {
    Struct,
    Dom,
    Generated,
    InPlace,
}

/// What a row declares about itself. Reports show all of it, and the audit checks what it can.
pub struct Facts {
    pub version: &'static str,
    /// The versions of the row's standard that the library's documentation claims.
    pub claims: &'static [&'static str],
    /// Settings that differ from the library's defaults.
    pub options: &'static [&'static str],
    /// The library functions on the clock.
    pub writer: &'static str,
    pub reader: &'static str,
    pub message: MessageKind,
    /// Whether the bytes hold each field's name, or only its position or number.
    pub names_fields: bool,
    pub reuses_buffer: bool,
    pub reuses_result: bool,
    pub borrows_input: bool,
    pub validates_input: bool,
    /// Departures from the timing contract: the protocol's kind, and the reason.
    pub exceptions: &'static [(&'static str, &'static str)],
}

impl Default for Facts {
    fn default() -> Self {
        Self {
            version: "",
            claims: &[],
            options: &[],
            writer: "",
            reader: "",
            message: MessageKind::Struct,
            names_fields: false,
            reuses_buffer: false,
            reuses_result: false,
            borrows_input: false,
            validates_input: true,
            exceptions: &[],
        }
    }
}

impl Facts {
    pub(crate) fn describe(&self) -> Value {
        let list = |texts: &[&str]| Value::List(texts.iter().map(|&text| text.into()).collect());
        let message = ["struct", "DOM", "generated", "in-place"][self.message as usize];
        let fields = ["positional", "named"][usize::from(self.names_fields)];
        let exceptions = self.exceptions.iter().map(|&(kind, reason)| {
            Value::record([("kind", kind.into()), ("reason", reason.into())])
        });
        Value::record([
            ("protocol", Value::Integer(2)),
            ("version", self.version.into()),
            ("claims", list(self.claims)),
            ("options", list(self.options)),
            ("writer", self.writer.into()),
            ("reader", self.reader.into()),
            ("message", message.into()),
            ("fields", fields.into()),
            ("reuses_buffer", Value::Bool(self.reuses_buffer)),
            ("reuses_result", Value::Bool(self.reuses_result)),
            ("borrows_input", Value::Bool(self.borrows_input)),
            ("validates_input", Value::Bool(self.validates_input)),
            ("stream_mode", "".into()),
            ("exceptions", Value::List(exceptions.collect())),
        ])
    }
}
