//! What `goodput grade` builds around a submission, as Wasm. The two share a memory, so nothing from here is trusted.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::fmt::{self, Write};
use std::ptr::{self, NonNull};

use crate::adapter::Adapter;
use crate::harness::{self, Answer, Arguments};

thread_local! {
    // No `RefCell`, which a call that is abandoned would leave borrowed.
    static ADAPTER: Cell<*mut Adapter> = const { Cell::new(ptr::null_mut()) };
    static TEXT: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
    static ANSWER: Cell<String> = const { Cell::new(String::new()) };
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
    /// 0 if the call's answer is the number that it returns. The host sets it back.
    answer_kind: Cell<usize>,
    answer_bytes: Cell<usize>,
    answer: Cell<*const u8>,
}

/// `submission.ts` has these too.
const ANSWER_IS_NUMBER: usize = 1;
const ANSWER_IS_TEXT: usize = 2;
const ANSWER_IS_BROKEN: usize = 3;

/// More than the host keeps, so that it can tell when some is lost.
const PRINTED: Layout = Layout::new::<[u8; 512 * 1024]>();

// SAFETY: the module has one thread.
unsafe impl Sync for Ledger {}

static LEDGER: Ledger = Ledger {
    held_bytes: Cell::new(0),
    printed_bytes: Cell::new(0),
    printed: Cell::new(ptr::null_mut()),
    answer_kind: Cell::new(0),
    answer_bytes: Cell::new(0),
    answer: Cell::new(ptr::null()),
};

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
    uncounted(|| {
        harness::record_panics();
        ADAPTER.set(Box::into_raw(Box::default()));
    });
    &LEDGER
}

/// Where the host is to write the method of its next call, and then its text argument.
#[unsafe(export_name = "goodput_text")]
extern "C" fn text(bytes: usize) -> *mut u8 {
    let mut text = TEXT.take();
    uncounted(|| text.resize(bytes, 0));
    let address = text.as_mut_ptr();
    TEXT.set(text);
    address
}

#[unsafe(export_name = "goodput_outOfMemory")]
extern "C" fn is_out_of_memory() -> bool {
    IS_OUT_OF_MEMORY.get()
}

/// A byte of the panic's message, or -1 past its end.
#[unsafe(export_name = "goodput_panicByte")]
extern "C" fn panic_byte(index: usize) -> i32 {
    let panic = harness::PANIC.lock().unwrap();
    panic.as_ref().and_then(|(message, _)| message.as_bytes().get(index)).map_or(-1, |&byte| byte.into())
}

/// -1 if there was no panic, and 0 if its line is not known.
#[unsafe(export_name = "goodput_panicLine")]
extern "C" fn panic_line() -> i32 {
    harness::PANIC.lock().unwrap().as_ref().map_or(-1, |(_, line)| line.unwrap_or(0) as i32)
}

#[unsafe(export_name = "goodput_call")]
extern "C" fn call(method_bytes: usize, a: f64, b: f64, c: f64, d: f64, e: f64) -> f64 {
    let written = TEXT.take();
    // SAFETY: the host writes UTF-8.
    let (method, text) = unsafe { str::from_utf8_unchecked(&written) }.split_at(method_bytes);
    // SAFETY: `start` has made it, and calls do not overlap.
    let answer = unsafe { &mut *ADAPTER.get() }.call(method, Arguments { numbers: [a, b, c, d, e], text });
    TEXT.set(written);
    if let Answer::Number(number) = answer {
        return number;
    }
    publish(answer);
    0.0
}

/// Ends the call that is under way, with this answer. Wasm cannot unwind, so it traps, and the host carries on.
pub fn abandon(answer: Answer) -> ! {
    publish(answer);
    std::arch::wasm32::unreachable()
}

pub fn note_event(text: &str) {
    print(format_args!("\u{1}{text}\n"));
}

fn publish(answer: Answer) {
    let (kind, text) = match answer {
        Answer::Number(number) => (ANSWER_IS_NUMBER, number.to_string()),
        Answer::Text(text) => (ANSWER_IS_TEXT, text),
        Answer::Broken(kind) => (ANSWER_IS_BROKEN, kind.to_owned()),
    };
    LEDGER.answer_kind.set(kind);
    LEDGER.answer_bytes.set(text.len());
    LEDGER.answer.set(text.as_ptr());
    ANSWER.set(text);
}
