import type { Glyph } from '@api/base/glyphs'
import type { Outcome } from '@api/play/encounter'
import { proseOf } from '@main/base/prose/handlers'
import type { View } from '@main/engine/context'
import type { Row } from '@main/store/rows'
import { combatants, encounters, fights, foes } from '@main/store/schema'
import { isKnownEncounter, knownFactsOf, knownOutcomeOf } from './encounters'
import { withheldEncounters } from './withheld'

export interface Meeting extends Pick<Row<typeof encounters>, 'at' | 'spot'> {
  title: string
  outcome: Outcome | null
}

/** A kind of foe by the name that the players were given, and never with a figure. */
export interface FoeMet {
  name: string
  glyph: Glyph
  /** The bestiary's foe of that name. A token that the GM has renamed has none. */
  foeId: string | null
  meetings: Meeting[]
}

const FOUGHT: (Outcome | null)[] = ['won', 'fled', 'lost']

/**
 * On a board the players saw the tokens. In any other fight they were told only its name, which
 * then stands for its foes, unless the GM has written them public notes.
 */
export function foesMet(view: View): FoeMet[] {
  const { rows } = view
  const bestiary = new Map(rows.list(foes).map((foe) => [foe.name, foe]))
  const sidesOf = Map.groupBy(
    rows.list(combatants, { side: 'enemy', heroId: null, hidden: false }),
    ({ fightId }) => fightId,
  )
  const met = new Map<string, FoeMet>()
  const untold = withheldEncounters(view)

  function seenIn(encounter: Row<typeof encounters>, { title, outcome }: Meeting) {
    if (rows.find(fights, encounter.id))
      return (sidesOf.get(encounter.id) ?? []).map(({ name: own, glyph }) => {
        const name = bestiary.has(own) ? own : own.replace(/ \d+$/, '')
        return { name, glyph, foeId: bestiary.get(name)?.id ?? null }
      })
    const described = (FOUGHT.includes(outcome) ? encounter.foes : [])
      .flatMap(({ foeId }) => rows.find(foes, foeId) ?? [])
      .filter(({ id }) => proseOf(view, id, 'public').trim())
      .map(({ id, name, glyph }) => ({ name, glyph, foeId: id }))
    if (described.length > 0 || !title) return described
    return [{ name: title, glyph: 'swords' as const, foeId: null }]
  }

  for (const encounter of rows.list(encounters, { kind: 'fight' })) {
    if (encounter.outcome === 'cancelled' || !isKnownEncounter(view, encounter)) continue
    if (untold.has(encounter.id)) continue
    const meeting = {
      at: encounter.at,
      spot: encounter.spot,
      title: knownFactsOf(view, encounter).title,
      outcome: knownOutcomeOf(view, encounter),
    }
    for (const seen of seenIn(encounter, meeting)) {
      const foe = met.get(seen.name) ?? { ...seen, meetings: [] }
      if (foe.meetings.at(-1) !== meeting) foe.meetings.push(meeting)
      met.set(seen.name, { ...foe, ...(seen.foeId && seen) })
    }
  }
  return [...met.values()]
}
