// How a case's settings are stored: as the lab's link, under an id that ends in the case's name.

import { LabPlayer } from "#lesson";
import { isMessage, type Strings } from "../../../base/strings.ts";
import { showValue } from "../../controls.ts";

export const caseOf = (link: string) => new URLSearchParams(link).get("case") ?? "";
export const draftOf = (link: string) => `lab/incident/v1/${caseOf(link)}` as const;

/** Nothing, if the engine cannot read the link. */
function withPlayer<Result>(link: string, use: (player: LabPlayer) => Result): Result | undefined {
  let player: LabPlayer | undefined;
  try {
    player = new LabPlayer("incident", link, () => undefined);
    return use(player);
  } catch (error) {
    if (!isMessage(error)) throw error;
    return undefined;
  } finally {
    player?.free();
  }
}

/** A stored text as the engine would write it, if it is a link. */
export const readLink = (text: string | undefined) =>
  text ? withPlayer(text, (player) => player.link()) : undefined;

/** The settings in words, one to a line. */
export function describeSettings(link: string, strings: Strings): string {
  const lines = withPlayer(link, (player) => {
    const { values } = player.frame();
    return player.controls().map((control, index) => {
      const value = showValue(control, values[index] ?? 0, strings);
      return `${strings.text(`control-${control.id}`)}: ${value}`;
    });
  });
  return lines?.join("\n") ?? link;
}
