/** What a page shows of a challenge before the grader has been fetched. */
export interface Challenge {
  fileName: string;
  /** The grader's ids, in its order. */
  requirements: string[];
  starter: () => Promise<{ default: string }>;
}

const challenges = new Map<string, Challenge>([
  [
    "token-bucket",
    {
      fileName: "rate-limiter.ts",
      requirements: ["burst", "per-key", "cap", "fractions", "retry-after", "no-spend"],
      starter: () => import("../../challenges/token-bucket/rate-limiter.ts?raw"),
    },
  ],
]);

export function findChallenge(name: string): Challenge {
  const challenge = challenges.get(name);
  if (!challenge) throw new Error(`No challenge "${name}". There is: ${[...challenges.keys()].join(", ")}`);
  return challenge;
}
