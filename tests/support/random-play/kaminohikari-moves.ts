import { CONDITION_KINDS } from '@rules/kaminohikari/conditions'
import { CONSEQUENCES } from '@rules/kaminohikari/consequences'
import { STANCES } from '@rules/kaminohikari/turns'
import { artMoves } from './art-moves'
import { fightMoves } from './fight-moves'

/** The random GM's moves in a Kaminohikari campaign. */
export function clashMoves(state, tools) {
  const { die, pick, idOf, name } = tools
  const { moves, fightId, cast, hex } = fightMoves(state, tools)
  const hero = pick(state.heroes)
  const { id } = hero
  const having = (list) => {
    const found = pick(state.heroes.filter((each) => list(each).length > 0))
    return [found?.id ?? 'none', idOf(found ? list(found) : [])]
  }
  const [[bleeder, bleedId], [sufferer, conditionId]] = [
    having((each) => each.state.bleeds),
    having((each) => each.state.conditions),
  ]
  const [owner, partId] = having((each) => each.build.parts)
  const [user, usableId] = having((each) =>
    each.build.parts.filter(({ kind }) => kind === 'ofuda' || kind === 'ritual'),
  )
  const busy = idOf(cast.filter(({ turn }) => turn.pending))
  const attack = () => ({
    kind: 'attack',
    weaponId: 'fist',
    targetId: idOf(cast),
    bleeds: true,
    manoeuvres: pick([{}, { grapple: true }, { aim: 'head' }]),
  })
  return {
    ...moves,
    ...artMoves(state, tools),
    'campaign.setRules': () => ({
      changes: pick([
        { campEvents: true },
        { bleeding: 'asBloodLoss' },
        { tiedAttack: 'reroll' },
        { stopsForBleeding: true },
        { tracksRations: true },
      ]),
    }),
    'camp.rest': () => ({}),
    'character.create': () => ({ name: name() }),
    'character.edit': () => ({
      id,
      changes: pick([{ characteristics: { will: die(5) } }, { minutesAwake: 4000 }]),
    }),
    'character.override': () => ({ id, stat: 'speed', value: pick([null, 4]) }),
    'character.addPart': () => ({
      id,
      part: { kind: pick(['skill', 'weapon', 'ritual', 'ofuda', 'style']), name: name() },
    }),
    'character.editPart': () => ({ id: owner, partId, changes: { name: name() } }),
    'character.removePart': () => ({ id: owner, partId }),
    'character.usePart': () => ({ id: user, partId: usableId }),
    'wound.hit': () => ({ id, damage: 5 + die(6), bleeds: true }),
    'wound.add': () => ({ id, severity: 'ordinary' }),
    'wound.judge': () => ({
      id: idOf(state.heroes.filter((each) => each.state.wounds.length > 0)),
      index: 0,
      consequence: pick([null, ...CONSEQUENCES]),
    }),
    'wound.heal': () => ({ id, index: 0 }),
    'wound.setHealing': () => ({
      id: idOf(state.heroes.filter((each) => each.state.wounds.length > 0)),
      index: 0,
      after: pick([null, 60, 1440]),
    }),
    'wound.setDying': () => ({ id, dying: die(4) === 1 }),
    'wound.bleed': () => ({ id: bleeder, bleedId }),
    'wound.stanch': () => ({ id: bleeder, bleedId }),
    'condition.add': () => ({
      id,
      kind: pick(['dazed', 'stunned', pick(CONDITION_KINDS)]),
      name: name(),
    }),
    'condition.remove': () => ({ id: sufferer, conditionId }),
    'condition.recover': () => ({ id: sufferer, conditionId }),
    'condition.faceFear': () => ({ id, rank: die(3) }),
    'pool.roll': () => ({
      id,
      attempt: { basis: 'fire' },
      opponent: pick([undefined, { id: idOf(state.heroes), attempt: { basis: 'will' } }]),
    }),
    'clash.next': () => ({ fightId }),
    'clash.settle': () => ({
      id: idOf(cast.filter(({ heroId }) => heroId === bleeder)),
      dueId: bleedId,
    }),
    'clash.setStance': () => ({ id: idOf(cast), stance: pick(STANCES) }),
    'clash.act': () => ({
      id: idOf(pick([cast, cast.slice(-1)])),
      action: pick([
        attack(),
        { kind: 'other', text: name(), cost: 20 },
        attack(),
        { kind: 'move', to: hex() },
        { kind: 'other', text: name(), cost: 12 },
      ]),
    }),
    'clash.resume': () => ({ id: busy }),
    'clash.breakOff': () => ({ id: busy }),
    'clash.guard': () => ({ id: idOf(cast), wardId: pick([null, idOf(cast)]) }),
    'clash.choose': () => ({
      id: idOf(cast),
      changes: pick([{ weaponId: 'fist' }, { styleId: null }]),
    }),
    'clash.adjust': () => ({
      id: pick([busy, idOf(cast)]),
      changes: { pointsLeft: die(6), focusPledged: true },
    }),
  }
}
