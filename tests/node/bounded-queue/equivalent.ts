/** Mutants of the model solution that the contract allows, and why. */
export const EQUIVALENT: Record<string, string> = {
  'if (job.kind === "health") this.checks.unshift(job);': "Checks may go in any order among themselves.",
  "if (this.checks.length > 0) return this.checks.pop();": "Checks may go in any order among themselves.",
  "if (waited + serviceMs < timeoutMs) return entry.job;": "On the dot, a job may be served or refused.",
};
