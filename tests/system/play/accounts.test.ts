import { seededDice } from '@main/engine/seeded-dice'
import { chronicle, groups, holdings, ledger, purses } from '@main/store/schema'
import { sum } from '@rules/arithmetic'
import { DAY } from '@rules/calendar/time'
import { CRUSADE_RULES } from '@rules/crusade/house-rules'
import { SYSTEMS } from '@rules/systems'
import { afterAll, expect, test } from 'vitest'
import { newCampaign, seededWorld } from '../../support/campaigns'
import { movesIn } from '../../support/random-play'
import { retconAtRandom } from '../../support/random-play/retcon'

const SEEDS = Array.from({ length: Number(process.env.STAVKA_SEEDS ?? 1) }, (_, index) => index + 1)
const DAYS = 45
const OF_THE_CRUSADE =
  /^(travel|camp|group|encounter|report|holding|squad|skirmish|money|shop|teacher|faction|plan|quest|room)\./
/** These make or remove what holds rations and heads, so only the totals can be followed. */
const REGROUPING = ['group.split', 'group.merge']
const ALL_ON = Object.fromEntries(
  Object.entries(CRUSADE_RULES).flatMap(([name, rule]) => (rule.onInWindow ? [[name, true]] : [])),
)

const changeOf = ({ before, after }) => after - before
const eating = ({ group, drawn }, eaten) => [
  ['rations', group.id, (drawn?.rations ?? 0) - eaten],
  ...(drawn ? [['rations', drawn.holding.id, -drawn.rations]] : []),
]
const mustering = ({ group, headcount }) => [['heads', group.id, changeOf(headcount)]]

/** What an entry says has come or gone, as `[what, whose, by]`. */
const SAYS = {
  rested: (entry) => eating(entry, entry.eaten.rations),
  squadRested: (entry) => eating(entry, entry.rations),
  quietDays: (entry) => eating(entry, entry.rations),
  stores: ({ group, store, change }) => [[store, group.id, changeOf(change)]],
  transferred: ({ group, to, store, amount }) => [
    [store, group.id, -amount],
    [store, to.id, amount],
  ],
  holdingStores: ({ holding, change, group }) => [
    ['rations', holding.id, changeOf(change)],
    ...(group ? [['rations', group.id, -changeOf(change)]] : []),
  ],
  lost: mustering,
  recruited: mustering,
  mustered: mustering,
}

const totalsOf = (movements) =>
  Map.groupBy(movements, ([what, id]) => `${what} ${id}`)
    .entries()
    .reduce((all, [key, some]) => all.set(key, sum(some.map(([, , by]) => by))), new Map())

/** All that is held, less all that the chronicle and the ledger account for. */
function unexplained({ store: { rows } }) {
  const held = totalsOf([
    ...rows.list(groups).flatMap(({ id, rations, headcount, treasury }) => [
      ['rations', id, rations],
      ['heads', id, headcount],
      ['coins', id, treasury],
    ]),
    ...rows.list(holdings).map(({ id, rations }) => ['rations', id, rations]),
    ...rows.list(purses).map(({ id, coins }) => ['coins', id, coins]),
  ])
  const recorded = totalsOf([
    ...rows.list(chronicle).flatMap(({ entry }) => SAYS[entry.kind]?.(entry) ?? []),
    ...rows.list(ledger).flatMap(({ fromId, toId, amount }) => [
      ['coins', fromId, -amount],
      ['coins', toId, amount],
    ]),
  ])
  for (const [key, amount] of held) expect(amount, key).toBeGreaterThanOrEqual(0)
  const keys = [...held.keys(), ...recorded.keys()].filter(
    (key) => /^(rations|heads|coins) /.test(key) && key !== 'coins null',
  )
  return new Map(keys.map((key) => [key, (held.get(key) ?? 0) - (recorded.get(key) ?? 0)]))
}

function expectAccounted(before, after, { name, input }, value) {
  const drift = [...new Set([...before.keys(), ...after.keys()])]
    .map((key) => [key, (after.get(key) ?? 0) - (before.get(key) ?? 0)])
    .filter(([, by]) => by !== 0)
  const what = `${name} ${JSON.stringify(input)}`
  if (REGROUPING.includes(name)) {
    const alike = Map.groupBy(drift, ([key]) => key.split(' ')[0])
    for (const some of alike.values()) expect(sum(some.map(([, by]) => by)), what).toBe(0)
    return
  }
  // The GM raises and disbands a force with all that it has, but for its coins.
  const ownId = { 'group.create': value?.id, 'group.remove': input.id }[name]
  const isOwn = ([key]) => key === `rations ${ownId}` || key === `heads ${ownId}`
  expect(
    drift.filter((each) => !isOwn(each)),
    what,
  ).toEqual([])
}

const seen = new Set()

test.each(SYSTEMS.flatMap((system) => SEEDS.map((seed) => [system, seed])))(
  'in %s, seed %i: every ration, coin and head is accounted for',
  (system, seed) => {
    const campaign = newCampaign({ system, demo: 'en', environment: seededWorld(seed) })
    const run = (name, input = {}) => campaign.run(name, input)
    const die = seededDice(`accounts ${system} ${seed}`)
    const pick = (list) => list[die(list.length) - 1]
    run('campaign.setRules', {
      changes: { ...ALL_ON, ...(system === 'kaminohikari' && { tracksRations: true }) },
    })
    const { mapId, hex } = run('group.list')[0]
    const fort = run('place.create', { mapId, hex, name: 'Gate' })
    run('holding.create', { placeId: fort.id, walls: 3, rations: 150, income: 40, harvest: 60 })
    for (const name of ['Pikes', 'Bows', 'Axes']) {
      const { id } = run('group.create', { name, headcount: 30, strength: 4, rations: 90, pay: 1 })
      run('group.place', { id, mapId, hex })
    }

    let balance = unexplained(campaign)
    function play(name, input) {
      const { value } = campaign.call({ name, input })
      const next = unexplained(campaign)
      expectAccounted(balance, next, { name, input }, value)
      balance = next
    }

    const end = run('campaign.get').now + DAYS * DAY
    campaign.atomically(() => {
      while (run('campaign.get').now < end) {
        for (let turn = 0; turn < 3; turn++) {
          const moves = movesIn(campaign, die)
          const name = pick(Object.keys(moves).filter((each) => OF_THE_CRUSADE.test(each)))
          play(name, moves[name]())
        }
        play('clock.advance', { minutes: 60 * die(36) })
      }
    })

    const { rows } = campaign.store
    for (const { entry } of rows.list(chronicle)) seen.add(entry.kind)
    for (const { cause } of rows.list(ledger)) seen.add(cause)
    if (retconAtRandom(campaign, die)) {
      const coins = [...unexplained(campaign)].filter(([key]) => key.startsWith('coins'))
      expect(
        coins.filter(([, by]) => by !== 0),
        'after a retcon',
      ).toEqual([])
    }
  },
)

afterAll(() => {
  expect([...seen]).toEqual(
    expect.arrayContaining(['quietDays', 'lost', 'holdingStores', 'pay', 'income']),
  )
})
