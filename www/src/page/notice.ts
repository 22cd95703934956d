import type { Progress } from "../base/progress.ts";
import { Strings, languageOf } from "../base/strings.ts";

/** Says why work is not being saved. Each reason can be dismissed. */
export async function showStorageProblems(progress: Progress): Promise<void> {
  const strings = await Strings.load(languageOf(document.body), "progress");
  const region = document.querySelector(".storage-notice");
  let shown: string | undefined;
  const update = () => {
    const problem = progress.problem;
    if (problem?.id === shown) return;
    shown = problem?.id;
    region?.replaceChildren(...(problem ? [notice(strings.say(problem), strings.text("dismiss"))] : []));
  };
  progress.onChange(update);
  update();
}

function notice(text: string, dismiss: string): HTMLElement {
  const box = Object.assign(document.createElement("p"), { className: "notice", textContent: text });
  const button = Object.assign(document.createElement("button"), { textContent: dismiss });
  button.addEventListener("click", () => {
    box.remove();
  });
  box.append(button);
  return box;
}
