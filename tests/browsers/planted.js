// One of each error that `witness.js` must notice.

/* global console, document */

console.error("planted in the console");
void Promise.reject(new Error("planted in a promise"));
document.body.append(Object.assign(document.createElement("img"), { src: "planted.png" }));
document.body.setAttribute("style", "color: red");
throw new Error("planted in a script");
