/** A spell or a technique, bound to one skill or one item. */
export interface Ability {
  id: string
  kind: 'spell' | 'technique'
  name: string
  level: number
  description: string
  /** A technique's uses per rest; `null` is unlimited. Spells draw on the casts of their level. */
  uses: number | null
}
