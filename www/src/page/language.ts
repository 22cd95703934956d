import type { LabElement } from "../lab/element.ts";
import { EYE_LINE, beingRead } from "./place.ts";
import { handed, viewed, type Handed } from "./visit.ts";

const labs = [...document.querySelectorAll<LabElement>("goodput-lab")];

/** The switch's links carry the state in their address, so it survives with storage denied, or in a new tab. */
export function offerLanguages(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    for (const event of ["click", "auxclick", "contextmenu"]) {
      link.addEventListener(event, () => {
        carryState(link);
      });
    }
  }
  resumeLabs();
  resumeReading();
}

function carryState(link: HTMLAnchorElement): void {
  const query = new URLSearchParams(location.search);
  const hand = (name: Handed, value?: string) => {
    if (value) query.append(name, value);
  };
  for (const name of ["path", "depth", "whole"] as const) hand(name, viewed(name));
  const isStandalone = document.body.matches(".standalone");
  const read = isStandalone ? undefined : beingRead(document.body, "main :is(section, [name], dl > div)[id]");
  if (read) {
    const { top, height } = read.getBoundingClientRect();
    hand("read", ((innerHeight * EYE_LINE - top) / height).toFixed(3));
  }
  for (const lab of isStandalone ? [] : labs) {
    const played = lab.hasAttribute("ready") ? lab.flagContext : lab.getAttribute("settings");
    if (typeof played === "string") hand("played", played);
  }
  link.search = String(query);
  link.hash = isStandalone ? location.hash : (read?.id ?? "");
}

function resumeLabs(): void {
  for (const lab of labs) {
    const played = handed("played").find((link) => link.startsWith(`lab=${lab.getAttribute("name") ?? ""}&`));
    if (!played) continue;
    // The lab opens on what was played, and "reset" still leads to the author's settings.
    const authored = lab.getAttribute("settings") ?? "";
    lab.setAttribute("settings", played);
    new MutationObserver(() => {
      lab.setAttribute("settings", authored);
    }).observe(lab, { attributeFilter: ["ready"] });
  }
}

/** Goes as far through the passage as the reader was, and holds there while the elements take their sizes. */
function resumeReading(): void {
  const read = document.getElementById(location.hash.slice(1));
  const [share] = handed("read");
  if (!read || !share) return;
  const holder = new ResizeObserver(() => {
    const { top, height } = read.getBoundingClientRect();
    scrollBy(0, top + height * Number(share) - innerHeight * EYE_LINE);
  });
  // Without its anchor, the browser does not scroll back to the passage's top.
  history.replaceState(history.state, "", location.pathname + location.search);
  holder.observe(document.body);
  for (const event of ["wheel", "pointerdown", "keydown", "hashchange"]) {
    addEventListener(event, () => {
      holder.disconnect();
    });
  }
}
