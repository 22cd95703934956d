import type { Strings } from "../base/strings.ts";
import type { Guess, OwnGuess } from "./guess.ts";

/** One instant of a run, and the ways in which a picture may answer the learner. Times are in seconds. */
export interface Stage<Picture> {
  /** Of the whole run. It stays the same object until the run changes. */
  picture: Picture;
  now: number;
  end: number;
  /** Simulated seconds in a real one, at normal speed. */
  pace: number;
  /** The request whose story is open. */
  followed?: number;
  strings: Strings;
  /** A new object each time that the learner is asked. */
  guess: Guess;
  set: (control: string, value: number) => void;
  /** Acts at the given second, or now. */
  act: (action: string, at?: number) => void;
}

/** The default export of each file in `views/`. */
export interface View<Picture> {
  styles: string;
  picture(stage: Stage<Picture>): unknown;
  /** For a lab that is played as a game: above the guess, above the controls, and under the explanation. */
  briefing?(stage: Stage<Picture>): unknown;
  score?(stage: Stage<Picture>): unknown;
  debrief?(stage: Stage<Picture>): unknown;
  guess?(stage: Stage<Picture>): OwnGuess;
}

/** A lab that has an interface of its own, in place of the frame's guess, transport and controls. */
export interface StandaloneView {
  styles: string;
  standalone(strings: Strings): unknown;
}

const views = import.meta.glob<View<unknown> | StandaloneView>("./views/*.ts", { import: "default" });

export async function loadView(name: string): Promise<View<unknown> | StandaloneView> {
  const load = views[`./views/${name}.ts`];
  if (!load) throw new Error(`No lab is named "${name}"`);
  return load();
}
