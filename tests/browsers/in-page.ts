// Functions that are sent to the browser as text, so each stands alone.

/** Every match of a selector. Each ` >>> ` in it goes on within shadow roots, however deep. */
export function findAll(selector: string): Element[] {
  const rootsIn = (element: Element): ShadowRoot[] =>
    element.shadowRoot
      ? [element.shadowRoot, ...[...element.shadowRoot.querySelectorAll("*")].flatMap(rootsIn)]
      : [];
  const [outer, ...inner] = selector.split(" >>> ");
  return inner.reduce(
    (hosts, part) => hosts.flatMap(rootsIn).flatMap((root) => [...root.querySelectorAll(part)]),
    [...document.querySelectorAll(outer)],
  );
}

/** What is wrong with the page's layout as it stands. */
export function layoutFaults(): string[] {
  const LARGEST_ICON = 48;
  const within = (root: ParentNode): Element[] =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  const nameOf = (element: Element) => [element.localName, ...element.classList].join(".");
  const { documentElement } = document;
  const faults = [];
  for (const element of within(document)) {
    // A card may clip what does not fit, and then the page is no wider.
    if (element === documentElement || element.matches(".card, dialog")) {
      const excess = element.scrollWidth - element.clientWidth;
      if (excess > 1) faults.push(`${nameOf(element)} overflows sideways by ${excess} px`);
    } else if (element.localName === "svg") {
      const { width, height } = element.getBoundingClientRect();
      if (Math.max(width, height) > LARGEST_ICON)
        faults.push(`an icon in ${nameOf(element.parentElement)} is ${width} by ${height} px`);
    }
  }
  return faults;
}

/** WebDriver has no clipboard, and typed code would be indented and have its brackets closed. */
export function paste(target: Element, text: string): void {
  const event = new Event("paste", { bubbles: true, cancelable: true, composed: true });
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  // Firefox empties a `clipboardData` that is given to the constructor.
  target.dispatchEvent(Object.assign(event, { clipboardData }));
}

/** Leaves the page with nothing but a frame of this width, since no browser's window goes as narrow as a phone. */
export function frame(address: string, width: number): Promise<Element> {
  const frame = Object.assign(document.createElement("iframe"), { src: address });
  frame.style.cssText = `position: fixed; inset: 0; width: ${width}px; height: 100%; border: 0`;
  document.body.replaceChildren(frame);
  return new Promise((resolve) => frame.addEventListener("load", () => resolve(frame), { once: true }));
}

/** WebKit's screenshot waits for the next paint, which never comes in a still page. This adds a pixel that blinks. */
export function keepPainting(): Element {
  const pixel = document.body.appendChild(document.createElement("i"));
  pixel.style.cssText = "position: fixed; top: 0; left: 0; width: 1px; height: 1px";
  pixel.animate({ backgroundColor: ["black", "white"] }, { duration: 1000, iterations: Infinity });
  return pixel;
}
