/** The `detail` of a `goodput-result` event. Others' pages rely on it: see `docs/embedding.md`. */
type Result = { name: string } & (
  | { kind: "lab"; link: string | undefined }
  | { kind: "question"; right: boolean }
  | { kind: "challenge"; right: boolean; score: number; maxScore: number; mistakes: string[] }
);

export function announce(source: Element, result: Result): void {
  const detail = { version: 1, ...structuredClone(result) };
  source.dispatchEvent(new CustomEvent("goodput-result", { detail, bubbles: true, composed: true }));
}
