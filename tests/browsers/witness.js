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
  addEventListener("error", ({ message, target }) => note(message ?? target.outerHTML), true);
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
