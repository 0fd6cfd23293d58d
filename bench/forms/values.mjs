// What the writers of the tools' forms share.

/** @type {(value: unknown) => value is Record<string, any>} */
export const isMap = (value) => value?.constructor === Object;

/** @type {(left: unknown, right: unknown) => boolean} */
export const isSame = (left, right) => JSON.stringify(left) === JSON.stringify(right);

/**
 * Each resource's properties on both sides. The stack must not be shuffled.
 * @param {import("../stack.mjs").Stack} stack
 */
export const sidesOf = ({ state, inputs }) =>
  state.map(({ urn, type, properties }, index) => ({
    urn,
    type,
    before: properties,
    after: inputs[index].properties,
  }));
