// quickjs-wasi cannot read an exception without `Symbol.dispose`, which Safari before 27.3 and Firefox before 141
// lack. Import this before it, since its classes take the symbol as they are defined.

(Symbol as { dispose?: symbol }).dispose ??= Symbol.for("Symbol.dispose");
