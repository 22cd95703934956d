/** Writes control characters, and those that reorder text, as escapes. Valid JSON stays the same JSON. */
export function inert(text: string): string {
  return text.replace(
    /[\p{Control}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
