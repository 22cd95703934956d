// The pauses in a learner's work, at which it can be made safe without getting in their way.

type Safekeeping = typeof import("./safekeeping.ts");

export function keepWorkSafe(lesson: HTMLElement | null): void {
  // In a frame, the page is in an LMS or in someone else's page.
  if (top !== self) return;
  const then = (step: keyof Safekeeping) => {
    // If it cannot be fetched, there will be another pause.
    import("./safekeeping.ts").then((safekeeping) => safekeeping[step]()).catch(() => undefined);
  };

  document.addEventListener("goodput-result", (event) => {
    const { kind, right } = (event as CustomEvent<{ kind: string; right?: boolean }>).detail;
    if (kind !== "lab") then(kind === "challenge" && right ? "offerExport" : "askToPersist");
  });
  const ends = new IntersectionObserver((entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) then("offerExport");
  });
  for (const end of document.querySelectorAll(".onward")) ends.observe(end);
  if (!lesson) then(document.body.matches(".course:not(.standalone)") ? "offerExport" : "askToPersist");
}
