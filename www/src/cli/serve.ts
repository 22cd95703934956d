import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Command } from "commander";
import type { Strings } from "../base/strings.ts";
import { refuser, wholeNumber } from "./arguments.ts";
import { builtSite } from "./site.ts";

const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = 4173;

export function addServe(program: Command, strings: Strings): void {
  program
    .command("serve")
    .description(strings.text("cli-serve"))
    .option(
      "--port <n>",
      strings.text("cli-serve-port", { port: String(DEFAULT_PORT) }),
      wholeNumber(0, 65_535, strings),
    )
    .action(async ({ port }: { port?: number }, command: Command) => {
      const site = builtSite(strings, refuser(command));
      // Not at the top, where every command would wait for the table of media types.
      const { sendFile } = await import("./send-file.ts");
      const server = createServer((request, response) => sendFile(site, request, response));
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
