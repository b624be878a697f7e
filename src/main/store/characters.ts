import type { Member } from '@api/roster'
import type { Build, State } from '@rules/kaminohikari/character'
import { json, table, words } from './columns'

/** The table of heroes, with its two documents typed as a Kaminohikari campaign fills them. */
export const characters = table('heroes', {
  groupId: words().notNull(),
  name: words().notNull(),
  player: words().notNull(),
  status: words<Member['status']>().notNull(),
  portrait: words(),
  build: json<Build>().notNull(),
  state: json<State>().notNull(),
})
