/** A `Where` taken apart for looking up, which a march does a thousand times. */
export interface Filter {
  fields: string[]
  values: unknown[]
  /** Is the same for filters on the same fields. */
  shape: string
  /** Among those, is the same for equal values. */
  key: unknown
}

export function filterOf(where: object = {}): Filter {
  const [fields, values]: [string[], unknown[]] = [Object.keys(where), Object.values(where)]
  const isPlain = fields.length < 2 && typeof values[0] !== 'object'
  return isPlain
    ? { fields, values, shape: fields[0] ?? '', key: values[0] }
    : { fields, values, shape: fields.join(' '), key: JSON.stringify(values) }
}
