// A stand-in for GitHub's API on loopback. The browser resolves api.github.com to it, so CORS,
// redirects and the page's policy all act as they would on the real one.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";

export const API = "https://api.github.com";

/** `replies` maps a path and query to `{status, headers, json}`, or to null for no answer at all. */
export async function startMock() {
  const options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=api.github.com -days 1 -keyout -".split(" ");
  const pem = execFileSync("openssl", options, { stdio: ["ignore", "pipe", "ignore"] });
  const mock = { replies: {}, requests: [] };
  const server = createServer({ key: pem, cert: pem }, (request, response) => {
    mock.requests.push(request);
    const reply = mock.replies[request.url];
    if (reply === null) return;
    const { status = 200, headers, json, body } = reply ?? { status: 404, json: { message: "Not Found" } };
    response.writeHead(status, {
      "access-control-allow-origin": "*",
      "access-control-expose-headers": "Link, Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
      ...headers,
    });
    response.end(body ?? JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const stop = () => server.close().closeAllConnections();
  return Object.assign(mock, { address: `127.0.0.1:${server.address().port}`, stop });
}
