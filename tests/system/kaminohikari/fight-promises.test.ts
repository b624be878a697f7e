import { expect, test } from 'vitest'
import { seededDice } from '@main/engine/seeded-dice'
import { CONSEQUENCES } from '@rules/kaminohikari/consequences'
import { contestOf } from '@rules/kaminohikari/pool'
import { STANCES } from '@rules/kaminohikari/turns'
import { seededWorld } from '../../support/campaigns'
import { dojo } from '../../support/dojo-campaign'

const SEEDS = [1, 2, 3, 4]
const MOVES = 110

async function brawl(seed) {
  const scene = await dojo({ environment: seededWorld(seed), rules: { bleeding: 'asDamage' } })
  const { run, give, Sayo, Gen, Ronin, sayo, gen, fightId } = scene
  const sheets = () => run('character.list', {}).map(({ build, state }) => ({ build, state }))
  // What is set up here is not the fight's doing, so it goes by the sheets.
  give(sayo, { kind: 'style', name: 'Blaze', nature: 'fire' })
  give(sayo, { kind: 'ofuda', name: 'Seal', count: 9 })
  give(gen, { kind: 'style', name: 'Bough', nature: 'wood' })
  give(gen, { kind: 'weapon', name: 'Bow', weight: 'bow' })
  give(Ronin, { kind: 'style', name: 'Bowl', nature: 'greatLimit' })
  if (seed % 2 === 0) run('clash.setStance', { id: Sayo, stance: 'defence' })
  const die = seededDice(`brawl ${seed}`)
  return {
    ...scene,
    sheets,
    die,
    pick: (list) => list[die(list.length) - 1],
    ids: [Sayo, Gen, Ronin],
    all: () => run('clash.get', { fightId }).fighters,
  }
}

function nextMove({ die, pick, all, fightId, ids, sayo, gen, Sayo, Gen }) {
  const fighters = all()
  const { id, build, state, focus, counterAt, pending, pointsLeft } = pick(fighters)
  const anyId = pick([id, { [Sayo]: sayo, [Gen]: gen }[id] ?? id])
  const partId = (kind) => build.parts.find((part) => part.kind === kind)?.id ?? 'none'
  const attack = {
    kind: 'attack',
    weaponId: pick(['fist', partId('weapon'), partId('weapon')]),
    targetId: counterAt ?? pick(ids.filter((each) => each !== id)),
    counter: counterAt !== null,
    focused: focus === 'ready',
    breaks: die(3) === 1,
    manoeuvres: pick([{}, {}, { feint: true }, { grapple: true }, { disarm: true }]),
    ...(id === Sayo && { partnerId: Gen, manner: { nature: 'fire', combined: die(2) === 1 } }),
  }
  const act = (action) => ['clash.act', { id, action }]
  const bleedId = state.bleeds[0]?.id ?? 'none'
  if (state.dying) return ['wound.setDying', { id: anyId, dying: false }]
  if (pending && pointsLeft > 0 && die(4) > 1) return ['clash.resume', { id }]
  if (counterAt && die(2) === 1) return act(attack)
  return pick([
    ...Array(5).fill(act(attack)),
    ...Array(2).fill(['clash.next', { fightId }]),
    act({ kind: 'move', to: { col: 7 + die(2), row: 3 + die(2) } }),
    ['clash.setStance', { id, stance: pick(STANCES) }],
    ['clash.guard', { id, wardId: pick(ids) }],
    ['character.usePart', { id, partId: partId('ofuda') }],
    ['wound.hit', { id: anyId, damage: 5 + die(3), bleeds: true, part: pick([null, 'leftLeg']) }],
    ['wound.judge', { id: anyId, index: 0, consequence: pick(CONSEQUENCES) }],
    ['wound.bleed', { id: anyId, bleedId }],
    ['wound.stanch', { id: anyId, bleedId, withBandages: true }],
    ['condition.recover', { id: anyId, conditionId: state.conditions[0]?.id ?? 'none' }],
  ])
}

/** Plays one move, and gives what was shown before it and what came of it. */
function play(scene) {
  const { campaign, all, run } = scene
  const [name, input] = nextMove(scene)
  const before = all()
  const newest = () => run('chronicle.list', { limit: 40 }).lines
  const known = new Set(newest().map(({ id }) => id))
  const { id, action } = input
  const outlook = name === 'clash.resume' ? run('clash.carried', { id }) : null
  const asked =
    action?.kind === 'attack' ? campaign.call({ name: 'clash.odds', input: { id, action } }) : null
  const { error } = campaign.call({ name, input })
  const entries = newest()
    .flatMap((line) => (known.has(line.id) ? [] : line.entry))
    .reverse()
  const odds = outlook?.odds ?? asked?.value
  const foretold = outlook ? outlook.obstacle : asked && (asked.error ?? odds.obstacle)
  return {
    name,
    input,
    before,
    after: all(),
    error,
    entries,
    odds,
    foretold,
    isAsked: outlook ?? asked,
  }
}

