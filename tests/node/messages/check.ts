// Formats each message of some Rust files with the catalogue that will show it.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { RustFile } from "./rust.ts";

export interface Found {
  id: string;
  variables: string[];
  /** False for a literal that only looks like an id, and may be a name of some other kind. */
  isFollowed: boolean;
}

export function scan(source: string) {
  const { suspects, constructors, laterVariables } = new RustFile(source);
  return { suspects, constructors, laterVariables };
}

type Scanned = ReturnType<typeof scan>;

/** An id that cannot be followed to `Message::new` has the variables of any message in `folder` that it might become. */
export function messagesOf(file: Scanned, folder: Scanned[] = [file]): Found[] {
  const followed = file.constructors.flatMap(({ ids, variables, isHandedOn }) => {
    const later = (isHandedOn ? folder : [file]).flatMap(({ laterVariables }) => laterVariables);
    return ids.map((id) => ({ id, variables: [...variables, ...later], isFollowed: true }));
  });
  const variables = folder.flatMap(({ constructors, laterVariables }) => [
    ...constructors.flatMap(({ isLiteral, variables }) => (isLiteral ? [] : variables)),
    ...laterVariables,
  ]);
  const others = file.suspects.filter((suspect) => !followed.some(({ id }) => id === suspect));
  return [...followed, ...others.map((id) => ({ id, variables, isFollowed: false }))];
}

/** The page makes an id of one of these and a name from the engine. */
const PREFIXES = ["", "mistake-", "note-", "requirement-"];

/** What goes wrong in formatting the messages. `catalogue` is the text of its parts. */
export function faultsOf(messages: Found[], language: string, catalogue: string): string[] {
  const bundle = new FluentBundle(language);
  bundle.addResource(new FluentResource(catalogue), { allowOverrides: true });
  const faults = messages.flatMap(({ id, variables, isFollowed }) => {
    if (isFollowed) return format(bundle, id, variables);
    const whole = PREFIXES.map((prefix) => prefix + id).find((whole) => bundle.hasMessage(whole));
    const isBranch = catalogue.includes(`[${id}]`);
    return !whole && isBranch ? [] : format(bundle, whole ?? id, variables);
  });
  return [...new Set(faults)];
}

function format(bundle: FluentBundle, id: string, variables: string[]): string[] {
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) return [`no message ${id}`];
  const errors: Error[] = [];
  bundle.formatPattern(pattern, Object.fromEntries(variables.map((name) => [name, 1])), errors);
  // Formatting takes one branch of a selection, and the others need their variables too.
  const needed = [...JSON.stringify(pattern).matchAll(/"type":"var","name":"([^"]+)"/g)].map(
    ([, name = ""]) => name,
  );
  const unknown = needed
    .filter((name) => !variables.includes(name))
    .map((name) => `Unknown variable: $${name}`);
  return [...errors.map(({ message }) => message), ...unknown].map((fault) => `${id}: ${fault}`);
}
