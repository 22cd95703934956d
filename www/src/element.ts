import { LitElement, html, nothing, unsafeCSS, type CSSResultGroup, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import { Strings, languageOf } from "./strings.ts";
import controls from "./styles/controls.css?inline";
import host from "./styles/host.css?inline";
import theme from "./styles/theme.css?inline";

/** What the three elements share: the theme, loading by `name`, and the `ready` attribute. */
export abstract class GoodputElement extends LitElement {
  static override styles: CSSResultGroup = [theme, controls, host].map(unsafeCSS);

  @property() name = "";
  @state() private loaded = false;
  @state() private failure = "";

  /** Fetches all that `renderLoaded` needs. */
  protected abstract load(language: string): Promise<void>;
  protected abstract renderLoaded(): unknown;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has("name")) void this.start();
  }

  private async start(): Promise<void> {
    const language = languageOf(this);
    this.removeAttribute("ready");
    this.loaded = false;
    this.failure = "";
    try {
      await this.load(language);
      this.loaded = true;
      await this.updateComplete;
      this.toggleAttribute("ready", true);
    } catch (error) {
      console.error(error);
      this.failure = (await Strings.load(language)).text("element-failed");
    }
  }

  protected override render(): unknown {
    if (this.loaded) return this.renderLoaded();
    return html`<slot></slot
      >${this.failure ? html`<p class="notice" role="alert">${this.failure}</p>` : nothing}`;
  }
}
