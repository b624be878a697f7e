import type { ParsedInput } from '@api/base/endpoints'
import { refuse } from '@api/base/errors'
import type { Created } from '@api/base/fields'
import { MAX_COMBATANTS } from '@api/play/fight'
import { createRow } from '@main/base/editing'
import type { Context } from '@main/engine/context'
import { areas, combatants, encounters, fights, foes, groups, heroes } from '@main/store/schema'
import { storedFoes } from '@main/world/table/listed-foes'
import { range } from '@rules/arithmetic'
import { accept, openEncounter } from '../encounter/opening'
import { combatantsIn, openFight, recordFight } from './fights'
import { roomFor } from './ground'

const USUAL_BOARD = { layout: 'odd-q', cols: 18, rows: 11, backdrop: null, round: 0 } as const

export const USUAL_AREA = { kind: 'marked', colour: '#c2703a', cost: 1, secret: false } as const

export function startFight(context: Context, input: ParsedInput<'fight.start'>): Created {
  const { rows } = context
  const id = input.encounterId ?? context.newId('encounter')
  if (!input.encounterId) {
    const fields = { id, kind: 'fight', title: input.title, rating: null } as const
    openEncounter(context, rows.get(groups, input.groupId), fields)
  }
  const { open, title, groupId, foes: named } = rows.get(encounters, id)
  if (!open) refuse('encounterClosed')
  if (rows.find(fights, id)) refuse('alreadyTactical')
  context.about(title)
  accept(context, id)
  rows.update(encounters, id, { kind: 'fight' })
  rows.insert(fights, { id, ...USUAL_BOARD, tide: context.game.fights.firstRound })
  const walls = { ...USUAL_AREA, kind: 'obstacle', colour: '#4a4438', name: '' } as const
  createRow(context, areas, 'area', { ...walls, fightId: id, hexes: [] })
  recordFight(context, id, { kind: 'fightBegan', title })

  const everyone = [
    ...rows.list(heroes, { groupId, status: 'active' }).map((hero) => ({ heroId: hero.id })),
    ...storedFoes(context, named).map(({ foeId, count }) => ({ foeId, count: count ?? 1 })),
  ]
  for (const who of everyone) addCombatants(context, { fightId: id, who, hidden: false })
  return { id }
}

/** Foes of one kind are numbered, going on from those who are there. */
function namesFor(name: string, count: number, taken: string[]): string[] {
  const isAlone = count === 1 && !taken.some((each) => each === name || each === `${name} 1`)
  if (isAlone) return [name]
  return range(count + taken.length)
    .map((index) => `${name} ${index + (taken.includes(name) ? 2 : 1)}`)
    .filter((each) => !taken.includes(each))
    .slice(0, count)
}

function newcomersOf(context: Context, { fightId, who }: ParsedInput<'combatant.add'>) {
  const { rows } = context
  if ('heroId' in who) {
    const { id: heroId, name, status } = rows.get(heroes, who.heroId)
    if (status === 'foe') refuse('notFound', { id: heroId })
    if (rows.count(combatants, { fightId, heroId }) > 0) refuse('alreadyFighting', { name })
    return [{ heroId, name, side: 'party', glyph: 'hood', body: null } as const]
  }
  const foe = rows.get(foes, who.foeId)
  const { fights: game } = context.game
  const taken = combatantsIn(context, fightId).map(({ name }) => name)
  return namesFor(foe.name, who.count, taken).map(
    (name) =>
      ({
        heroId: null,
        name,
        side: 'enemy',
        glyph: foe.glyph,
        body: game.bodyOf(context, foe),
      }) as const,
  )
}

export function addCombatants(context: Context, input: ParsedInput<'combatant.add'>): Created[] {
  const { fightId, hidden } = input
  const [fight, newcomers] = [openFight(context, fightId), newcomersOf(context, input)]
  if (context.rows.count(combatants, { fightId }) + newcomers.length > MAX_COMBATANTS) {
    refuse('limitReached', { limit: MAX_COMBATANTS })
  }
  const side = input.side ?? newcomers[0]?.side ?? 'enemy'
  const [room, { firstTurn: turn }] = [roomFor(context, fight, side), context.game.fights]
  if (fight.round > 0) {
    const names = newcomers.map(({ name }) => name)
    recordFight(
      context,
      fightId,
      { kind: 'joined', names },
      newcomers.map(({ heroId }) => ({ hidden, heroId })),
    )
  }
  return newcomers.map((newcomer, index) => {
    const token = { fightId, side, hidden, fate: null, hex: room[index] ?? refuse('boardFull') }
    const subject = 'heroId' in input.who ? input.who.heroId : input.who.foeId
    return createRow(context, combatants, 'combatant', { ...newcomer, ...token, turn }, subject)
  })
}
