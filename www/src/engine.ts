import init from "#lesson";

let loading: Promise<unknown> | undefined;

/** Resolves once the exports of `#lesson` can be called. */
export async function loadEngine(): Promise<void> {
  await (loading ??= init());
}
