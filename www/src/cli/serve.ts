import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import sirv from "sirv";
import type { Strings } from "../strings.ts";
import { wholeNumber } from "./arguments.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4173;

export function addServe(program: Command, strings: Strings): void {
  program
    .command("serve")
    .description(strings.text("cli-serve"))
    .option(
      "--port <n>",
      strings.text("cli-serve-port", { port: String(DEFAULT_PORT) }),
      wholeNumber(65_535, strings),
    )
    .action(async ({ port }: { port?: number }, command: Command) => {
      const site = join(fileURLToPath(import.meta.url), "../../site");
      if (!existsSync(join(site, "index.html"))) command.error(strings.text("cli-serve-no-site", { site }));

      // `dev` looks files up on each request, so a rebuilt site shows without a restart.
      const server = createServer(sirv(site, { dev: true, etag: true }));
      const listen = (on: number) => once(server.listen(on, LOOPBACK), "listening");
      try {
        await (port === undefined ? listen(DEFAULT_PORT).catch(() => listen(0)) : listen(port));
      } catch (error) {
        command.error(
          strings.text("cli-serve-failed", { port: String(port), reason: (error as Error).message }),
        );
      }
      const url = `http://${LOOPBACK}:${String((server.address() as AddressInfo).port)}/`;
      console.log(strings.text("cli-serving", { url }));
    });
}
