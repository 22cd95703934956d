import { render } from "lit";
import { Strings, languageOf } from "../base/strings.ts";
import { flagButton } from "./button.ts";

export async function offerPassageFlags(lesson: HTMLElement): Promise<void> {
  const strings = await Strings.load(languageOf(lesson));
  const name = lesson.dataset["lesson"]?.replace(".html", "");
  for (const passage of lesson.querySelectorAll<HTMLElement>(".passage")) {
    // The text before the first heading has no anchor, and goes by the lesson's name.
    const heading = passage.id ? passage.querySelector("h2, h3, h4") : lesson.querySelector("h1");
    const subject = () => ({
      item: ["passage", name, passage.id].filter(Boolean).join("/"),
      title: heading?.textContent ?? "",
      fragment: passage.id,
    });
    render(flagButton("passage", strings, subject), passage, { renderBefore: passage.firstChild });
  }
}
