import { nothing, type ElementPart } from "lit";
import { Directive, directive } from "lit/directive.js";

/** A number that is half typed is not worth a run or an objection. */
const TYPING_PAUSE_MS = 450;

/** Shows a value in a text field, and takes what is typed there at a pause, so that a reload does not lose it. */
class TypedValue extends Directive {
  private field?: HTMLInputElement;
  private take?: (typed: string) => void;
  private pause?: ReturnType<typeof setTimeout>;
  /** Then the field keeps the learner's spelling: `1.` is on its way to `1.5`. */
  private isTyping = false;

  render(written: string, take: (typed: string) => void) {
    this.take = take;
    if (this.field && !this.isTyping) this.field.value = written;
    return nothing;
  }

  override update({ element }: ElementPart, [written, take]: Parameters<this["render"]>) {
    if (!this.field) {
      this.field = element as HTMLInputElement;
      element.addEventListener("input", this.type);
      for (const ending of ["change", "blur"]) element.addEventListener(ending, this.finish);
    }
    return this.render(written, take);
  }

  private readonly type = () => {
    this.isTyping = true;
    clearTimeout(this.pause);
    this.pause = setTimeout(this.hand, TYPING_PAUSE_MS);
  };

  private readonly hand = () => {
    clearTimeout(this.pause);
    if (this.field?.isConnected) this.take?.(this.field.value);
  };

  private readonly finish = () => {
    if (!this.isTyping) return;
    this.isTyping = false;
    this.hand();
  };
}

export const typedValue = directive(TypedValue);
