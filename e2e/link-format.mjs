// Links, written and read from docs/links.md alone, so that the tests do not take the page's word.
import { deflateRawSync, inflateRawSync } from "node:zlib";

function adler32(text) {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return [high, low].map((half) => half.toString(16).padStart(4, "0")).join("");
}

/** The fragment, with its `#`. Each text has `text`, and may have `name` and `role`. */
export function fragment({ texts, ...details }) {
  const named = texts.map(({ name = "plan.txt", role = "any" }) => ({ name, role }));
  const header = [{ engine: "0.1.0", texts: named, ...details }, texts.map(({ text }) => Buffer.byteLength(text))];
  const payload = deflateRawSync(`${JSON.stringify(header)}\n${texts.map(({ text }) => text).join("")}`).toString("base64url");
  return `#whydiff=v1.${payload}.${adler32(payload)}`;
}

/** A link's details, its texts end to end, and all that it unpacks to. */
export function unpack(link) {
  const all = inflateRawSync(Buffer.from(/#whydiff=v1\.([\w-]+)\./.exec(link)[1], "base64url")).toString();
  const end = all.indexOf("\n");
  return { ...JSON.parse(all.slice(0, end))[0], text: all.slice(end + 1), all };
}
