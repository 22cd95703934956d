import { FUEL } from "../../meter.ts";
import { PYTHON_LIMITS } from "./limits.ts";
import { startPart, type Runtime } from "./runtime.ts";
import { sealedSystem } from "./system.ts";

/** The address of a Python object. 0 stands for an exception. */
export type Pointer = number;

/** The part of CPython's C interface, and of its C library, that is called from here. */
interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: { value: number };
  [FUEL]: { value: number };
  malloc(bytes: number): number;
  free(block: number): void;
  PyGILState_Ensure(): number;
  Py_CompileString(source: number, file: number, start: number): Pointer;
  PyImport_ExecCodeModule(name: number, code: Pointer): Pointer;
  PyObject_GetAttr(owner: Pointer, name: Pointer): Pointer;
  PyObject_Vectorcall(callable: Pointer, args: number, count: number, keywords: 0): Pointer;
  PyLong_FromDouble(value: number): Pointer;
  PyFloat_FromDouble(value: number): Pointer;
  PyFloat_AsDouble(value: Pointer): number;
  PyNumber_Check(value: Pointer): number;
  PyUnicode_FromStringAndSize(text: number, bytes: number): Pointer;
  PyUnicode_AsUTF8AndSize(text: Pointer, bytes: number): number;
  PyByteArray_AsString(array: Pointer): number;
  PyErr_GetRaisedException(): Pointer;
  Py_DecRef(value: Pointer): void;
}

const HEAP_BYTES = PYTHON_LIMITS.heapMebibytes * 2 ** 20;
/** The allocator's record of a free block stands just before it. */
const BLOCK_HEADER_BYTES = 64;
const MOST_ARGUMENTS = 8;
/** `Py_file_input`. */
const WHOLE_FILE = 257;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A Python exception that nothing caught. */
export class Raised extends Error {
  constructor(readonly exception: Pointer) {
    super("Python raised an exception");
  }
}

/** A CPython that can reach nothing outside itself, and can be put back as it was. */
export class Interpreter {
  readonly c: Exports;
  /** A memory that grows lets go of its old buffer, and leaves these views empty. */
  private bytes = new Uint8Array();
  private words = new Uint32Array();
  private readonly claimed: Uint8Array;
  /** The stack grows down from here, and everything else lies above. */
  private readonly stackBase: number;
  private readonly scratch: number;

  constructor(runtime: Runtime) {
    const parts: WebAssembly.Exports[] = [];
    const system = sealedSystem(() => this.c.memory);
    for (const part of runtime) parts.push(startPart(part, parts, system));
    // The first part passes calls on to the others under the same names, so theirs come last.
    this.c = Object.assign({}, ...parts) as Exports;
    this.stackBase = this.c.__stack_pointer.value;
    this.c.PyGILState_Ensure();
    this.scratch = this.c.malloc(MOST_ARGUMENTS * 4);
    // The whole heap is claimed now. So the memory need never grow, which a state that is put back would not know of.
    this.c.free(this.c.malloc(HEAP_BYTES));
    this.claimed = this.memory();
  }

  /** Whether something has needed more than the heap, even if it caught the error. */
  get hasGrown(): boolean {
    return this.claimed.length === 0;
  }

  memory(): Uint8Array {
    if (this.bytes.length === 0) {
      this.bytes = new Uint8Array(this.c.memory.buffer);
      this.words = new Uint32Array(this.c.memory.buffer);
    }
    return this.bytes;
  }

  wordAt(address: number): number {
    this.memory();
    return this.words[address / 4] ?? 0;
  }

  setWord(address: number, value: number): void {
    this.memory();
    this.words[address / 4] = value;
  }

  /** The memory in use, which ends where a block starts that is too large for any gap. It is a view, not a copy. */
  state(): Uint8Array {
    const block = this.c.malloc(HEAP_BYTES / 2);
    this.c.free(block);
    return this.memory().subarray(this.stackBase, block ? block + BLOCK_HEADER_BYTES : undefined);
  }

  /** Pointers from before the state was taken are valid afterwards, and no others. */
  restore(state: Uint8Array): void {
    this.memory().set(state, this.stackBase);
    this.c.__stack_pointer.value = this.stackBase;
  }

  /** Runs a source as a module of this name, which others can then import. */
  define(name: string, source: string): Pointer {
    const { c } = this;
    return this.withText(name, (file) => {
      const code = this.withText(source, (text) => c.Py_CompileString(text, file, WHOLE_FILE));
      return this.checked(c.PyImport_ExecCodeModule(file, this.checked(code)));
    });
  }

  attribute(owner: Pointer, name: string): Pointer {
    return this.checked(this.c.PyObject_GetAttr(owner, this.make(name)));
  }

  /** A whole number becomes an `int`. */
  make(value: number | string): Pointer {
    const { c } = this;
    if (typeof value === "string")
      return this.checked(this.withText(value, (text, bytes) => c.PyUnicode_FromStringAndSize(text, bytes)));
    return this.checked(Number.isInteger(value) ? c.PyLong_FromDouble(value) : c.PyFloat_FromDouble(value));
  }

  /** Lets go of the arguments. */
  call(callable: Pointer, args: Pointer[]): Pointer {
    args.forEach((argument, position) => this.setWord(this.scratch + position * 4, argument));
    const result = this.checked(this.c.PyObject_Vectorcall(callable, this.scratch, args.length, 0));
    for (const argument of args) this.c.Py_DecRef(argument);
    return result;
  }

  /** Reads a number or a string, and lets go of it. */
  take(value: Pointer): number | string {
    const { c } = this;
    let read: number | string;
    if (c.PyNumber_Check(value)) read = c.PyFloat_AsDouble(value);
    else
      read = this.textAt(
        this.checked(c.PyUnicode_AsUTF8AndSize(value, this.scratch)),
        this.wordAt(this.scratch),
      );
    c.Py_DecRef(value);
    return read;
  }

  textAt(address: number, bytes: number): string {
    return decoder.decode(this.memory().subarray(address, address + bytes));
  }

  private checked(result: Pointer): Pointer {
    if (!result) throw new Raised(this.c.PyErr_GetRaisedException());
    return result;
  }

  /** Lends the text as UTF-8, with a NUL after it. */
  private withText<Result>(text: string, use: (address: number, bytes: number) => Result): Result {
    const room = text.length * 3 + 1;
    const address = this.c.malloc(room);
    if (!address) throw new Raised(0);
    const block = this.memory().subarray(address, address + room);
    const { written } = encoder.encodeInto(text, block);
    block[written] = 0;
    const result = use(address, written);
    this.c.free(address);
    return result;
  }
}
