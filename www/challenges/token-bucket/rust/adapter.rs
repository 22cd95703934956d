//! The crate root around a submission, built to Wasm. The two share a memory, so the host trusts nothing from here.

mod interface;
mod limiter;

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::{Cell, RefCell};
use std::fmt::{self, Write};
use std::ptr::{self, NonNull};

use limiter::TokenBucketLimiter;

thread_local! {
    static LIMITERS: RefCell<Vec<TokenBucketLimiter>> = const { RefCell::new(Vec::new()) };
    static TEXT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static IS_OUT_OF_MEMORY: Cell<bool> = const { Cell::new(false) };
}

/// What the host reads straight from memory, since after a trap there may be no stack to run on.
#[repr(C)]
struct Ledger {
    held_bytes: Cell<usize>,
    /// The host sets it back to 0 after each call.
    printed_bytes: Cell<usize>,
    /// Null until the first print, since a larger memory makes every instance costlier.
    printed: Cell<*mut u8>,
}

/// More than the host keeps, so that it can tell when some is lost.
const PRINTED: Layout = Layout::new::<[u8; 512 * 1024]>();

// SAFETY: the module has one thread.
unsafe impl Sync for Ledger {}

static LEDGER: Ledger =
    Ledger { held_bytes: Cell::new(0), printed_bytes: Cell::new(0), printed: Cell::new(ptr::null_mut()) };

/// Counts what is held. Running out of memory is a bare trap, so it notes that too.
struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        note_block(unsafe { System.alloc(layout) }, 0, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        note_block(unsafe { System.realloc(block, layout, size) }, layout.size(), size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        LEDGER.held_bytes.set(LEDGER.held_bytes.get().wrapping_sub(layout.size()));
        unsafe { System.dealloc(block, layout) }
    }
}

fn note_block(block: *mut u8, old_size: usize, size: usize) -> *mut u8 {
    IS_OUT_OF_MEMORY.set(block.is_null());
    if !block.is_null() {
        LEDGER.held_bytes.set(LEDGER.held_bytes.get().wrapping_sub(old_size).wrapping_add(size));
    }
    block
}

/// What the adapter allocates for itself is not held by the submission.
fn uncounted<T>(work: impl FnOnce() -> T) -> T {
    let held_bytes = LEDGER.held_bytes.get();
    let result = work();
    LEDGER.held_bytes.set(held_bytes);
    result
}

struct Printer;

impl Write for Printer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if LEDGER.printed.get().is_null() {
            // SAFETY: the layout is not empty.
            LEDGER.printed.set(unsafe { System.alloc(PRINTED) });
        }
        let printed = NonNull::new(LEDGER.printed.get()).ok_or(fmt::Error)?;
        let start = LEDGER.printed_bytes.get();
        let bytes = text.len().min(PRINTED.size() - start);
        // SAFETY: the block has room for `bytes` more.
        unsafe { text.as_ptr().copy_to(printed.add(start).as_ptr(), bytes) };
        LEDGER.printed_bytes.set(start + bytes);
        Ok(())
    }
}

// The linker sends `std`'s printing here. Macros that shadowed `println!` would miss `std::println!`, and would make
// `use std::println` ambiguous.

#[unsafe(export_name = concat!("__wrap_", env!("STD_PRINT")))]
fn print(text: fmt::Arguments) {
    let _ = Printer.write_fmt(text);
}

#[unsafe(export_name = concat!("__wrap_", env!("STD_EPRINT")))]
fn eprint(text: fmt::Arguments) {
    print(text);
}

#[unsafe(export_name = "goodput_start")]
extern "C" fn start() -> *const Ledger {
    uncounted(interface::record_panics);
    &LEDGER
}

/// Where the host is to write the text argument of its next call.
#[unsafe(export_name = "goodput_text")]
extern "C" fn text(bytes: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        uncounted(|| text.resize(bytes, 0));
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
    let limiter = interface::create(capacity, refill_per_second);
    uncounted(|| LIMITERS.with_borrow_mut(|limiters| limiters.push(limiter)));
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
