import { recall, remember } from "../base/tab-memory.ts";
import { spotBeingRead } from "./spot.ts";
import { handed, viewed, type Handed } from "./visit.ts";

const labs = [...document.querySelectorAll("goodput-lab")];
const keyOf = (lab: Element) => `lab=${lab.getAttribute("name") ?? ""}` as const;

/** The switch's links carry the state in their address, so it survives with storage denied, or in a new tab. */
export function offerLanguages(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    for (const event of ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(event, () => {
        carryState(link);
      });
    }
  }
  for (const lab of labs) {
    const played = handed("played").find((link) => link.startsWith(`${keyOf(lab)}&`));
    if (played) remember(keyOf(lab), played);
  }
}

function carryState(link: HTMLAnchorElement): void {
  const query = new URLSearchParams(location.search);
  const hand = (name: Handed, value?: string) => {
    if (value) query.append(name, value);
  };
  for (const name of ["path", "depth", "whole"] as const) hand(name, viewed(name));
  const isStandalone = document.body.matches(".standalone");
  if (!isStandalone) {
    const { anchor, point } = spotBeingRead();
    hand("passage", anchor);
    hand("read", point);
    for (const lab of labs) hand("played", recall(keyOf(lab)));
  }
  link.search = String(query);
  link.hash = isStandalone ? location.hash : "";
}
