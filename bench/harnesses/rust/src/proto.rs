//! `document` with prost's attributes. serde only loads the pool.

#[derive(prost::Message, serde::Deserialize)]
pub struct Meta {
    #[prost(string, tag = "1")]
    region: String,
    #[prost(int32, tag = "2")]
    version: i32,
}

#[derive(prost::Message, serde::Deserialize)]
pub struct Item {
    #[prost(string, tag = "1")]
    sku: String,
    #[prost(int32, tag = "2")]
    qty: i32,
    #[prost(int64, tag = "3")]
    price_minor: i64,
}

#[derive(prost::Message, serde::Deserialize)]
pub struct Document {
    #[prost(string, tag = "1")]
    id: String,
    #[prost(int32, tag = "2")]
    status: i32,
    #[prost(message, optional, tag = "3")]
    meta: Option<Meta>,
    #[prost(message, repeated, tag = "4")]
    items: Vec<Item>,
}