function expectThrown({ mine, theirs, chances }, { throws: [thrown], raises }) {
  expect(thrown.map(({ dice, face, penalty }) => [dice.length, face, penalty])).toEqual(
    [mine, theirs].map(({ dice, face, penalty }) => [dice.value, face, penalty.value]),
  )
  const pools = thrown.map(({ dice, face, penalty }, side) => {
    const { explodes } = [mine, theirs][side]
    for (const chain of dice) expect(chain.length > 1).toBe(explodes && chain[0] === 10)
    return { dice: dice.length, face, penalty, explodes }
  })
  expect(chances[0]).toBeCloseTo(contestOf(...pools)(raises).win, 9)
}

function checkShown({ name, before, error, entries, odds, foretold, isAsked }, seen) {
  if (!isAsked) return
  expect(error?.code).toBe(foretold?.code)
  if (error || !odds) return
  const [blow, answer] = entries.filter(({ kind }) => kind === 'attack')
  expect(!blow).toBe(odds.carries)
  if (!blow) return
  expectThrown(odds, blow.contest)
  seen.add(name === 'clash.resume' ? 'carried' : blow.counter ? 'counter' : 'attack')
  if (blow.roll) expect(blow.roll.dice).toHaveLength(odds.damage.dice.value)
  if (blow.weapon !== 'Bow' && !blow.manoeuvres.grapple)
    expect(before.find((each) => each.name === blow.target).defence).toEqual(odds.theirs.dice)
  expect(Boolean(answer)).toBe(!blow.hit && odds.answer !== null)
  if (!answer) return
  expectThrown(odds.answer, answer.contest)
  seen.add('answer')
}

function checkPaid({ name, input, before, after, error, entries, odds }, seen) {
  if (name === 'clash.next') return
  const partner = entries.find(({ kind }) => kind === 'attack')?.partner
  for (const { id, name: who, spent, pending } of before) {
    const now = after.find((each) => each.id === id)
    const paid = now.spent - spent
    if (who === partner) {
      expect(paid).toBe(odds.cost)
      seen.add('partner')
    } else if (odds && id === input.id && !error) {
      const stillOwed = odds.carries ? now.pending.owed : 0
      expect(paid + stillOwed).toBe(name === 'clash.resume' ? pending.owed : odds.cost)
    } else if (paid !== 0) {
      expect(odds).toBeUndefined()
      expect(entries.some((entry) => (entry.by ?? entry.who) === who)).toBe(true)
    }
  }
}

/** Each bleed that is open as the round ends has bled once, and no other more than once. */
function checkBled({ name, after, error, entries }, round, seen) {
  round.bled.push(...entries.flatMap(({ kind, who }) => (kind === 'bled' ? who : [])))
  for (const { name: who, state } of after)
    for (const { id } of state.bleeds) round.open.set(id, who)
  if (error?.code === 'alreadyBled') seen.add('bledTwice')
  if (name === 'wound.stanch' && !error) seen.add('bandage')
  if (name !== 'clash.next') return
  for (const { name: who, state } of after) {
    const countIn = (names) => [...names].filter((each) => each === who).length
    expect(countIn(round.bled)).toBeLessThanOrEqual(countIn(round.open.values()))
    if (!state.doomed) expect(countIn(round.bled)).toBeGreaterThanOrEqual(state.bleeds.length)
  }
  Object.assign(round, { bled: [], open: new Map() })
}

test('in random fights what is shown is rolled, paid once, and given back', async () => {
  const seen = new Set()
  for (const seed of SEEDS) {
    const scene = await brawl(seed)
    const atStart = scene.sheets()
    const round = { bled: [], open: new Map() }
    for (let count = 0; count < MOVES; count++) {
      const move = play(scene)
      checkShown(move, seen)
      checkPaid(move, seen)
      checkBled(move, round, seen)
    }
    expect(scene.sheets()).not.toEqual(atStart)
    scene.run('encounter.close', { id: scene.fightId, outcome: 'cancelled' })
    expect(scene.sheets()).toEqual(atStart)
  }
  expect([...seen].sort()).toEqual([
    'answer',
    'attack',
    'bandage',
    'bledTwice',
    'carried',
    'counter',
    'partner',
  ])
})
