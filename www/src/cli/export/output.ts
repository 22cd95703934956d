// Writing an export, and telling the user what became of it.

import type { Strings } from "../../base/strings.ts";
import type { Refuse } from "../arguments.ts";
import { explainWrite } from "../files.ts";
import { print } from "../terminal.ts";
import { addFiles, replaceSite } from "./folder.ts";
import type { Files } from "./list.ts";
import { Refusal } from "./refusal.ts";
import { replaceZip } from "./zip.ts";

export type { Files };

export const writeFolder = (path: string, files: Files, strings: Strings, refuse: Refuse) =>
  tell(path, replaceSite(path, files), strings, refuse);

export const writeZip = (path: string, files: Files, strings: Strings, refuse: Refuse) =>
  tell(path, replaceZip(path, files), strings, refuse);

export const writeStarter = (path: string, files: Files, main: string, strings: Strings, refuse: Refuse) =>
  tell(path, addFiles(path, files, main), strings, refuse);

/** `writing` gives the path of what it set aside. */
async function tell(path: string, writing: Promise<string | undefined>, strings: Strings, refuse: Refuse) {
  const kept = await writing.catch((error: unknown) =>
    refuse(error instanceof Refusal ? error.inWords(path, strings) : explainWrite(path, error, strings)),
  );
  if (kept) print([strings.text("cli-set-aside", { path: kept })]);
}
