// Generates a repeatable stack, as state and inputs, with a list of the differences planted in it.

/**
 * @typedef {{ urn: string, type: string, properties: Record<string, any> }} Resource
 * @typedef {{ state: Resource[], inputs: Resource[], planted: Plant[] }} Stack
 * @typedef {object} Plant
 * @property {string} urn
 * @property {string} kind
 * @property {string} path points into the resource in state
 * @property {boolean | null} real false where both sides mean the same, and null where the input
 *   cannot say (the order of rules may matter)
 */

// A fixed-seed linear congruential generator, so the same arguments give the same bytes.
const FIRST_SEED = 20240607;
let seed = FIRST_SEED;
/** @param {number} limit */
function below(limit) {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
/** @type {(count: number) => number[]} */
const range = (count) => [...Array(count).keys()];
/** @type {<T>(items: T[]) => T} */
const pick = (items) => items[below(items.length)];
/** @type {(digits: number) => string} */
const hex = (digits) => range(digits).map(() => below(16).toString(16)).join("");
/** @type {<T>(items: T[]) => T[]} */
function shuffle(items) {
  for (let i = items.length - 1; i > 0; i--) {
    const j = below(i + 1);
    [items[i], items[j]] = [items[j], items[i]];
  }
  return items;
}

// Rules are keyless: no one field identifies a rule, but port and network together do.
// An edit therefore has exactly one right partner, which a tool must find by similarity.
/** @type {(index: number) => object} */
function makeRule(index) {
  const [port, network] = [1024 + 10 * (index >> 1), 2 * below(64) + (index & 1)];
  return { action: pick(["allow", "deny"]), protocol: pick(["tcp", "udp"]),
    fromPort: port, toPort: port + below(4), cidrBlocks: [`10.${network}.0.0/16`] };
}

/** @type {(index: number, ruleCount: number) => Resource} */
function makeResource(index, ruleCount) {
  const type = pick(["aws:ec2/instance:Instance", "aws:rds/cluster:Cluster", "aws:ecs/service:Service"]);
  const name = `${pick(["billing", "search", "ingest", "portal"])}-${index}`;
  const region = pick(["us-east-1", "us-west-2", "eu-central-1"]);
  /** @type {(actions: string[], resource: string) => object} */
  const grant = (Action, Resource) => ({ Effect: "Allow", Action, Resource });
  const Statement = [
    grant(["s3:GetObject", "s3:PutObject"], `arn:aws:s3:::${name}-${hex(8)}/*`),
    grant(["kms:Decrypt"], `arn:aws:kms:${region}:123456789012:key/${hex(16)}`),
  ];
  const properties = {
    name, region, timeoutSeconds: pick([30, 60, 300]), aliases: [],
    network: { vpcId: `vpc-${hex(17)}`, subnetIds: range(2).map(() => `subnet-${hex(17)}`) },
    storage: { sizeGb: 20 + below(480), encrypted: true, backup: { retentionDays: pick([7, 14, 35]) } },
    tags: { Name: name, env: "prod", team: pick(["core", "data", "web"]), costCenter: `cc-${hex(4)}` },
    rules: range(ruleCount).map(makeRule),
    policy: JSON.stringify({ Version: "2012-10-17", Statement }),
  };
  return { urn: `urn:pulumi:prod::shop::${type}::${name}`, type, properties };
}

// Changes one field of a rule. toPort stays below the next rule's range, so rules stay distinct.
/** @type {(rule: any, field: string) => void} */
function editRule(rule, field) {
  if (field === "toPort") rule.toPort += 5;
  if (field === "action") rule.action = rule.action === "allow" ? "deny" : "allow";
  if (field === "protocol") rule.protocol = rule.protocol === "tcp" ? "udp" : "tcp";
}
/** @type {(items: unknown[]) => number} */
const rotate = (items) => items.push(items.shift()); // unlike a shuffle, never a no-op
/** @type {(key: string, value: any) => unknown} */
const flipKeys = (_key, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

// Each `apply` alters the inputs side of one resource's properties.
/** @type {(Omit<Plant, "urn"> & { apply: (properties: any) => unknown })[]} */
const PLANTS = [
  { kind: "scalar-edit", real: true, path: "storage.sizeGb", apply: (p) => (p.storage.sizeGb += 100) },
  { kind: "list-reordered", real: null, path: "rules", apply: (p) => rotate(p.rules) },
  { kind: "null-vs-empty-list", real: false, path: "aliases", apply: (p) => (p.aliases = null) },
  { kind: "policy-reserialised", real: false, path: "policy",
    apply: (p) => (p.policy = JSON.stringify(JSON.parse(p.policy), flipKeys, 2)) },
  { kind: "number-vs-string", real: false, path: "timeoutSeconds",
    apply: (p) => (p.timeoutSeconds = String(p.timeoutSeconds)) },
  { kind: "edit-in-reordered-list", real: true, path: "rules[2].toPort",
    apply: (p) => { editRule(p.rules[2], "toPort"); rotate(p.rules); } },
];

// A random `share` of the positions below `count` (at least one), in ascending order.
/** @type {(count: number, share: number) => number[]} */
const sample = (count, share) =>
  shuffle(range(count)).slice(0, Math.ceil(count * share)).sort((a, b) => a - b);

/** @type {(count: number, share?: number) => Stack} */
function manyResources(count, share = 1 / 50) {
  const state = range(count).map((index) => makeResource(index, 8));
  const inputs = structuredClone(state);
  const planted = sample(count, share).map((index, turn) => {
    const { kind, real, path, apply } = PLANTS[turn % PLANTS.length];
    apply(inputs[index].properties);
    return { urn: state[index].urn, kind, real, path: `properties.${path}` };
  });
  return { state, inputs, planted };
}

/** @type {(count: number, share?: number) => Stack} */
function oneList(count, share = 1 / 100) {
  const state = [makeResource(0, count)];
  const inputs = structuredClone(state);
  const { rules } = inputs[0].properties;
  const planted = sample(count, share).map((index) => {
    // Where its neighbour is edited too, only a new toPort leaves a rule exactly one right partner.
    const field = share < 1 ? pick(["toPort", "action", "protocol"]) : "toPort";
    editRule(rules[index], field);
    const path = `properties.rules[${index}].${field}`;
    return { urn: state[0].urn, kind: "edit-in-reordered-list", real: true, path };
  });
  shuffle(rules);
  return { state, inputs, planted };
}

/**
 * @param {number} count of resources, or of rules in one list
 * @param {{ isOneList?: boolean, isShuffled?: boolean, share?: number }} shape `share` of them differ
 * @returns {Stack}
 */
export function makeStack(count, { isOneList, isShuffled, share } = {}) {
  seed = FIRST_SEED;
  const stack = (isOneList ? oneList : manyResources)(count, share);
  if (isShuffled) shuffle(stack.inputs); // last, so the plants match the plain run's
  return stack;
}
