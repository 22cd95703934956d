// An M/M/1 queue with timeouts in plain JavaScript: one object for each event, in a binary heap.
// A timeout stays in the heap until it is due, and is then ignored if its request has ended.

import { PER_SECOND, SERVICE_MS } from "../lib/mm1.js";

const [ARRIVAL, DEPARTURE, TIMEOUT] = [0, 1, 2];

/** @typedef {{ arrived: number, ended: boolean }} Request */
/** @typedef {{ at: number, kind: number, request: Request }} Event */

/** @type {(heap: Event[], event: Event) => void} */
function push(heap, event) {
  let hole = heap.length;
  while (hole > 0) {
    const parent = /** @type {Event} */ (heap[(hole - 1) >> 1]);
    if (parent.at <= event.at) break;
    heap[hole] = parent;
    hole = (hole - 1) >> 1;
  }
  heap[hole] = event;
}

/** @param {Event[]} heap Not empty. */
function pop(heap) {
  const first = /** @type {Event} */ (heap[0]);
  const last = /** @type {Event} */ (heap.pop());
  let hole = 0;
  for (let child = 1; child < heap.length; child = 2 * hole + 1) {
    let earliest = /** @type {Event} */ (heap[child]);
    const right = child + 1 < heap.length ? /** @type {Event} */ (heap[child + 1]) : earliest;
    if (right.at < earliest.at) {
      earliest = right;
      child++;
    }
    if (last.at <= earliest.at) break;
    heap[hole] = earliest;
    hole = child;
  }
  if (heap.length > 0) heap[hole] = last;
  return first;
}

/** @param {number} mean */
const exponential = (mean) => -mean * Math.log(1 - Math.random());

/**
 * @param {number} seconds
 * @param {number} timeoutMs
 */
export function heapLoop(seconds, timeoutMs) {
  /** @type {Event[]} */
  const heap = [];
  /** @type {Request[]} */
  const inside = [];
  const byMillisecond = new Uint32Array(timeoutMs + 1);
  let [count, sum] = [0, 0];
  /** @param {number} now */
  const scheduleArrival = (now) => {
    const at = now + exponential(1000 / PER_SECOND);
    push(heap, { at, kind: ARRIVAL, request: { arrived: at, ended: false } });
  };
  /** @param {number} now */
  const serveNext = (now) => {
    const request = inside[0];
    if (request) push(heap, { at: now + exponential(SERVICE_MS), kind: DEPARTURE, request });
  };

  scheduleArrival(0);
  for (let event = pop(heap); event.at < seconds * 1000; event = pop(heap)) {
    const { at: now, kind, request } = event;
    if (kind === ARRIVAL) {
      scheduleArrival(now);
      push(heap, { at: now + timeoutMs, kind: TIMEOUT, request });
      if (inside.push(request) === 1) serveNext(now);
      continue;
    }
    if (kind === DEPARTURE) {
      inside.shift();
      serveNext(now);
      if (!request.ended) {
        const bin = Math.floor(now - request.arrived);
        byMillisecond[bin] = (byMillisecond[bin] ?? 0) + 1;
        count++;
        sum += now - request.arrived;
      }
    }
    request.ended = true;
  }
  return { count, meanMs: sum / count, byMillisecond };
}
