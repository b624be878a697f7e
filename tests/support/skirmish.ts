import { describeEntry } from '@wording/base/entries'
import { translatorFor } from '@wording/app'
import { ambushed } from './week-campaign'

const translator = translatorFor(() => 'en')

/** The week's ambush on a board, against two ghouls, in the players' first turn. */
export async function skirmish() {
  const week = await ambushed()
  const { run, encounterId: fightId } = week
  const claw = { name: 'Claw', attack: { modifier: 3 }, dice: '2d6' }
  const block = {
    level: 2,
    stats: { maxHp: 30, evasion: 8, physicalResistance: 2, magicResistance: 4 },
    moves: [claw],
  }
  const { id: foeId } = run('foe.create', { name: 'Ghoul', block })
  run('encounter.edit', { id: fightId, changes: { foes: [{ foeId, count: 2 }] } })
  run('fight.start', { encounterId: fightId })
  const next = (options) => run('tactics.next', { fightId }, options)
  next()
  const tokens = Object.fromEntries(
    run('fight.get', { id: fightId }).combatants.map(({ name, id }) => [name.replace(' ', ''), id]),
  )
  const fighter = (id) => run('tactics.get', { fightId }).fighters.find((each) => each.id === id)
  const log = () =>
    run('chronicle.list', { encounterId: fightId }).lines.map(({ entry, secret }) => ({
      text: describeEntry(translator, entry),
      secret,
    }))
  return { ...week, ...tokens, fightId, foeId, fighter, next, log }
}
