// Writes a stack as `pulumi preview --diff --show-sames` and PULUMI_DEBUG_GRPC would.
import { isMap, isSame, sidesOf } from "./values.mjs";

/** @typedef {import("../stack.mjs").Stack} Stack */

/** @type {(lines: string[]) => string[]} */
const indented = (lines) => lines.map((line) => `    ${line}`);

/** @type {(before: any, after: any) => string[]} */
function members(before, after) {
  if (Array.isArray(before)) return before.flatMap((item, index) => member(`[${index}]`, item, after[index]));
  const keys = Object.keys(before).sort();
  const width = Math.max(...keys.map((key) => key.length));
  return keys.flatMap((key) => member(key.padEnd(width), before[key], after[key]));
}

/** @type {(label: string, before: any, after: any) => string[]} */
function member(label, before, after) {
  if (after === null) return [`- ${label}: ${JSON.stringify(before)}`];
  const differs = !isSame(before, after);
  const start = `${differs ? "~" : " "} ${label}: `;
  if (isMap(before) || (Array.isArray(before) && before.length > 0)) {
    const [open, close] = isMap(before) ? "{}" : "[]";
    return [start + open, ...indented(members(before, after)), `  ${close}`];
  }
  return [start + (differs ? [before, after] : [before]).map((value) => JSON.stringify(value)).join(" => ")];
}

/** @param {Stack} stack */
export function previewText(stack) {
  const blocks = sidesOf(stack).map(({ urn, type, before, after }) => {
    const heading = isSame(before, after) ? `  ${type}: (same)` : `~ ${type}: (update)`;
    const body = [`  [id=${before.name}]`, `  [urn=${urn}]`, ...members(before, after)];
    return [`    ${heading}`, ...body.map((line) => `      ${line}`)].join("\n");
  });
  const updates = stack.planted.length;
  return [
    "Previewing update (prod):",
    "  pulumi:pulumi:Stack: (same)",
    "    [urn=urn:pulumi:prod::shop::pulumi:pulumi:Stack::shop-prod]",
    ...blocks,
    "Resources:",
    `    ~ ${updates} to update`,
    `    ${blocks.length - updates + 1} unchanged\n`,
  ].join("\n");
}

/**
 * A Check call and a Diff call for each resource.
 * @param {Stack} stack
 */
export function grpcLog(stack) {
  const metadata = { kind: "resource", mode: "client", name: "aws" };
  /** @type {(name: string, request: object, response: object) => string} */
  const call = (name, request, response) =>
    JSON.stringify({ method: `/pulumirpc.ResourceProvider/${name}`, request, response, metadata }) + "\n";
  const calls = sidesOf(stack).flatMap(({ urn, before, after }) => {
    const diffs = Object.keys(before).filter((key) => !isSame(before[key], after[key]));
    const verdict = diffs.length > 0 ? { changes: "DIFF_SOME", diffs } : { changes: "DIFF_NONE" };
    const id = before.name;
    return [
      call("Check", { urn, olds: before, news: after }, { inputs: after }),
      call("Diff", { id, urn, olds: { ...before, id }, news: after, oldInputs: before }, verdict),
    ];
  });
  return calls.join("");
}
