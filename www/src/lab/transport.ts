import { html } from "lit";
import { live } from "lit/directives/live.js";
import type { Strings } from "../base/strings.ts";
import { numberIn } from "./controls.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SCRUBBER_STEPS = 600;
const ICONS = {
  play: "M5 2.5v13L16 9z",
  pause: "M4 3h3.5v12H4zM10.5 3H14v12h-3.5z",
  replay: "M9 3V0L4.5 4 9 8V5a4.5 4.5 0 1 1-4.5 4.5h-2A6.5 6.5 0 1 0 9 3z",
  step: "M3 3.5v11L11.5 9zM12.5 3.5H15v11h-2.5z",
};

export interface Transport {
  now: number;
  end: number;
  playing: boolean;
  toggle: () => void;
  step: () => void;
  seek: (seconds: number) => void;
  setSpeed: (speed: number) => void;
}

export function renderTransport(
  { now, end, playing, toggle, step, seek, setSpeed }: Transport,
  strings: Strings,
) {
  const button = (name: keyof typeof ICONS, press: () => void) => {
    const label = strings.text(`transport-${name}`);
    return html`<button class="quiet icon" aria-label=${label} title=${label} @click=${press}>
      <svg viewBox="0 0 18 18" aria-hidden="true"><path d=${ICONS[name]} /></svg>
    </button>`;
  };
  const time = strings.duration(now * 1000);
  const scrub = (event: Event) => {
    // The end may still move, if a newer run is on its way.
    seek(numberIn(event) === SCRUBBER_STEPS ? Infinity : (numberIn(event) / SCRUBBER_STEPS) * end);
  };
  const changeSpeed = (event: Event) => {
    setSpeed(numberIn(event));
  };
  const speedOption = (speed: number) =>
    html`<option value=${speed} ?selected=${speed === 1}>${strings.number(speed)}×</option>`;
  return html`<div class="transport">
    ${button(playing ? "pause" : now < end ? "play" : "replay", toggle)} ${button("step", step)}
    <input
      type="range"
      max=${SCRUBBER_STEPS}
      aria-label=${strings.text("transport-time")}
      aria-valuetext=${time}
      .value=${live(String(Math.round((now / end) * SCRUBBER_STEPS)))}
      @input=${scrub}
    />
    <span class="time" aria-hidden="true">${time}</span>
    <select class="quiet" aria-label=${strings.text("transport-speed")} @change=${changeSpeed}>
      ${SPEEDS.map(speedOption)}
    </select>
  </div>`;
}
