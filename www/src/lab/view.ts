import type { Moment } from "../draw/moment.ts";
import type { Guess, OwnGuess } from "./guess.ts";

/** One instant of a run, and the ways in which a picture may answer the learner. */
export interface Stage<Picture> extends Moment<Picture> {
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

export type AppElement = HTMLElement & { flagContext: Promise<string> };

/** An application, which `<goodput-lab>` shows in place of a lab. */
export interface App {
  styles: string;
  open(language: string): Promise<AppElement>;
}

/** Modules that `<goodput-lab>` shows, by name. */
export type Shown = Record<string, () => Promise<{ default: View<unknown> | App }>>;

const views = import.meta.glob<{ default: View<unknown> }>("./views/*.ts");

export async function loadView(name: string, guests: Shown): Promise<View<unknown> | App> {
  const load = Object.hasOwn(guests, name) ? guests[name] : views[`./views/${name}.ts`];
  if (!load) throw new Error(`No lab is named "${name}"`);
  return (await load()).default;
}
