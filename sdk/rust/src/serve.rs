use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::FromRawFd;

use crate::route::run_windows;
use crate::{Domain, Error, Facts, Preparation, Reader, Result, Route, Value, Writer};

pub struct Row {
    pub name: &'static str,
    pub facts: Facts,
    /// Returns the library scope's route, and then the end-to-end one if that differs.
    pub bind: fn(&Preparation) -> Result<Routes>,
}

type Routes = Vec<Box<dyn Route>>;

/// Two for each route.
const OPERATIONS: [&str; 4] = [
    "library/bytes/write",
    "library/bytes/read",
    "end-to-end/bytes/write",
    "end-to-end/bytes/read",
];

/// Payloads side by side in one block, each aligned to 16 bytes.
#[derive(Default)]
struct Payloads {
    block: Vec<Cell<u8>>,
    ranges: Vec<std::ops::Range<usize>>,
}

impl Payloads {
    fn new(payloads: Vec<Vec<u8>>) -> Self {
        let capacity = payloads.iter().map(|payload| payload.len() + 16).sum();
        let mut block = Vec::<Cell<u8>>::with_capacity(capacity);
        let mut ranges = Vec::with_capacity(payloads.len());
        for payload in payloads {
            let start = block.len() + block.as_ptr_range().end.addr().wrapping_neg() % 16;
            block.resize(start, Cell::new(0));
            block.extend(payload.into_iter().map(Cell::new));
            ranges.push(start..block.len());
        }
        Self { block, ranges }
    }
}

/// What the last `bind` selected, and what has been loaded since.
#[derive(Default)]
struct Binding {
    request: Value,
    routes: Routes,
    instance_count: usize,
    /// For each route.
    payloads: [Payloads; 2],
}

impl Binding {
    fn answer(&mut self, row: &Row, request: Value) -> Result<Value> {
        match request.text("op")? {
            "bind" => {
                *self = Self { request, ..Self::default() };
                self.make_routes(row, Vec::new())?;
                let names = OPERATIONS[..2 * self.routes.len()].iter().map(|&name| name.into());
                return Ok(Value::record([("operations", Value::List(names.collect()))]));
            }
            "load" if request.find("instances").is_some() => {
                self.make_routes(row, request.get("instances")?)?;
            }
            "load" => {
                let route_index = self.find_operation(&request)? / 2;
                self.payloads[route_index] = Payloads::new(request.get("payloads")?);
            }
            "run" => return self.run(&request),
            op => return Err(Error::adapter(format!("op: expected bind, load or run, got {op}"))),
        }
        Ok(Value::record([]))
    }

    fn make_routes(&mut self, row: &Row, instances: Vec<Vec<u8>>) -> Result<()> {
        self.routes.clear();
        self.instance_count = instances.len();
        let root = self.request.text("type")?;
        let schema = self.request.find("schema").unwrap_or(&Value::Null);
        self.routes = (row.bind)(&Preparation { root, schema, instances })?;
        Ok(())
    }

    /// Returns the index in `OPERATIONS` of the request's operation.
    fn find_operation(&self, request: &Value) -> Result<usize> {
        let name = request.text("operation")?;
        let index = OPERATIONS[..2 * self.routes.len()].iter().position(|&bound| bound == name);
        index.ok_or_else(|| Error::adapter(format!("expected a bound operation, got {name}")))
    }

    fn run(&mut self, request: &Value) -> Result<Value> {
        let operation = self.find_operation(request)?;
        let (route, loaded) = (&mut self.routes[operation / 2], &self.payloads[operation / 2]);
        let is_read = operation % 2 == 1;
        let count = if is_read { loaded.ranges.len() } else { self.instance_count };
        let order: Vec<usize> = request.get("order")?;
        if let Some(index) = order.iter().find(|&&index| index >= count) {
            let reason = format!("order: expected an index below {count}, got {index}");
            return Err(Error::adapter(reason));
        }
        if !is_read {
            return run_windows(request, &[], &mut |meter| route.write(&order, meter));
        }
        // SAFETY: `Cell<u8>` has the layout of `u8`. The bytes change only when the audit has them
        // overwritten, after the last call that reads them.
        let block: &[u8] = unsafe { std::mem::transmute(loaded.block.as_slice()) };
        let ranges = order.iter().map(|&index| loaded.ranges[index].clone());
        let payloads: Vec<_> = ranges.clone().map(|range| &block[range]).collect();
        let cells: Vec<_> = ranges.map(|range| &loaded.block[range]).collect();
        let window_count = request.get::<Vec<usize>>("windows")?.len() / 3;
        let converts = request.get::<usize>("results_from")? < window_count;
        run_windows(request, &cells, &mut |meter| route.read(&payloads, meter, converts))
    }
}

fn send_frame(output: &mut File, reply: &dyn Domain) -> io::Result<()> {
    let frame = Writer::encode(reply);
    output.write_all(&(frame.len() as u32).to_le_bytes())?;
    output.write_all(&frame)
}

/// Answers for the row that the argument names, until the input ends.
pub fn serve(rows: &[Row]) -> io::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let row = rows.iter().find(|row| row.name == name);
    let row = row.ok_or_else(|| io::Error::other(format!("the runner has no row '{name}'")))?;
    // SAFETY: the core opens these two for the runner, and nothing else here uses them.
    let (mut input, mut output) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    send_frame(&mut output, &row.facts.describe())?;
    let (mut binding, mut length) = (Binding::default(), [0; 4]);
    while input.read_exact(&mut length).is_ok() {
        let mut frame = vec![0; u32::from_le_bytes(length) as usize];
        input.read_exact(&mut frame)?;
        let request = Reader::new(&frame).get();
        drop(frame);
        let reply = request.and_then(|request| binding.answer(row, request));
        send_frame(&mut output, &reply.unwrap_or_else(Error::into_reply))?;
    }
    Ok(())
}
