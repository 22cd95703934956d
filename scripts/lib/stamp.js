import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

/**
 * Does `work` unless it last finished with the same inputs. Work that is interrupted leaves no stamp.
 * @param {string} stampFile
 * @param {(string | Buffer)[]} inputs
 * @param {() => void} work
 */
export function unlessFresh(stampFile, inputs, work) {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update("\0");
  const stamp = hash.digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });
  work();
  writeFileSync(stampFile, stamp);
}
