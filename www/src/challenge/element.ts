import { customElement } from "lit/decorators.js";
import { GoodputElement } from "../element/element.ts";
import type { Workbench } from "./workbench.ts";

/** A file to repair. All of it is in `workbench.ts`, which a page without a challenge never fetches. */
@customElement("goodput-challenge")
export class GoodputChallenge extends GoodputElement {
  private workbench?: Workbench;

  protected override async load(language: string): Promise<void> {
    const { Workbench } = await import("./workbench.ts");
    this.workbench?.dispose();
    this.workbench = await new Workbench().load(this.name, language);
  }

  protected override renderLoaded(): unknown {
    return this.workbench;
  }
}
