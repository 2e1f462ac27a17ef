//! The timed loop. Checked calls go through it too, so what is checked is what is timed.

use std::cell::Cell;
use std::ffi::{c_char, c_void};
use std::hint::black_box;
use std::time::Instant;

use crate::{Adapter, Domain, Error, Reader, Result, Value, Writer};

pub struct Preparation<'a> {
    /// The type's id, or `*` for untyped values.
    pub root: &'a str,
    pub schema: &'a Value,
    pub(crate) instances: Vec<Vec<u8>>,
}

/// Ends the measurement of the previous window, and starts that of the one which it returns: its
/// `from`, `to` and `passes`. It returns `None` when the last call's result is needed.
pub type Meter<'a> = &'a mut dyn FnMut() -> Option<[usize; 3]>;

/// One scope of a row, bound to a type and holding its messages.
pub trait Route {
    /// Returns the last call's payload. `order` indexes the messages.
    fn write(&mut self, order: &[usize], meter: Meter) -> Result<Vec<u8>>;
    /// Returns the wire encoding of the last call's value, or of null unless `converts`.
    fn read(&mut self, payloads: &[&[u8]], meter: Meter, converts: bool) -> Result<Vec<u8>>;
}

struct Bound<A: Adapter<T>, T> {
    adapter: A,
    messages: Vec<A::Message>,
}

impl<A: Adapter<T>, T: Domain + Default> Route for Bound<A, T> {
    fn write(&mut self, order: &[usize], meter: Meter) -> Result<Vec<u8>> {
        let messages = self.messages.as_slice();
        let mut kept: &[u8] = &[];
        while let Some([from, to, passes]) = meter() {
            let order = &order[from..to];
            for _ in 0..passes {
                for &index in order {
                    kept = black_box(self.adapter.serialize(&messages[index])?);
                }
            }
        }
        Ok(kept.to_vec())
    }

    fn read(&mut self, payloads: &[&[u8]], meter: Meter, converts: bool) -> Result<Vec<u8>> {
        let mut kept = None;
        while let Some([from, to, passes]) = meter() {
            let payloads = &payloads[from..to];
            for _ in 0..passes {
                for payload in payloads {
                    drop(kept);
                    kept = Some(self.adapter.deserialize(payload)?);
                    black_box(&kept);
                }
            }
        }
        let kept = kept.filter(|_| converts);
        let domain = kept.map(|read| self.adapter.to_domain(read)).transpose()?;
        Ok(Writer::encode(&domain))
    }
}

/// Prepares an adapter and its messages.
pub fn route<A, T>(preparation: &Preparation) -> Result<Box<dyn Route>>
where
    A: Adapter<T> + 'static,
    T: Domain + Default + 'static,
{
    let adapter = A::default();
    let mut messages = Vec::with_capacity(preparation.instances.len());
    for instance in &preparation.instances {
        messages.push(adapter.to_message(Reader::new(instance).get()?));
    }
    Ok(Box::new(Bound { adapter, messages }))
}

/// `serbench::heap_counters()` of the C++ SDK's counting `malloc`, which returns the counters
/// `allocations`, `live_bytes` and `peak_bytes`. It is preloaded only into the launch that counts.
type GetCounters = extern "C" fn() -> &'static Cell<[i64; 3]>;

unsafe extern "C" {
    fn dlsym(handle: *mut c_void, name: *const c_char) -> Option<GetCounters>;
}

/// Answers a `run` request. `payloads` are a read's inputs, in the request's order.
pub(crate) fn run_windows(
    request: &Value,
    payloads: &[&[Cell<u8>]],
    run: &mut dyn FnMut(Meter) -> Result<Vec<u8>>,
) -> Result<Value> {
    let numbers: Vec<usize> = request.get("windows")?;
    let (windows, _) = numbers.as_chunks::<3>();
    let results_from: usize = request.get("results_from")?;
    let overwrites = request.get("overwrite")?;
    let mut heap = None;
    if request.get("count_allocations")? {
        // SAFETY: the symbol has the type `GetCounters`.
        let found =
            unsafe { dlsym(std::ptr::null_mut(), c"_ZN8serbench13heap_countersEv".as_ptr()) };
        heap = Some(found.ok_or_else(|| Error::unsupported("counting.so is not preloaded"))?());
    }
    let mut times = Vec::with_capacity(windows.len());
    let (mut allocations, mut peak_bytes, mut results) = (Vec::new(), Vec::new(), Vec::new());
    while times.len() < windows.len() {
        let mut started: Option<(Instant, [usize; 3])> = None;
        let result = run(&mut || {
            if let Some((start, [from, to, _])) = started {
                times.push(start.elapsed().as_nanos() as i64);
                if let Some([count, _, peak]) = heap.map(Cell::get) {
                    allocations.push(count);
                    peak_bytes.push(peak);
                }
                if overwrites {
                    payloads[from..to].iter().copied().flatten().for_each(|byte| byte.set(0x5a));
                }
                // A counted window must not free the previous result, which would lower its peak.
                if times.len() > results_from || heap.is_some() {
                    return None;
                }
            }
            let window = *windows.get(times.len())?;
            heap.inspect(|counters| counters.set([0; 3]));
            started = Some((Instant::now(), window));
            Some(window)
        })?;
        if times.len() > results_from {
            results.push(Value::Bytes(result));
        }
    }
    Ok(Value::record([
        ("times", Value::Packed(times)),
        ("results", Value::List(results)),
        ("allocations", Value::Packed(allocations)),
        ("peak_bytes", Value::Packed(peak_bytes)),
    ]))
}
