import { isDeepStrictEqual } from 'node:util'

const FLOORS = ['minimum', 'minLength', 'minItems']
const CEILINGS = ['maximum', 'maxLength', 'maxItems']
const PATTERNS = ['pattern', 'format', 'multipleOf']

const admits = (schema, type) =>
  [schema.type].flat().some((each) => each === type || (each === 'number' && type === 'integer'))
const valuesOf = (schema) => schema.enum ?? ('const' in schema ? [schema.const] : undefined)

/** Where the JSON Schema `now` refuses, or fills in otherwise, something that `old` took. */
export function narrowings(old, now) {
  const resolve = (schema, root) =>
    schema.$ref ? { ...root.$defs[schema.$ref.split('/').at(-1)], ...schema } : schema
  const choicesOf = (schema, root) =>
    (schema.anyOf ?? schema.oneOf)?.flatMap((each) => choicesOf(resolve(each, root), root)) ?? [
      schema,
    ]

  function compare(given, taken, path, within) {
    const pair = given.$ref && taken.$ref && given.$ref + taken.$ref
    if (pair && within.includes(pair)) return []
    const [was, is] = [resolve(given, old), resolve(taken, now)]
    const changedDefault = 'default' in was && !isDeepStrictEqual(was.default, is.default)
    return [
      ...(changedDefault ? [`${path}: another default`] : []),
      ...choicesOf(was, old).flatMap((choice) =>
        choicesOf(is, now)
          .map((each) => compareChoice(choice, each, path, pair ? [...within, pair] : within))
          .reduce((best, each) => (each.length < best.length ? each : best)),
      ),
    ]
  }

  function compareChoice(was, is, path, within) {
    const inner = (given, taken, step) => compare(given ?? {}, taken, `${path}${step}`, within)
    const faults = [
      is.type && ![was.type].flat().every((type) => admits(is, type)) && 'type',
      valuesOf(is) && !valuesOf(was)?.every((each) => valuesOf(is).includes(each)) && 'values',
      ...FLOORS.map((key) => key in is && !(is[key] <= was[key]) && key),
      ...CEILINGS.map((key) => key in is && !(is[key] >= was[key]) && key),
      ...PATTERNS.map((key) => key in is && is[key] !== was[key] && key),
      ...(is.required ?? []).map((key) => !was.required?.includes(key) && `requires ${key}`),
    ]
    return [
      ...faults.filter(Boolean).map((fault) => `${path}: ${fault}`),
      ...Object.entries(was.properties ?? {}).flatMap(([key, each]) =>
        is.properties?.[key] ? inner(each, is.properties[key], `.${key}`) : `${path}: lacks ${key}`,
      ),
      ...(is.prefixItems ?? []).flatMap((each, at) => inner(was.prefixItems?.[at], each, `.${at}`)),
      ...['items', 'propertyNames', 'additionalProperties'].flatMap((key) =>
        typeof is[key] === 'object' ? inner(was[key], is[key], '[]') : [],
      ),
    ]
  }

  return compare(old, now, 'input', [])
}
