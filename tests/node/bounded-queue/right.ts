/** Sound queues, each built in a different way. */
export const RIGHT: Record<string, string> = {
  "expires eagerly, by deadline, and refuses on the dot": `
    export class BoundedQueue {
      work = []; checks = [];
      constructor(o) { this.o = o; }
      no(job) { this.o.refuse(job, { status: 503, headers: { "retry-after": Math.ceil(this.o.retryAfterMs / 1e3) } }); }
      sweep() { while (this.work.length && this.work[0].startBy <= this.o.now()) this.no(this.work.shift().job); }
      offer(job) {
        this.sweep();
        if (job.kind === "health") this.checks.push(job);
        else if (this.work.length < this.o.capacity) this.work.push({ job, startBy: this.o.now() + this.o.timeoutMs - this.o.serviceMs });
        else this.no(job);
      }
      next() { this.sweep(); return this.checks.shift() ?? this.work.shift()?.job; }
    }`,
  "one list, with checks put at its front and expiring too": `
    export class BoundedQueue {
      list = [];
      constructor(o) { this.o = o; }
      no(job) { this.o.refuse(job, { status: 503, headers: { "Retry-After": "" + Math.floor((this.o.retryAfterMs + 999) / 1000) } }); }
      offer(job) {
        const entry = { ...job, at: this.o.now() };
        if (job.kind === "health") return this.list.unshift(entry);
        if (this.list.filter((e) => e.kind === "work").length === this.o.capacity) return this.no(job);
        this.list.push(entry);
      }
      next() {
        const entry = this.list.shift();
        if (!entry) return null;
        if (this.o.now() - entry.at <= this.o.timeoutMs - this.o.serviceMs) return entry;
        this.no(entry);
        return this.next();
      }
    }`,
  "a ring that makes room only when full": `
    export class BoundedQueue {
      #head = 0; #size = 0; #checks = []; #ring; #o;
      constructor(o) { this.#o = o; this.#ring = new Array(o.capacity); }
      #no(job) { this.#o.refuse(job, { status: 503, headers: { "RETRY-AFTER": Math.ceil(this.#o.retryAfterMs / 1000).toFixed(0), Connection: "close" } }); }
      #stale() { return this.#size > 0 && this.#o.now() + this.#o.serviceMs > this.#ring[this.#head][1]; }
      #take() { const [job] = this.#ring[this.#head]; this.#head = (this.#head + 1) % this.#ring.length; this.#size--; return job; }
      offer(job) {
        if (job.kind !== "work") { this.#checks.push(job); return true; }
        if (this.#size === this.#ring.length) {
          if (!this.#stale()) { this.#no(job); return false; }
          this.#no(this.#take());
        }
        this.#ring[(this.#head + this.#size++) % this.#ring.length] = [job, this.#o.now() + this.#o.timeoutMs];
        return true;
      }
      next() {
        if (this.#checks.length) return this.#checks.pop();
        while (this.#stale()) this.#no(this.#take());
        return this.#size ? this.#take() : undefined;
      }
    }`,
  "a map in a closure, which skips expired work until the worker is idle": `
    export function BoundedQueue({ capacity, timeoutMs, serviceMs, retryAfterMs, now, refuse }) {
      const work = new Map(), checks = new Set();
      const response = { status: 503, headers: { "Retry-After": String(Math.ceil(retryAfterMs / 1000)) } };
      this.offer = (job) => job.kind === "health" ? checks.add(job) : work.size < capacity ? work.set(job, now()) : refuse(job, response);
      this.next = () => {
        for (const check of checks) { checks.delete(check); return check; }
        for (const [job, since] of work) if (timeoutMs - (now() - since) >= serviceMs) { work.delete(job); return job; }
        for (const job of work.keys()) refuse(job, response);
        work.clear();
      };
    }`,
};
