//! serde_json, prost and rkyv under criterion, called as their users would. An iteration is one
//! pass over the pool.

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::PathBuf;

use criterion::Criterion;
use prost::Message;
use rkyv::api::high::to_bytes_in_with_alloc;
use rkyv::rancor::Failure;
use rkyv::ser::allocator::Arena;
use rkyv::util::AlignedVec;
use serde_json::{Value, json};

mod plain;
mod proto;

fn time_pass<T>(criterion: &mut Criterion, name: &str, pool: &[T], mut call: impl FnMut(&T)) {
    criterion.bench_function(name, |bencher| bencher.iter(|| pool.iter().for_each(&mut call)));
}

fn time_serde_json(criterion: &mut Criterion, pool: &[plain::Document]) {
    let mut buffer = Vec::new();
    time_pass(criterion, "serde_json-write", pool, |document| {
        buffer.clear();
        serde_json::to_writer(&mut buffer, document).unwrap();
        black_box(&buffer);
    });
    let payloads: Vec<_> = pool.iter().map(|each| serde_json::to_vec(each).unwrap()).collect();
    time_pass(criterion, "serde_json-read", &payloads, |payload| {
        let text = str::from_utf8(payload).unwrap();
        black_box(serde_json::from_str::<plain::Document>(text).unwrap());
    });
}

fn time_prost(criterion: &mut Criterion, pool: &[proto::Document]) {
    let mut buffer = Vec::new();
    time_pass(criterion, "prost-write", pool, |document| {
        buffer.clear();
        document.encode(&mut buffer).unwrap();
        black_box(&buffer);
    });
    let payloads: Vec<_> = pool.iter().map(Message::encode_to_vec).collect();
    let mut document = proto::Document::default();
    time_pass(criterion, "prost-read", &payloads, |payload| {
        document.clear();
        document.merge(payload.as_slice()).unwrap();
        black_box(&document);
    });
}

fn time_rkyv(criterion: &mut Criterion, pool: &[plain::Document]) {
    let mut buffer = AlignedVec::<16>::new();
    let mut arena = Arena::new();
    time_pass(criterion, "rkyv-write", pool, |document| {
        buffer.clear();
        to_bytes_in_with_alloc::<_, _, Failure>(document, &mut buffer, arena.acquire()).unwrap();
        black_box(&buffer);
    });
    let payloads: Vec<_> =
        pool.iter().map(|each| rkyv::to_bytes::<Failure>(each).unwrap()).collect();
    time_pass(criterion, "rkyv-read", &payloads, |payload| {
        let document = rkyv::access::<plain::ArchivedDocument, Failure>(payload).unwrap();
        black_box(document.checksum());
    });
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [pool_file, results] = paths.as_slice() else {
        return Err("expected the pool's file and a directory for results".into());
    };
    let text = fs::read_to_string(pool_file)?;
    let pool: Vec<plain::Document> = serde_json::from_str(&text)?;
    let messages: Vec<proto::Document> = serde_json::from_str(&text)?;

    let mut criterion = Criterion::default().output_directory(results);
    time_serde_json(&mut criterion, &pool);
    time_prost(&mut criterion, &messages);
    time_rkyv(&mut criterion, &pool);

    let mut summary = json!({"harness": "criterion 0.8.2", "settings": "defaults; the median"});
    for row in ["serde_json", "prost", "rkyv"] {
        for (key, direction) in [("ser_ns", "write"), ("deser_ns", "read")] {
            let file = results.join(format!("{row}-{direction}/new/estimates.json"));
            let estimates: Value = serde_json::from_slice(&fs::read(file)?)?;
            let pass = estimates["median"]["point_estimate"].as_f64().ok_or("no estimate")?;
            summary["rows"][row][key] = json!(pass / pool.len() as f64);
        }
    }
    Ok(fs::write(results.join("summary.json"), format!("{summary}\n"))?)
}
