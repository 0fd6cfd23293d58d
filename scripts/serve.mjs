// Serves a built site on loopback.
//   node scripts/serve.mjs FOLDER [--port 8080] [--base /sub/path/] [--open]
import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { parseArgs } from "node:util";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    port: { type: "string", default: "8080" },
    base: { type: "string", default: "/" },
    open: { type: "boolean", default: false },
  },
});
const [folder = "dist"] = positionals;

/**
 * @param {string} url
 * @returns {string} the file that a request names, which is always inside the folder
 */
function fileFor(url) {
  const path = normalize(decodeURIComponent(new URL(url, "http://localhost").pathname));
  if (!path.startsWith(options.base)) throw new Error("outside the base path");
  return join(folder, path.slice(options.base.length), path.endsWith("/") ? "index.html" : "");
}

const server = createServer(async (request, response) => {
  try {
    const file = fileFor(request.url ?? "/");
    const body = await readFile(file);
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
    response.end(body);
  } catch {
    response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
  }
});

server.on("error", (error) => {
  console.error(`Cannot serve on port ${options.port}: ${error.message}. Try make serve PORT=8081.`);
  process.exit(1);
});

server.listen(Number(options.port), "127.0.0.1", () => {
  const address = `http://127.0.0.1:${options.port}${options.base}`;
  console.log(`whydiff is at ${address} (Ctrl-C stops it)`);
  if (!options.open) return;
  const opener = process.platform === "darwin" ? "open" : "xdg-open";
  // With no desktop there is nothing to open, and the address above is enough.
  spawn(opener, [address], { stdio: "ignore", detached: true }).on("error", () => {}).unref();
});
