// How a learner might fill in each blank, in the order of the blanks.

import type { Language, Typed } from "./numbers.ts";

interface Filled extends Typed {
  /** Wrong, and known to the author in some other form. */
  explained: string[];
  /** More right answers. */
  inLanguage?: Record<Language, string[]>;
}

export const BLANKS: Record<string, Filled[]> = {
  "cap-refill": [
    {
      right: [
        "min",
        "Math.min",
        "Math.min()",
        ".min",
        "min;",
        "Math.min(...)",
        "Math.min(capacity, tokens + earned)",
      ],
      explained: ["max", "Math.max", "Math.floor()", "Math.max(capacity, tokens+earned);"],
      wrong: ["Min", "math.min", "th.min", "Number.min", "minimum", "min(capacity, tokens)", "-min"],
      unread: [],
    },
  ],
  "whole-token": [
    {
      right: ["1", "1.0", "1,0", "(1)", "((1))", "1;", "1 token", "+1"],
      explained: ["0", "(capacity)", "rate;"],
      wrong: ["-1", ".1", "10", "(-1)", "1 + rate", "1/rate", "tokens", "1k"],
      unread: ["1 - tokens", "(1-tokens)", "1 per second"],
    },
  ],
  "denial-reply": [
    {
      right: [
        "429",
        "429.",
        "HTTP 429",
        "http429",
        "status 429",
        "Status: 429",
        "429 Too Many Requests",
        "429 (too many requests)",
        "429 - Too Many Requests",
        "HTTP/1.1 429 Too Many Requests",
        "Too Many Requests",
      ],
      inLanguage: {
        en: ["status code 429", "a 429 error"],
        "pt-BR": ["código 429", "erro 429", "código de status 429"],
      },
      explained: ["503", "HTTP 503", "503 Service Unavailable", "HTTP 403 (Forbidden)"],
      wrong: ["428", "HTTP 4290", "HTTP 200", "HTTP", "not 429", "-429", "HTTP 429 503"],
      unread: ["429 or 503", "429 Service Unavailable", "4xx"],
    },
    {
      right: [
        "Retry-After",
        "retry-after",
        "Retry After",
        "Retry-After:",
        "`Retry-After`",
        "Retry-After: 30",
      ],
      inLanguage: {
        en: ["the Retry-After header", "Retry-After: <seconds>"],
        "pt-BR": ["header Retry-After", "o cabeçalho Retry-After"],
      },
      explained: ["RateLimit-Reset", "x-ratelimit-reset: 30", "RateLimit header"],
      wrong: ["X-Retry-After", "Retry", "After-Retry", "Retry-After-Ms", "header"],
      unread: [],
    },
  ],
  "whole-seconds": [
    {
      right: [
        "ceil",
        "Math.ceil",
        "Math.ceil()",
        "ceil();",
        "Math . ceil",
        "ceil(waitMs / 1000)",
        "Math.ceil(waitMs/1000);",
      ],
      explained: ["floor", "Math.floor", "Math.round()", "Math.trunc(waitMs / 1000)"],
      wrong: ["Ceil", "ceiling", "ceil(waitMs)", "Math.ceil(waitMs) / 1000", "Math"],
      unread: [],
    },
  ],
  "backoff-exponent": [
    {
      right: ["attempt", "(attempt)", "( (attempt) )", "attempt;", "attempt);", "(attempt + 0)"],
      explained: ["(attempt+1)", "(1 + attempt)", "((attempt) - 1)", "(base)"],
      wrong: [
        "attempt + 1",
        "(1 - attempt)",
        "-attempt",
        "attempt++",
        "--attempt",
        "attempt()",
        "attempts",
        "Attempt",
      ],
      unread: ["2 ** attempt", "base * 2**attempt"],
    },
  ],
  "time-left": [
    {
      right: ["slowQueryMs", "(slowQueryMs)", "slowQueryMs;"],
      explained: ["0", "(0)"],
      wrong: ["spentMs", "slowqueryms", "2 * slowQueryMs", "-slowQueryMs"],
      unread: ["leftMs <= slowQueryMs"],
    },
    {
      right: [
        "leftMs",
        "(leftMs)",
        "leftMs,",
        "timeoutMs: leftMs",
        "allowedMs-spentMs",
        "(allowedMs - spentMs)",
        "(allowedMs) - (spentMs);",
        "-spentMs + allowedMs",
        "-(spentMs - allowedMs)",
      ],
      explained: ["(allowedMs)", "(leftMs - slowQueryMs)", "-slowQueryMs + leftMs"],
      wrong: [
        "spentMs - allowedMs",
        "allowedMs + spentMs",
        "-(allowedMs - spentMs)",
        "allowedMs - (-spentMs)",
        "allowedMs(-spentMs)",
        "(allowedMs - spentMs",
        "leftMs / 1000",
      ],
      unread: [],
    },
  ],
  "backlog-true-age": [
    {
      right: ["sentAt", "(sentAt)", "sentAt;", "`sentAt`"],
      explained: ["(movedAt)", "receivedAt;"],
      wrong: ["sentat", "sent", "now", "sentAt()", "(sentAt - movedAt)"],
      unread: ["now - sentAt"],
    },
  ],
};
