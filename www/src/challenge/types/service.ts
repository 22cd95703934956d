// TypeScript's language service over one file. Only its Worker, and a test, import this.

import { createSystem, createVirtualTypeScriptEnvironment } from "@typescript/vfs";
import ts from "typescript";

export interface Problem {
  from: number;
  to: number;
  message: string;
}

export interface Suggestion {
  label: string;
  /** Higher for what TypeScript lists first, such as local names. */
  boost: number;
}

const FILE = "/draft.ts";

/** The sandbox has the language's own globals and these few, and nothing else of a browser or of Node. */
const GLOBALS = `declare const console: Record<
  "log" | "info" | "warn" | "error" | "debug" | "trace" | "table" | "dir" | "assert",
  (...values: unknown[]) => void
>;
declare function structuredClone<T>(value: T): T;
declare function queueMicrotask(callback: () => void): void;
declare class TextEncoder { encode(text?: string): Uint8Array }
declare class TextDecoder { decode(bytes?: Uint8Array): string }`;
const libraries = import.meta.glob<string>(
  [
    "../../../../node_modules/typescript/lib/lib.{es5,es20*,decorators*}.d.ts",
    "!../../../../node_modules/typescript/lib/*.full.d.ts",
  ],
  { query: "?raw", import: "default", eager: true, exhaustive: true },
);

export class TypeService {
  private readonly environment;

  /** `messages` is one of TypeScript's own translations. */
  constructor(messages?: Record<string, string>) {
    const files = new Map([
      [FILE, "\n"],
      ["/globals.d.ts", GLOBALS],
    ]);
    const roots = [...files.keys()];
    for (const [path, text] of Object.entries(libraries)) files.set(path.slice(path.lastIndexOf("/")), text);
    // The system's methods become those of the language service's host.
    const system = { ...createSystem(files), getLocalizedDiagnosticMessages: () => messages };
    this.environment = createVirtualTypeScriptEnvironment(system, roots, ts, {
      strict: true,
      target: ts.ScriptTarget.ES2025,
      lib: ["lib.es2025.d.ts"],
      types: [],
      moduleDetection: ts.ModuleDetectionKind.Force,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
    });
  }

  problems(text: string): Problem[] {
    const service = this.reading(text);
    return [...service.getSyntacticDiagnostics(FILE), ...service.getSemanticDiagnostics(FILE)].map(
      ({ start = 0, length = 0, messageText }) => ({
        from: Math.min(start, text.length),
        to: Math.min(start + length, text.length),
        message: ts.flattenDiagnosticMessageText(messageText, "\n"),
      }),
    );
  }

  suggestions(text: string, position: number): Suggestion[] {
    const found = this.reading(text).getCompletionsAtPosition(FILE, position, {});
    return (found?.entries ?? [])
      .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
      .map(({ name, sortText }) => ({ label: name, boost: -(parseInt(sortText) || 99) }));
  }

  private reading(text: string): ts.LanguageService {
    // An empty file would be taken for a missing one.
    this.environment.updateFile(FILE, `${text}\n`);
    return this.environment.languageService;
  }
}
