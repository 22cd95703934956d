import type { ReactiveController } from "lit";
import type { IncidentPicture } from "#lesson";
import type { Progress } from "../../../base/progress.ts";
import type { Keeper, KeptLab } from "../../view.ts";
import { caseOf, draftOf, readLink } from "./drafts.ts";

/** A win is a revealed part of this, since no tab or import takes one of those back. */
const WON = "lab/incident/v1/won";

/**
 * The learner's wins, and their settings for each case, as a link. What a link or Reset puts on show is not theirs
 * until they change it, and then their own are set aside.
 */
export class IncidentKeeper implements Keeper<IncidentPicture>, ReactiveController {
  /** Goes up when the store changes. */
  revision = 0;
  /** The settings that were last on show as the learner's. While they still are, they follow other tabs. */
  private followed?: string;
  private isUndoing = false;
  private stopListening?: () => void;

  constructor(
    private readonly lab: KeptLab,
    private readonly progress: Progress,
  ) {
    lab.host.addController(this);
  }

  /** The picture's case is behind this one while a run is worked out. */
  get shownCase(): string {
    return caseOf(this.lab.link());
  }

  get wins(): string[] {
    return this.progress.revealedParts(WON);
  }

  /** Settings of the learner's for this case, other than those on show. */
  get earlier(): string | undefined {
    const link = this.lab.link();
    const kept = this.progress.keptDrafts.filter(({ id }) => id === draftOf(link));
    const versions = [this.own(link), ...kept.map(({ text }) => readLink(text))];
    return versions.find((version) => version && version !== link);
  }

  hostConnected(): void {
    this.stopListening = this.progress.onChange(() => {
      if (this.followed && this.followed === this.lab.link()) this.resume();
      this.revision++;
      this.lab.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.stopListening?.();
  }

  opened(isUntouched: boolean): void {
    const link = this.lab.link();
    if (isUntouched || link === this.own(link)) this.resume();
    else this.followed = undefined;
  }

  changed(before: string): void {
    const link = this.lab.link();
    if (link === before) return;
    const wasFollowed = before === this.followed;
    this.followed = undefined;
    if (caseOf(link) === caseOf(before)) {
      if (this.isUndoing) this.progress.replaceDraft(draftOf(link), link);
      else this.progress.editDraft(draftOf(link), before, link);
      this.isUndoing = false;
    } else if (!this.own(link) && before === this.own(before)) {
      // A case that is new to the learner starts from the last one's cure.
      this.progress.saveDraft(draftOf(link), link);
    }
    if (wasFollowed || this.own(link)) this.resume();
  }

  /** A link's win is its author's. */
  finished({ won }: IncidentPicture): void {
    const link = this.lab.link();
    if (won && link === this.own(link) && !this.wins.includes(caseOf(link)))
      this.progress.reveal(`${WON}/${caseOf(link)}`);
  }

  /** Runs changes that undo the learner's settings, and sets those aside. */
  undoing(change: () => void): void {
    this.isUndoing = true;
    change();
    this.isUndoing = false;
  }

  bringBack(link: string): void {
    if (link !== this.own(link)) this.progress.replaceDraft(draftOf(link), link);
    this.resume();
  }

  private own(link: string): string | undefined {
    return readLink(this.progress.draft(draftOf(link)));
  }

  /** Shows the learner's own settings for the case, if they have any. */
  private resume(): void {
    const link = this.lab.link();
    this.followed = this.own(link) ?? link;
    if (this.followed !== link) this.lab.show(this.followed);
  }
}
