//! The crate root around a submission, built to Wasm. The two share a memory, so the host trusts nothing from here.

mod interface;
mod limiter;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};

use limiter::TokenBucketLimiter;

thread_local! {
    static LIMITERS: RefCell<Vec<TokenBucketLimiter>> = const { RefCell::new(Vec::new()) };
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static IS_OUT_OF_MEMORY: Cell<bool> = const { Cell::new(false) };
}

/// Running out of memory is a bare trap, so this notes the cause.
struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let block = unsafe { System.alloc(layout) };
        IS_OUT_OF_MEMORY.set(block.is_null());
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[unsafe(export_name = "goodput_start")]
extern "C" fn start() {
    interface::record_panics();
}

/// Where the host is to write the text argument of its next call.
#[unsafe(export_name = "goodput_text")]
extern "C" fn text(bytes: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(bytes, 0);
        text.as_mut_ptr()
    })
}

#[unsafe(export_name = "goodput_outOfMemory")]
extern "C" fn is_out_of_memory() -> bool {
    IS_OUT_OF_MEMORY.get()
}

/// A byte of the panic's message, or -1 past its end.
#[unsafe(export_name = "goodput_panicByte")]
extern "C" fn panic_byte(index: usize) -> i32 {
    let panic = interface::PANIC.lock().unwrap();
    panic.as_ref().and_then(|(message, _)| message.as_bytes().get(index)).map_or(-1, |&byte| byte.into())
}

/// -1 if there was no panic, and 0 if its line is not known.
#[unsafe(export_name = "goodput_panicLine")]
extern "C" fn panic_line() -> i32 {
    interface::PANIC.lock().unwrap().as_ref().map_or(-1, |(_, line)| line.unwrap_or(0) as i32)
}

// The rest are the methods that the tests call, as in the TypeScript adapter.

#[unsafe(export_name = "goodput_create")]
extern "C" fn create(capacity: u32, refill_per_second: f64) {
    LIMITERS.with_borrow_mut(|limiters| limiters.push(interface::create(capacity, refill_per_second)));
}

#[unsafe(export_name = "goodput_take")]
extern "C" fn take(limiter: usize, key_bytes: usize, now_ms: f64) -> f64 {
    let wait = TEXT.with_borrow(|text| {
        let key = String::from_utf8_lossy(&text[..key_bytes]);
        LIMITERS.with_borrow_mut(|limiters| interface::take(&mut limiters[limiter], &key, now_ms as u64))
    });
    wait.unwrap_or(f64::INFINITY)
}

/// The time is an argument here, so no limiter can be said to have ignored the clock for another.
#[unsafe(export_name = "goodput_clockReads")]
extern "C" fn clock_reads() -> u32 {
    1
}
