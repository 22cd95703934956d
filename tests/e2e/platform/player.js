// An LMS's player page. It reads the learner's record once, as it loads, and then works from its own copy.
/* global URLSearchParams, XMLHttpRequest, addEventListener, crypto, document, fetch, location, navigator, window */

import { Scorm12API } from "./scorm12.js";

const query = new URLSearchParams(location.search);
const record = await (await fetch(`record?${query}`, { cache: "no-store" })).json();

const tab = crypto.randomUUID();
let isClosing = false;
for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => (isClosing = true));
window.requests = 0;

/** As Moodle's `request.js` does: it waits for the answer, unless the page is closing, when it assumes success. */
function post(values, isFinish) {
  const body = JSON.stringify({ tab, number: window.requests++, values, isFinish });
  if (isClosing) return String(navigator.sendBeacon(`commit?${query}`, body));
  const request = new XMLHttpRequest();
  request.open("POST", `commit?${query}`, false);
  try {
    request.send(body);
    return request.responseText;
  } catch (error) {
    // The browser refuses to wait while the launcher alone is closing. The server only hears of the loss.
    navigator.sendBeacon(`commit?${query}`, JSON.stringify({ ...JSON.parse(body), values: {} }));
    throw error;
  }
}

const STATUS = "cmi.core.lesson_status";
const RAW = "cmi.core.score.raw";
const MASTERY = "cmi.student_data.mastery_score";
const WRITTEN = {
  "cmi.suspend_data": /^.{0,4096}$/,
  "cmi.core.lesson_location": /^.{0,255}$/,
  [STATUS]: /^(passed|completed|failed|incomplete|browsed)$/,
  [RAW]: /^(100|\d\d?(\.\d+)?)$/,
  "cmi.core.score.min": /^(100|\d\d?(\.\d+)?)$/,
  "cmi.core.score.max": /^(100|\d\d?(\.\d+)?)$/,
  "cmi.core.exit": /^(suspend|)$/,
};

/** Behaves as Moodle's `scorm_12.js`: it sends only what changed, and marks that as sent before the request. */
function moodle() {
  const sent = { ...Object.fromEntries(Object.keys(WRITTEN).map((name) => [name, ""])), ...record };
  let values;
  let isOpen = false;
  const send = (isFinish) => {
    const names = Object.keys(WRITTEN).filter((name) => values[name] !== sent[name]);
    const changed = Object.fromEntries(names.map((name) => [name, values[name]]));
    Object.assign(sent, changed);
    return post(changed, isFinish);
  };
  return {
    LMSInitialize() {
      values = { ...sent, [STATUS]: sent[STATUS] || "not attempted" };
      const wasOpen = isOpen;
      isOpen = true;
      return String(!wasOpen);
    },
    LMSGetValue: (name) => (isOpen ? (values[name] ?? "") : ""),
    LMSSetValue(name, value) {
      if (!isOpen || WRITTEN[name]?.test(value) === false) return "false";
      values[name] = name.includes(".score.") ? Number(value) : value;
      return "true";
    },
    LMSCommit: () => (isOpen ? send(false) : "false"),
    LMSFinish() {
      if (!isOpen) return "false";
      isOpen = false;
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      if (values[MASTERY] && values[RAW] !== "")
        values[STATUS] = Number(values[RAW]) >= Number(values[MASTERY]) ? "passed" : "failed";
      return send(true);
    },
  };
}

/** scorm-again, saving all that it holds at each commit. As the standard says, nothing works after `LMSFinish`. */
function wholeState() {
  const api = new Scorm12API({ logLevel: 5 });
  // An LMS need not tell the pass mark.
  api.loadFromFlattenedJSON({ ...record, [MASTERY]: "" });
  const send = (isFinish) => {
    const state = api.renderCMIToJSONObject();
    const at = (name) => name.split(".").reduce((parent, part) => parent[part], state);
    return post(Object.fromEntries(Object.keys(WRITTEN).map((name) => [name, at(name)])), isFinish);
  };
  return {
    LMSInitialize: () => api.LMSInitialize(""),
    LMSGetValue: (name) => (api.isInitialized() ? api.LMSGetValue(name) : ""),
    LMSSetValue: (name, value) => (api.isInitialized() ? api.LMSSetValue(name, value) : "false"),
    LMSCommit: () => (api.isInitialized() ? send(false) : "false"),
    LMSFinish: () => (api.isInitialized() && api.LMSFinish("") === "true" ? send(true) : "false"),
  };
}

window.API = query.get("kind") === "Moodle" ? moodle() : wholeState();
window.launcher = `${query.get("package")}/launch.html`;
window.launch = () =>
  document.body.append(Object.assign(document.createElement("iframe"), { src: window.launcher }));
if (!query.has("waits")) window.launch();
