// The first script of each page of a SCORM package. It is a plain script, so it can import nothing.

// Outside the launcher's frame, a page would keep its work where every user of the browser can see it.
if (location.protocol !== "file:") {
  const lent = frameElement && parent.goodputStorage;
  if (lent) window.goodputStorage = lent;
  else {
    const launcher = new URL("../launch.html", (document.currentScript as HTMLScriptElement).src);
    launcher.hash = new URLSearchParams({ from: location.href }).toString();
    stop();
    location.replace(launcher);
  }
}
