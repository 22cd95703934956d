import { Worker } from "node:worker_threads";
import {
  CODE_LANGUAGES,
  codeLanguageOf,
  extensionOf,
  type CodeLanguage,
} from "../../runner/languages/catalogue.ts";
import type { Graded } from "../../runner/protocol.ts";
import { Supervisor } from "../../runner/supervisor.ts";
import type { Modules } from "../../runner/worker.ts";
import { compiled } from "../engine.ts";
import type { Handed } from "./find.ts";
import { prepare } from "./prepare.ts";

/** How a file in some other language fails as TypeScript. */
const NOT_TYPESCRIPT = ["fault-syntax", "fault-import"];
const KNOWN = Object.values(CODE_LANGUAGES).map(
  ({ name, extensions: [usual = ""] }) => `${name} (.${usual})`,
);

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A Worker for each submission that is being graded. One that is done takes the next. */
export class Graders {
  /** Compiled once, so that what one Worker has had optimised serves them all. */
  private readonly modules: Modules;
  private readonly all: Supervisor[] = [];
  private readonly idle: Supervisor[] = [];

  constructor(
    private readonly challenge: string,
    private readonly seed: number,
    tools: WebAssembly.Module,
  ) {
    this.modules = { tools, quickJs: compiled("quickjs") };
    // It loads while the command looks for the files.
    this.idle.push(this.hire());
  }

  /** A file whose name does not give its language is tried as TypeScript. */
  async grade({ path, fault }: Handed): Promise<Graded & { language: CodeLanguage }> {
    const { challenge, seed } = this;
    const supervisor = this.idle.pop() ?? this.hire();
    const named = codeLanguageOf(path);
    const language = named ?? "typescript";
    let graded = await supervisor.grade({
      challenge,
      seed,
      program: fault ?? (await prepare(path, language, challenge)),
    });
    if (!named && extensionOf(path) && NOT_TYPESCRIPT.includes(graded.report.error?.message.id ?? "")) {
      const program = { cause: "no-language", detail: extensionOf(path), kind: KNOWN.join(", ") } as const;
      graded = await supervisor.grade({ challenge, seed, program });
    }
    this.idle.push(supervisor);
    return { ...graded, language };
  }

  close(): void {
    for (const supervisor of this.all) supervisor.close();
  }

  private hire(): Supervisor {
    const supervisor = new Supervisor(
      ({ onReply, onError }) =>
        new Worker(new URL(import.meta.url), { workerData: this.modules })
          .on("message", onReply)
          .on("error", onError),
      processorMs,
    );
    supervisor.warmUp();
    this.all.push(supervisor);
    return supervisor;
  }
}
