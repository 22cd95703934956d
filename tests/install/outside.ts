import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../node/grade/folder.ts";

/** A user's environment: nothing of the npm script that runs these tests. Compiled dependencies are reused. */
export const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|INIT_CWD|NODE_ENV|npm_config_local_prefix)/.test(name),
    ),
  ),
  LANG: "C",
  CARGO_TARGET_DIR: resolve(process.env.CARGO_TARGET_DIR ?? "target"),
};

export const run = (cwd: string, program: string, args: string[], env: object = ENV) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity });

/** The URL of a repository that holds the checkout as it stands, committed or not. */
export function published(): string {
  const repository = scratchFolder();
  const git = (...args) => run(".", "git", ["--git-dir", repository, ...args]);
  git("init", "--bare", "--initial-branch=main");
  git("--work-tree=.", "add", "--all");
  const author = [
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgSign=false",
  ];
  git("--work-tree=.", ...author, "commit", "--message=Snapshot");
  return pathToFileURL(repository).href;
}
