import { STATUS_CODES, type IncomingMessage, type ServerResponse } from "node:http";
import send from "send";

/** The first two are what `docs/embedding.md` gives to hosts, so every browser test runs under them. */
const HEADERS = new Map([
  ["Content-Security-Policy", "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"],
  ["Access-Control-Allow-Origin", "*"],
  // A rebuilt file shows at the next reload.
  ["Cache-Control", "no-cache"],
]);

interface SendError {
  status: number;
  headers?: Record<string, string>;
}

/** Answers a request with a file under `root`. */
export function sendFile(root: string, request: IncomingMessage, response: ServerResponse): void {
  const answer = (status: number, headers: Record<string, string> = {}) => {
    if (response.headersSent) return void response.destroy();
    // They may describe a file that has gone since.
    for (const name of response.getHeaderNames()) response.removeHeader(name);
    response.setHeaders(HEADERS).writeHead(status, { "Content-Type": "text/plain", ...headers });
    response.end(STATUS_CODES[status]);
  };
  if (request.method !== "GET" && request.method !== "HEAD") {
    answer(405, { Allow: "GET, HEAD" });
    return;
  }

  const { pathname, search } = URL.parse(`http://localhost${request.url ?? ""}`) ?? {};
  if (!pathname) {
    answer(400);
    return;
  }
  // Relative, so that no address can make it lead to another host.
  const withSlash = `./${pathname.slice(pathname.lastIndexOf("/") + 1)}/${search ?? ""}`;
  // A date is too coarse to tell two builds in one second apart, and the ETag is not.
  send(request, pathname, { root, extensions: ["html"], lastModified: false })
    .on("directory", () => answer(301, { Location: withSlash }))
    .on("error", ({ status, headers }: SendError) => answer(status, headers))
    .pipe(response.setHeaders(HEADERS));
}
