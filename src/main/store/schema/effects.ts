import type { BearerKind } from '@api/play/effect'
import type { End, Modifier } from '@rules/effect'
import { flag, json, number, table, textColumn } from '../columns'

export const effects = table('effects', {
  bearerId: textColumn().notNull(),
  bearerKind: textColumn<BearerKind>().notNull(),
  /** Of the token that bears it. The clock leaves these alone. */
  fightId: textColumn(),
  /** The encounter in which it was laid. */
  encounterId: textColumn(),
  name: textColumn().notNull(),
  description: textColumn().notNull(),
  source: textColumn().notNull(),
  modifiers: json<Modifier[]>().notNull(),
  damageDice: textColumn().notNull(),
  eachRound: textColumn().notNull(),
  began: number().notNull(),
  ends: json<End>().notNull(),
  /** Laid in the bearer's own turn, which then does not count against it. */
  fresh: flag().notNull(),
})
