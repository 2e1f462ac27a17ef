//! Reads every field of an archive and keeps nothing, so that a cast is never timed as a decode.

use std::arch::asm;
use std::ops::ControlFlow;

use rkyv::collections::btree_map::ArchivedBTreeMap;
use rkyv::option::ArchivedOption;
use rkyv::rend::{f32_le, f64_le, i32_le, i64_le, u64_le};
use rkyv::string::ArchivedString;
use rkyv::vec::ArchivedVec;

pub trait Visit {
    fn visit(&self);
}

/// Has the value loaded into a register. `black_box` would also store it.
#[inline(always)]
pub fn keep(value: u64) {
    // SAFETY: there is no instruction.
    unsafe { asm!("/* {0} */", in(reg) value, options(nomem, nostack, preserves_flags)) };
}

/// As for other in-place rows, text and bytes are read as an address and a length.
#[inline(always)]
fn keep_slice(bytes: &[u8]) {
    keep(bytes.as_ptr() as u64);
    keep(bytes.len() as u64);
}

macro_rules! leaves {
    ($($type:ty: |$value:ident| $read:expr;)+) => {$(
        impl Visit for $type {
            #[inline(always)]
            fn visit(&self) {
                let $value = self;
                $read
            }
        }
    )+};
}

leaves! {
    bool: |flag| keep(u64::from(*flag));
    i32_le: |number| keep(number.to_native() as u64);
    i64_le: |number| keep(number.to_native() as u64);
    u64_le: |number| keep(number.to_native());
    f32_le: |number| keep(number.to_native().to_bits().into());
    f64_le: |number| keep(number.to_native().to_bits());
    ArchivedString: |text| keep_slice(text.as_bytes());
    ArchivedVec<u8>: |bytes| keep_slice(bytes);
}

impl<T: Visit> Visit for ArchivedVec<T> {
    #[inline]
    fn visit(&self) {
        self.iter().for_each(T::visit);
    }
}

impl<T: Visit> Visit for ArchivedOption<T> {
    #[inline]
    fn visit(&self) {
        self.iter().for_each(T::visit);
    }
}

impl<T: Visit> Visit for ArchivedBTreeMap<ArchivedString, T> {
    #[inline]
    fn visit(&self) {
        // The map's own walk needs no stack on the heap, as its iterator does.
        ArchivedBTreeMap::visit(self, |key, value| {
            key.visit();
            value.visit();
            ControlFlow::<()>::Continue(())
        });
    }
}
