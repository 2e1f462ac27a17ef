//! Runs prost-build on the files of `protos.txt`, giving the module `protos`. It then writes
//! `conversions.rs`, which is `conversions.in` with prost-build's names filled in.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fs;

use heck::{ToSnakeCase, ToUpperCamelCase};
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{DescriptorProto, FieldDescriptorProto};

/// Escapes a keyword as prost-build does. A raw identifier equals the plain one.
fn escape_identifier(name: String) -> String {
    match name.as_str() {
        "super" | "self" | "Self" | "extern" | "crate" => name + "_",
        _ if name.starts_with(char::is_numeric) => format!("_{name}"),
        _ => format!("r#{name}"),
    }
}

fn to_member_name(name: &str) -> String {
    escape_identifier(name.to_snake_case())
}

fn to_type_name(name: &str) -> String {
    escape_identifier(name.to_upper_camel_case())
}

struct Generator<'a> {
    /// The lines of `features.txt`.
    features: HashSet<&'a str>,
    /// By full name: a message's type, a field's struct member, and with the suffix " variant" the
    /// variant of a field in a oneof.
    rust_names: HashMap<String, String>,
}

impl Generator<'_> {
    /// prost-build does not read editions, so this states a field's features in proto3's terms.
    fn lower_features(&self, full_name: &str, field: &mut FieldDescriptorProto) {
        let has = |feature| self.features.contains(format!("{full_name} {feature}").as_str());
        field.proto3_optional = Some(has("optional"));
        field.options.get_or_insert_default().packed = Some(!has("unpacked"));
        if has("required") {
            field.set_label(Label::Required);
        }
        if has("group") {
            field.set_type(Type::Group);
        }
    }

    /// `scope` is the full name of what declares the message, with a final dot unless it is empty.
    fn add_message(&mut self, scope: &str, message: &mut DescriptorProto, is_edition: bool) {
        let modules: String =
            scope.split_terminator('.').map(|m| to_member_name(m) + "::").collect();
        let module = format!("crate::protos::{modules}");
        let inner_module = module.clone() + &to_member_name(message.name());
        let full_name = format!("{scope}{}", message.name());
        self.rust_names.insert(full_name.clone(), module + &to_type_name(message.name()));
        let nested_messages = message.nested_type.iter().map(|nested| nested.name());
        let nested_enums = message.enum_type.iter().map(|nested| nested.name());
        let nested: HashSet<_> = nested_messages.chain(nested_enums).map(to_type_name).collect();
        for field in &mut message.field {
            let field_name = format!("{full_name}.{}", field.name());
            let mut member = field.name();
            if let Some(index) = field.oneof_index.filter(|_| !field.proto3_optional()) {
                member = message.oneof_decl[index as usize].name();
                let oneof = to_type_name(member);
                let suffix = if nested.contains(&oneof) { "OneOf" } else { "" };
                let path =
                    format!("{inner_module}::{oneof}{suffix}::{}", to_type_name(field.name()));
                self.rust_names.insert(format!("{field_name} variant"), path);
            }
            self.rust_names.insert(field_name.clone(), to_member_name(member));
            if is_edition {
                self.lower_features(&field_name, field);
            }
        }
        for nested in &mut message.nested_type {
            self.add_message(&format!("{full_name}."), nested, is_edition);
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let features = fs::read_to_string("features.txt")?;
    let mut generator =
        Generator { features: features.lines().collect(), rust_names: HashMap::new() };
    let mut config = prost_build::Config::new();
    fs::create_dir_all("protos")?;
    config.out_dir("protos").include_file("mod.rs").btree_map(["."]);
    config.compile_well_known_types().skip_source_info();
    let mut descriptors = config.load_fds(&["@protos.txt"], &[] as &[&str])?;
    for file in &mut descriptors.file {
        let is_edition = file.syntax() == "editions";
        if is_edition {
            file.syntax = Some("proto3".into());
        }
        let scope = file.package.as_ref().map_or(String::new(), |package| format!("{package}."));
        for message in &mut file.message_type {
            generator.add_message(&scope, message, is_edition);
        }
    }
    config.compile_fds(descriptors)?;

    // Every second piece is a name in backquotes.
    let template = fs::read_to_string("conversions.in")?;
    let pieces = template.split('`').enumerate();
    let code =
        pieces.map(|(i, piece)| if i % 2 == 0 { piece } else { &generator.rust_names[piece] });
    Ok(fs::write("conversions.rs", code.collect::<String>())?)
}
