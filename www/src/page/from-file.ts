// A browser runs no module in a page that is opened as a file. This one plain script, which can import
// nothing, makes such a page read as it does without JavaScript.

if (location.protocol === "file:") {
  document.documentElement.dataset["depth"] = "complex";
  for (const part of document.querySelectorAll("noscript")) part.outerHTML = part.textContent;
  const useless = ".needs-script, .depth-label, .depth-switch, #paths, .print";
  for (const part of document.querySelectorAll(useless)) part.remove();
  document.querySelector(".from-file")?.removeAttribute("hidden");
}
