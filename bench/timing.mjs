// Times whydiff and its peers on one workload.
import { create } from "jsondiffpatch";
import microdiff from "microdiff";
import { explain } from "./engine.mjs";
import { check, makeWorkload } from "./workloads.mjs";

const MOST_RUNS = 15;
const ENOUGH_MS = 8000;

/** @param {any} item */
export const objectHash = (item) => item.urn ?? JSON.stringify(item);

/** @type {Record<string, (state: any, inputs: any) => unknown>} */
const PEERS = {
  "JSON.parse": () => {},
  microdiff,
  jsondiffpatch: (state, inputs) => create({ objectHash }).diff(state, inputs),
};

/**
 * The least time in milliseconds: other work on a shared machine can only add to it.
 * @template T
 * @param {() => T} work
 * @param {(result: T) => void} [verify] sees each result, untimed
 */
function timed(work, verify) {
  const times = [];
  let total = 0;
  while (times.length < MOST_RUNS && total < ENOUGH_MS) {
    globalThis.gc?.();
    const start = performance.now();
    const result = work();
    const time = performance.now() - start;
    times.push(time);
    total += time;
    verify?.(result);
  }
  return Math.min(...times);
}

/**
 * @typedef {{ bytes: number, ms: number, memory: number, peers: Record<string, number> }} Timing
 * @param {{ form: string, count: number, allDiffer: boolean, peers: string[] }} job
 * @returns {Timing}
 */
export function measure({ form, count, allDiffer, peers }) {
  const { texts, planted } = makeWorkload(form, count, allDiffer);
  const files = texts.map((text, index) => ({ name: `file-${index}`, bytes: Buffer.from(text) }));
  let memory = 0;
  const ms = timed(
    () => explain(files),
    (result) => {
      check(JSON.parse(result.json), planted);
      memory = result.memory;
    },
  );
  // Decoded from bytes, as a file's text is, so that the strings are flat before the clock starts.
  const [state, inputs] = peers.length > 0 ? files.map(({ bytes }) => bytes.toString()) : [];
  /** @param {string} name */
  const peerTime = (name) => [name, timed(() => PEERS[name](JSON.parse(state), JSON.parse(inputs)))];
  const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
  return { bytes, ms, memory, peers: Object.fromEntries(peers.map(peerTime)) };
}
