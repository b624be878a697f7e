import type { Member } from '@api/play/roster'
import { json, table, textColumn } from '@main/store/columns'
import type { Build, State } from '@rules/kaminohikari/character'

/** The table of heroes, with its two documents typed as a Kaminohikari campaign fills them. */
export const characters = table('heroes', {
  groupId: textColumn().notNull(),
  name: textColumn().notNull(),
  player: textColumn().notNull(),
  status: textColumn<Member['status']>().notNull(),
  portrait: textColumn(),
  build: json<Build>().notNull(),
  state: json<State>().notNull(),
})
