/** The second click of a double click would repeat an action, or land on a button that has moved under the pointer. */
export function ignoreDoubleClicks(host: HTMLElement): void {
  const ignore = (event: MouseEvent) => {
    if (event.detail < 2 || !(event.composedPath()[0] instanceof HTMLButtonElement)) return;
    event.stopPropagation();
    event.preventDefault();
  };
  host.addEventListener("click", ignore, { capture: true });
}
