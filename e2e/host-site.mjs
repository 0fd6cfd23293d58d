// Someone else's site, on another loopback origin.
import { once } from "node:events";
import { createServer } from "node:http";

/** `files` maps a path to its text. Pages get a strict policy, which lets in only `whydiff`. */
export async function startHost(whydiff) {
  const files = {};
  const policy = `default-src 'self'; script-src ${whydiff}; frame-src 'self' ${whydiff}; style-src 'nonce-host'`;
  const server = createServer((request, response) => {
    const type = request.url.endsWith(".html") ? "text/html" : "text/plain";
    response.writeHead(request.url in files ? 200 : 404, { "content-type": `${type}; charset=utf-8`, "content-security-policy": policy });
    response.end(files[request.url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://localhost:${server.address().port}`;
  return {
    files,
    origin,
    /** Publishes a page with the embed script, and returns its address. */
    page(body) {
      files["/docs.html"] = `<!doctype html><html lang="en"><title>Docs</title>
        <style nonce="host">
          body { max-width: 900px; margin: 0 auto; padding: 12px; font-family: sans-serif; }
          .night { background: #111; color: oklch(0.9 0.01 250); }
          .far { margin-top: 5000px; }
        </style>
        <script src="${whydiff}embed.js"></script><main><h1>Docs</h1>${body}</main>`;
      return `${origin}/docs.html`;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

export const inlinePair = (before, after, attributes = "") =>
  `<why-diff ${attributes}><pre data-side="state">{"size": ${before}}</pre><pre data-side="inputs">{"size": ${after}}</pre></why-diff>`;
