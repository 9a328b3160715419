// Comparing stored state, which is plain JSON.

/**
 * Whether two values are equal, whatever the order of their keys.
 * @param {unknown} one
 * @param {unknown} other
 * @returns {boolean}
 */
export function isSame(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  const keys = Object.keys({ ...one, ...other });
  return keys.every((key) => isSame(Reflect.get(one, key), Reflect.get(other, key)));
}
