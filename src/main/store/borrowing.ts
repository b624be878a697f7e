import type { Columns, Image } from './images'

/**
 * How a retcon's step stores an image that the step which it replaces already has: by its index
 * there, with the row's positions before and after if those have shifted.
 */
export type StoredImage = Image | number | [index: number, before: Position, after: Position]
type Position = Columns[string]

const positionOf = (row: Columns | null): Position => row?.position ?? null

export const atPosition = (row: Columns | null, position: Position): Columns | null =>
  row && position !== null && position !== row.position ? { ...row, position } : row

export function isSameButForPosition(one: Columns | null, other: Columns | null): boolean {
  if (one === other || !one || !other) return one === other
  const columns = Object.keys(one)
  return (
    columns.length === Object.keys(other).length &&
    columns.every((name) => (name === 'position' ? name in other : one[name] === other[name]))
  )
}

export function borrowing(images: Image[], lent: Image[]): StoredImage[] {
  const indexes = new Map(lent.map(({ table, id }, index) => [`${table} ${id}`, index]))
  return images.map((image) => {
    const index = indexes.get(`${image.table} ${image.id}`) ?? -1
    const like = lent[index]
    const isAlike =
      like &&
      isSameButForPosition(like.before, image.before) &&
      isSameButForPosition(like.after, image.after)
    if (!isAlike) return image
    const [before, after] = [positionOf(image.before), positionOf(image.after)]
    const isInPlace = before === positionOf(like.before) && after === positionOf(like.after)
    return isInPlace ? index : [index, before, after]
  })
}

/** `undefined` stands for an image that the lender lacks. */
export function repaid(stored: StoredImage[], lent: Image[]): (Image | undefined)[] {
  return stored.map((each) => {
    if (!Array.isArray(each)) return typeof each === 'number' ? lent[each] : each
    const [index, before, after] = each
    const like = lent[index]
    return (
      like && {
        ...like,
        before: atPosition(like.before, before),
        after: atPosition(like.after, after),
      }
    )
  })
}

type Fields = Record<string, unknown> | null

/** Stands for a field that the lender has too, or for all its fields and no other. */
export const AS_LENT = true

export function borrowingFields(fields: Fields, lent: Fields): Fields | typeof AS_LENT {
  if (!fields || !lent) return fields
  const stored = Object.entries(fields).map(([name, value]) => {
    const isSame = Object.hasOwn(lent, name) && JSON.stringify(value) === JSON.stringify(lent[name])
    return [name, isSame ? AS_LENT : value] as const
  })
  const isAll =
    stored.length === Object.keys(lent).length && stored.every(([, value]) => value === AS_LENT)
  return isAll ? AS_LENT : Object.fromEntries(stored)
}

export function repaidFields(stored: Fields | typeof AS_LENT, lent: Fields): Fields {
  if (stored === AS_LENT) return lent
  if (!stored || !lent) return stored
  return Object.fromEntries(
    Object.entries(stored).map(([name, value]) => [name, value === AS_LENT ? lent[name] : value]),
  )
}
