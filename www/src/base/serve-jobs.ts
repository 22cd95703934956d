// The Worker's end of `jobs.ts`. It works a slice at a time, so that a newer job can take the place of an older one.

/** The types that cross between a page and one kind of Worker. */
export type Work = Record<"input" | "result" | "refusal" | "question" | "answer", unknown>;

export type Order<W extends Work> =
  | { kind: "run"; id: number; input: W["input"] }
  | { kind: "stop" }
  | { kind: "ask"; id: number; question: W["question"] };

export type Reply<W extends Work> = { id: number } & (
  | { kind: "progress"; progress: number }
  | { kind: "done"; result: W["result"] }
  | { kind: "refused"; refusal: W["refusal"] }
  | { kind: "answer"; answer: W["answer"] }
);

/** Yields between slices: how far it has come, if it knows. It may throw a refusal. */
type Slices<W extends Work> = Generator<number | undefined, W["result"]>;

interface Handlers<W extends Work> {
  run(input: W["input"]): Slices<W>;
  answer(question: W["question"]): W["answer"];
}

/** Rust throws what it has to say as a plain value. Anything else is a crash, and is thrown again. */
export function refusalIn(thrown: unknown): unknown {
  if (thrown instanceof Error) throw thrown;
  return thrown;
}

/** The body of a Worker. Orders wait until `loaded` has resolved. */
export function serveSliced<W extends Work>(handlers: Handlers<W>, loaded?: Promise<unknown>): void {
  const reply: (message: Reply<W>) => void = postMessage;
  // A message to ourselves waits behind the page's orders, and is not delayed as a timer would be.
  const { port1: nextSlice, port2: turns } = new MessageChannel();
  let current: { id: number; slices: Slices<W> } | undefined;

  turns.onmessage = ({ data: id }: MessageEvent<number>) => {
    if (current?.id !== id) return;
    try {
      const { done, value } = current.slices.next();
      if (done) {
        reply({ kind: "done", id, result: value });
        return;
      }
      if (value !== undefined) reply({ kind: "progress", id, progress: value });
      nextSlice.postMessage(id);
    } catch (thrown) {
      reply({ kind: "refused", id, refusal: refusalIn(thrown) });
    }
  };

  function obey(order: Order<W>): void {
    if (order.kind === "ask") {
      reply({ kind: "answer", id: order.id, answer: handlers.answer(order.question) });
      return;
    }
    // This lets the old job free what it holds.
    current?.slices.return(undefined);
    current = order.kind === "run" ? { id: order.id, slices: handlers.run(order.input) } : undefined;
    if (current) nextSlice.postMessage(current.id);
  }

  onmessage = ({ data }: MessageEvent<Order<W>>) => {
    // A rejected promise would not reach the page, as a reported error does.
    Promise.resolve(loaded)
      .then(() => obey(data))
      .catch(reportError);
  };
}
