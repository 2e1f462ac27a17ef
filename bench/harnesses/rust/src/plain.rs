//! `document` as plain structs.

#[derive(serde::Serialize, serde::Deserialize, rkyv::Archive, rkyv::Serialize)]
pub struct Meta {
    region: String,
    version: i32,
}

#[derive(serde::Serialize, serde::Deserialize, rkyv::Archive, rkyv::Serialize)]
pub struct Item {
    sku: String,
    qty: i32,
    price_minor: i64,
}

#[derive(serde::Serialize, serde::Deserialize, rkyv::Archive, rkyv::Serialize)]
pub struct Document {
    id: String,
    status: i32,
    meta: Meta,
    items: Vec<Item>,
}

/// Text is read as an address and a length.
fn checksum_text(text: &str) -> i64 {
    text.as_ptr() as i64 ^ text.len() as i64
}

impl ArchivedDocument {
    /// Depends on every field.
    pub fn checksum(&self) -> i64 {
        let mut sum = checksum_text(&self.id) ^ i64::from(self.status.to_native());
        sum ^= checksum_text(&self.meta.region) ^ i64::from(self.meta.version.to_native());
        for item in self.items.iter() {
            sum ^= checksum_text(&item.sku) ^ i64::from(item.qty.to_native());
            sum ^= item.price_minor.to_native();
        }
        sum
    }
}
