const typeOf = (value) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value)

/**
 * What a script could rely on in these values: by path, the types found there and the fields that
 * were always present. Objects of different `kind` or `type` have paths of their own.
 */
export function shapeOf(values) {
  const shape = {}
  function visit(value, path) {
    const type = typeOf(value)
    const place = (shape[path] ??= { types: [] })
    if (!place.types.includes(type)) place.types.push(type)
    if (type === 'array') for (const each of value) visit(each, `${path}[]`)
    if (type !== 'object') return

    const variant = `${path}<${value.kind ?? value.type ?? ''}>`
    const { fields = Object.keys(value) } = shape[variant] ?? {}
    shape[variant] = { types: [], fields: fields.filter((field) => field in value) }
    for (const [field, each] of Object.entries(value)) visit(each, `${variant}.${field}`)
  }
  for (const value of values) visit(value, '')
  return shape
}

/** Where a script that was written against the old shape would fail on the new one. */
export const breaksIn = (old, shape) =>
  Object.entries(shape).flatMap(([path, { types, fields = [] }]) => {
    const was = old[path] ?? { types }
    const wasOnlyEmpty = was.types.every((type) => type === 'null')
    return [
      ...types
        .filter((type) => !wasOnlyEmpty && !was.types.includes(type))
        .map((type) => `${path} is now ${type}`),
      ...(was.fields ?? [])
        .filter((field) => !fields.includes(field))
        .map((field) => `${path} lacks ${field}`),
    ]
  })
