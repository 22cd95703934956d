import type { Strings } from "../../base/strings.ts";

type Reason =
  | { kind: "in-the-way"; paths: string[] }
  | { kind: "not-ours"; edited: string[]; added: string[] }
  | { kind: "newer-export" | "read-only" };

/** Why an export leaves its target as it is. */
export class Refusal extends Error {
  constructor(private readonly reason: Reason) {
    super(reason.kind);
  }

  inWords(path: string, strings: Strings): string {
    const { reason } = this;
    const naming = (id: string, names: string[]) =>
      names.length ? [strings.text(id, { files: names.join(", "), count: names.length })] : [];
    switch (reason.kind) {
      case "in-the-way":
        return naming("cli-exists", reason.paths).join("");
      case "not-ours":
        return [
          strings.text("cli-not-ours", { path }),
          ...naming("cli-edited", reason.edited),
          ...naming("cli-added", reason.added),
          strings.text("cli-not-ours-advice"),
        ].join(" ");
      default:
        return strings.text(`cli-${reason.kind}`, { path });
    }
  }
}
