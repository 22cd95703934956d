import { TypeService, type Problem, type Suggestion } from "./service.ts";

export interface Question {
  language: string;
  text: string;
  /** Where to complete. Without it, the question is about problems. */
  position?: number;
}

const translations: Partial<Record<string, () => Promise<{ default: Record<string, string> }>>> = {
  "pt-BR": () => import("typescript/lib/pt-br/diagnosticMessages.generated.json"),
};

async function start(language: string): Promise<TypeService> {
  // Errors in English are better than none.
  const messages = await translations[language]?.().catch(() => undefined);
  return new TypeService(messages?.default);
}

let service: Promise<TypeService> | undefined;

async function answer({ language, text, position }: Question): Promise<Problem[] | Suggestion[]> {
  const started = await (service ??= start(language));
  return position === undefined ? started.problems(text) : started.suggestions(text, position);
}

addEventListener("message", ({ data, ports: [port] }: MessageEvent<Question>) => {
  answer(data).then(
    (found) => port?.postMessage(found),
    () => {
      // Deep nesting overflows the compiler's stack, and leaves it in no state to go on.
      service = undefined;
      port?.postMessage([]);
    },
  );
});
