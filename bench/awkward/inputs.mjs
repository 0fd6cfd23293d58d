// Inputs below the limits that would make a careless step quadratic.

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** @type {(count: number, make: (index: number) => [string, unknown]) => object} */
const mapOf = (count, make) => Object.fromEntries(many(count, make));

/** @type {(count: number, make: (index: number) => string) => string} */
const lines = (count, make) => many(count, make).join("\n");

/**
 * State and inputs as JSON, from a function of the side: 0 or 1.
 * @param {(side: number) => unknown} make
 */
const pair = (make) => [0, 1].map((side) => JSON.stringify(make(side)));

/** @type {(body: string, fate?: string) => string[]} */
const plan = (body, fate = "will be updated in-place") => [
  `  # aws_instance.web ${fate}\n  ~ resource "aws_instance" "web" {\n${body}\n    }\n`,
];

const URN = "urn:pulumi:dev::shop::aws:s3/bucket:Bucket::logs";

/** @param {string} body */
const preview = (body) => [`    ~ aws:s3/bucket:Bucket: (update)\n        [urn=${URN}]\n${body}\n`];

/** @type {(olds: object, news: object, response: object) => string[]} */
const diffCall = (olds, news, response) => [
  JSON.stringify({ method: "/pulumirpc.ResourceProvider/Diff", request: { urn: URN, olds, news }, response }),
];

/** @param {string} value */
const secret = (value) => ({ "4dabf18193072939515e22adb298388d": "1b47061264138c4ac30d75fd1eb44270", value });

/** @param {number} leaf */
const aliasBomb = (leaf) =>
  `a0: &a0 [${leaf}]\n${lines(5, (level) => `a${level + 1}: &a${level + 1} [${`*a${level},`.repeat(4)}]`)}\n`;

/** @type {(depth: number, wrap: (inner: any) => unknown, leaf: unknown) => unknown} */
const nested = (depth, wrap, leaf) => (depth === 0 ? leaf : wrap(nested(depth - 1, wrap, leaf)));

/** @type {(text: string) => string} */
const inBlockScalar = (text) => `a: |\n${text.replace(/^(?=.)/gm, " ")}`;

/** @type {(count: number, side: number) => object} */
const differingFields = (count, side) => mapOf(count, (index) => [`field${index}`, `value-${index}-${side}`]);

/** @type {Record<string, (count: number) => string[]>} */
export const INPUTS = {
  "identical elements": (n) => pair((side) => ({ rules: many(n + side * (n >> 1), () => ({ port: 80, via: "tcp" })) })),
  "identical elements, all edited": (n) => pair((side) => ({ rules: many(n, () => ({ port: 80, via: "tcp", side })) })),
  "near-identical elements": (n) =>
    pair((side) => ({ rules: many(n, (index) => ({ a: 1, b: 2, c: 3, d: 2 * index + side })) })),
  "reversed list": (n) => pair((side) => ({ items: many(n, (index) => `item-${side ? n - index : index + 1}`) })),
  "unrelated scalars": (n) => pair((side) => ({ items: many(n, (index) => `item-${side}-${index}`) })),
  "named elements, all edited": (n) => pair((side) => ({ env: many(n, (index) => ({ name: `N${index}`, value: side })) })),
  "policy statements, all edited": (n) =>
    pair((side) => {
      const Statement = many(n, (index) => ({ Effect: "Allow", Action: `s3:Get${side}`, Resource: `arn:${index}` }));
      return { policy: JSON.stringify({ Version: "2012-10-17", Statement }) };
    }),
  "one long line": (n) => pair((side) => ({ text: many(10 * n, (index) => `w${index % (7 + side)}`).join(" ") })),
  "many lines": (n) => pair((side) => ({ text: lines(2 * n, (index) => `echo ${index % (97 + side)}`) })),
  "many long texts": (n) =>
    pair((side) => mapOf(n / 100, (key) => [`k${key}`, many(990, (index) => `w${side}${index}`).join(" ")])),
  "keys that all differ": (n) => pair((side) => differingFields(n, side)),
  "keys on one side only": (n) => pair((side) => mapOf(n, (index) => [`side${side}Field${index}`, `${side}-${index}`])),
  "renamed keys": (n) => pair((side) => mapOf(n, (index) => [`side${side}Field${index}`, `value-${index}`])),
  "respelled keys": (n) => pair((side) => mapOf(n, (index) => [side ? `myKey${index}` : `my_key${index}`, side])),
  "emptied keys": (n) => pair((side) => mapOf(n, (index) => [`field${index}`, side ? null : [{}, [{}], false][index % 3]])),
  "keys with one long prefix": (n) => pair((side) => mapOf(n / 10, (index) => [`${"key_".repeat(100)}${index}`, side])),
  "one long key over many fields": (n) => pair((side) => ({ ["long_".repeat(n / 100)]: differingFields(100, side) })),
  "a key of many digits": (n) => pair((side) => ({ [`password${"_1".repeat(n)}`]: side, note: `${"a_1.".repeat(n)}=${side}` })),
  "secrets with a common prefix": (n) =>
    pair((side) => mapOf(n, (index) => [`field${index}`, secret(`${"a".repeat(40)}${index}-${side}`)])),
  "a long secret and its near copy": (n) =>
    pair((side) => ({ key: secret(`${"a".repeat(10 * n)}b`), note: `${"a".repeat(10 * n)}${side}` })),
  "alias bombs in strings": (n) => pair((side) => mapOf(n / 100, (index) => [`field${index}`, aliasBomb(side)])),
  "JSON inside JSON": (n) =>
    pair((side) => nested(3, (inner) => ({ inner: JSON.stringify(inner) }), differingFields(n, side))),
  "YAML inside YAML": (n) =>
    pair((side) => ({ text: nested(30, inBlockScalar, `${lines(n / 10, (index) => `k${index}: ${side}`)}\n`) })),
  "many fields, deep down": (n) => pair((side) => nested(100, (inner) => ({ inner }), differingFields(n / 10, side))),
  "lists in lists": (n) => pair((side) => nested(50, (inner) => ({ list: [inner, 1] }), differingFields(n / 10, side))),
  "a table row of many fields": (n) => [
    `Previewing update (dev):\n     Type             Name  Plan    Info\n ~   └─ aws:s3:Bucket logs  update  [diff: ~${many(n, (index) => `field${index}`)}]\n`,
  ],
  "a plan of many fields": (n) => plan(lines(n, (index) => `      ~ field${index} = "a${index}" -> "b${index}"`)),
  "a plan of many unknowns": (n) =>
    plan(lines(n, (index) => `      ~ field${index} = "a${index}" -> (known after apply) # forces replacement`), "must be replaced"),
  "a plan of many blocks": (n) =>
    plan(lines(n, (index) => `      ${"-+"[index % 2]} rule {\n          ${"-+"[index % 2]} port = ${index}\n        }`)),
  "a preview of many fields": (n) => preview(lines(n, (index) => `      ~ field${index}: "a${index}" => "b${index}"`)),
  "a Diff call that names many fields": (n) => {
    const diffs = many(n, (index) => `field${index}`);
    return diffCall(differingFields(n, 0), differingFields(n, 1), { changes: "DIFF_SOME", diffs, replaces: diffs });
  },
  "a Diff call that names missing fields": (n) =>
    diffCall(mapOf(n, (index) => [`z${index}`, 1]), {}, { changes: "DIFF_SOME", diffs: many(n, (index) => `field${index}`) }),
};
