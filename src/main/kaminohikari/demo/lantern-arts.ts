import type { Changes } from '@api/base/endpoints'
import type { Stage } from '@main/engine/demo'
import { DAY } from '@rules/calendar/time'

type Working = Changes<'art.define'>

/** Says how the arts of a sheet work, in the order that it lists them; `null` leaves a guess. */
function describe({ run }: Stage, id: string, ...workings: (Working | null)[]): void {
  for (const [index, { ref: art }] of run('art.list', { id }).entries()) {
    const changes = workings[index]
    if (changes) run('art.define', { id, art, changes })
  }
}

export function teachArts(
  stage: Stage,
  { swordswoman, scribe }: Record<'swordswoman' | 'scribe', { id: string; parts: string[] }>,
): void {
  const twoRounds = { kind: 'rounds', rounds: 2 } as const
  describe(stage, swordswoman.id, { speed: 4, conditions: [{ kind: 'dazed', lasts: twoRounds }] })

  const [skillId, counterId] = [scribe.parts[1], scribe.parts.at(-1)]
  const onParty: Working = { roll: 'need', aim: 'party', die: 0 }
  describe(
    stage,
    scribe.id,
    {
      ...onParty,
      skillId,
      lasts: { kind: 'time', minutes: DAY },
      modifiers: [{ target: 'perception', value: 1 }],
    },
    { die: 4, speed: 4, reach: 10 },
    { die: 4, speed: 4, reach: 10, counterId, lasts: twoRounds, eachRound: '-2d4' },
    {
      ...onParty,
      need: 1,
      lasts: { kind: 'rest' },
      modifiers: [{ target: 'initiative', value: 1 }],
    },
    { aim: 'other', reach: 3, conditions: [{ kind: 'entangled', rank: 2 }] },
    { counterId },
  )
}
