import { SaxesParser } from "saxes";

/** Every element in order, with its attributes and its own text. Throws on anything that XML 1.0 forbids. */
export function elementsOf(xml: string) {
  const [all, open, parser] = [[], [], new SaxesParser()];
  parser.on("opentag", ({ name, attributes }) => {
    open.push({ tag: name, ...attributes, text: "" });
    all.push(open.at(-1));
  });
  parser.on("text", (text) => open.length && (open.at(-1).text += text));
  parser.on("closetag", () => open.pop());
  parser.write(xml).close();
  return all;
}
