// The first script of every page in this suite. WebKit's driver cannot read the console, so a page keeps its own errors.

/* global addEventListener, console, location, sessionStorage */

{
  // Leaving a page cuts off whatever it was fetching, which is no fault of its own.
  let isLeaving = false;
  addEventListener("beforeunload", () => (isLeaving = true));
  const note = (text) => {
    if (!isLeaving)
      sessionStorage.witnessed = `${sessionStorage.witnessed ?? ""}${location.pathname}: ${text}\0`;
  };
  // Capturing also catches a file that does not load.
  const noteError = ({ message, target }) => {
    // This is no fault: the browser says that it will report a change of size in the next frame.
    if (!message?.startsWith("ResizeObserver loop")) note(message ?? target.outerHTML);
  };
  addEventListener("error", noteError, true);
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) =>
    note(`${event.violatedDirective} ${event.blockedURI}`),
  );
  const { error } = console;
  console.error = (...values) => {
    note(values.join(" "));
    error(...values);
  };
}
