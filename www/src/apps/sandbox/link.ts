import type { Message } from "#lesson";
import {
  MOST_BYTES,
  MOST_LINK_CHARACTERS,
  SANDBOX_LINK,
  unpackLink,
  type LinkFault,
} from "../../base/links.ts";
import type { Pair } from "./drafts.ts";

const PROBLEMS: Record<LinkFault, Message> = {
  "too-long": { id: "lab-link-too-long", args: { limit: MOST_LINK_CHARACTERS } },
  "too-large": { id: "sandbox-link-too-large", args: { megabytes: MOST_BYTES / 1e6 } },
  newer: { id: "lab-link-newer", args: {} },
  damaged: { id: "sandbox-link-damaged", args: {} },
};

/** The texts that a link holds, or why it cannot be read. Nothing, if it is not a link to the sandbox. */
export async function readLink(link: string): Promise<Pair | Message | undefined> {
  const read = await unpackLink(SANDBOX_LINK, link);
  return typeof read === "string" ? PROBLEMS[read] : read && [read.a, read.b];
}
