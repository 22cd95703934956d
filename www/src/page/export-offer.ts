import { html, render } from "lit";
import { sheet } from "../base/sheets.ts";
import { Strings, isMessage, languageOf } from "../base/strings.ts";
import { settleWork } from "../base/work-at-risk.ts";
import styles from "./export-offer.css?inline";

document.adoptedStyleSheets.push(sheet(styles));

/** Lays the offer over the foot of the page, until it is answered or withdrawn. It takes no focus. */
export async function showExportOffer(withdrawal: AbortSignal): Promise<void> {
  const strings = await Strings.load(languageOf(document.body), "progress", "progress-page", "export-offer");
  const region = document.querySelector(".storage-notice");
  // It has room for one notice.
  if (!region || region.childElementCount || withdrawal.aborted) return;
  const box = Object.assign(document.createElement("div"), { className: "notice export-offer" });
  let cameFrom: EventTarget | null = null;

  const close = () => {
    if (box.matches(":focus-within") && cameFrom instanceof HTMLElement)
      cameFrom.focus({ preventScroll: true });
    box.remove();
  };
  const decline = () => {
    settleWork();
    close();
  };
  const accept = async () => {
    try {
      const { exportFile } = await import("../apps/progress/transfer.ts");
      if (!box.querySelector(".primary")) return;
      const file = exportFile(strings.text("export-file-name"), "");
      show(strings.text("offer-done", { file }), true);
      box.querySelector("button")?.focus({ preventScroll: true });
    } catch (error) {
      show(isMessage(error) ? strings.say(error) : strings.text("transfer-failed"));
    }
  };
  const show = (text: string, isDone = false) => {
    const choices = html`<button class="primary" @click=${accept}>${strings.text("offer-accept")}</button>
      <button @click=${decline}>${strings.text("offer-decline")}</button>`;
    // The second click of a double click on Export may land here.
    const dismiss = ({ detail }: MouseEvent) => detail > 1 || close();
    const buttons = isDone ? html`<button @click=${dismiss}>${strings.text("dismiss")}</button>` : choices;
    render(
      html`<p>${text}</p>
        <div>${buttons}</div>`,
      box,
    );
  };

  box.addEventListener("focusin", ({ relatedTarget }) => (cameFrom ??= relatedTarget));
  withdrawal.addEventListener("abort", close);
  show(strings.text("offer-export"));
  region.append(box);
}
