import type { Strings } from "../strings.ts";

/** One instant of a run, and the ways in which a picture may answer the learner. Times are in seconds. */
export interface Stage<Picture> {
  picture: Picture;
  now: number;
  end: number;
  strings: Strings;
  set: (control: string, value: number) => void;
  /** Acts at the given second, or now. */
  act: (action: string, at?: number) => void;
}

/** The default export of each file in `views/`. */
export interface View<Picture> {
  styles: string;
  picture(stage: Stage<Picture>): unknown;
}

const views = import.meta.glob<View<unknown>>("./views/*.ts", { import: "default" });

export async function loadView(name: string): Promise<View<unknown>> {
  const load = views[`./views/${name}.ts`];
  if (!load) throw new Error(`No lab is named "${name}"`);
  return load();
}
