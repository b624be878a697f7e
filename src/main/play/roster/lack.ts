import { refuse } from '@api/base/errors'

interface Lack {
  /** Casts and mythic charges have no name of their own, and what is `gone` has none any more. */
  kind?: string
  name?: string
  level?: number | null
  amount?: number
  left?: number
  whose?: string | null
}

/** Turns down the spending of more than there is, and says of what. */
export function refuseLack(lack: Lack): never {
  const { kind = 'thing', name = '', level, amount = 1, left = 0, whose } = lack
  return refuse('noneLeft', {
    kind,
    name,
    level: level ?? 0,
    amount,
    left,
    ...(whose && { whose }),
  })
}
