import { HOUR } from '@rules/calendar/time'
import { CRUSADE_RULES } from '@rules/crusade/house-rules'
import { HOUSE_RULES } from '@rules/gekokujo/house-rules'
import { expect, test } from 'vitest'
import { groupIn, heroIn } from '../../support/campaigns'
import { south, START } from '../../support/week'
import { ambushed, weekCampaign } from '../../support/week-campaign'

const hoursUntil = (hero, mode, level) => (week) => {
  week.run('group.edit', { id: 'party', changes: { mode } })
  week.run('hero.setFatigue', { id: week[hero], level })
  week.run('travel.order', { to: south(10) })
  let hours = 0
  while (heroIn(week.campaign, week[hero]).fatigue.level === level) {
    week.run('clock.advance', { minutes: HOUR })
    hours++
  }
  return hours
}

const wakesAs =
  (rest) =>
  ({ run, irma }) => {
    run('hero.setFatigue', { id: irma, level: 'exhausted' })
    return run('camp.outlook', { rest }).heroes[0].fatigue.after
  }

const fireballCasts = ({ campaign, run, talen, fireball }) => {
  run('ability.edit', { id: fireball, changes: { level: 6 } })
  return heroIn(campaign, talen).reserves.find(({ level }) => level === 6).left
}

const firstLeg = ({ run }) => run('travel.forecast', { to: south(1) }).legs[0]

function squadAfter({ campaign, run, map }, hours) {
  const { id } = run('group.create', { name: 'Scouts', headcount: 5, rations: 20 })
  run('group.place', { id, mapId: map, hex: START })
  run('travel.order', { groupId: id, to: south(10) })
  run('clock.advance', { minutes: hours * HOUR })
  return groupIn(campaign, id)
}

const revealedOn = (run, id) =>
  run('map.cells', { id })
    .find(({ layer }) => layer === 'revealed')
    .cells.replaceAll('0', '').length

function restFed({ run, osk }) {
  run('camp.rest', { diets: { [osk]: { kind: 'none' } } })
}

/** For each rule: another setting, something to measure, and the results by default and with it. */
const EFFECTS = {
  takingHalf: [
    'replacesDie',
    (w) =>
      w.run('check.odds', { heroId: w.irma, approach: { skillIds: [w.craft] }, difficulty: 1 }).half
        .total.value,
    9,
    27,
  ],
  levelRounding: ['down', (w) => heroIn(w.campaign, w.irma).sheet.level.value, 5, 4],
  castDivisor: [1, fireballCasts, 0, 2],
  alwaysOneCast: [true, fireballCasts, 0, 1],
  overloadedTiresAfter: [10, hoursUntil('talen', 'riding', 'fresh'), 12, 10],
  fatigueLowersCapacity: [
    true,
    ({ campaign, run, irma }) => {
      run('hero.setFatigue', { id: irma, level: 'fatigued' })
      return heroIn(campaign, irma).sheet.stats.capacity.value
    },
    26,
    14,
  ],
  walkingTiresAfter: [9, hoursUntil('irma', 'walking', 'fresh'), 20, 9],
  walkingExhaustsAfter: [5, hoursUntil('irma', 'walking', 'fatigued'), 8, 5],
  walkingOverloadedTiresAfter: [7, hoursUntil('talen', 'walking', 'fresh'), 12, 7],
  walkingOverloadedExhaustsAfter: [2, hoursUntil('talen', 'walking', 'fatigued'), 4, 2],
  restClears: ['allFatigue', wakesAs('normal'), 'fatigued', 'fresh'],
  longRestClears: ['oneLevel', wakesAs('long'), 'fresh', 'fatigued'],
  restWarningHours: [8, (w) => restFed(w) ?? w.run('camp.outlook', {}).tooSoon, true, false],
  hexHours: [6, (w) => firstLeg(w).minutes, 240, 360],
  walkingHexHours: [
    8,
    (w) =>
      w.run('group.edit', { id: 'party', changes: { mode: 'walking' } }) ?? firstLeg(w).minutes,
    240,
    480,
  ],
  roadsLevelGround: [
    false,
    (w) => {
      w.run('terrain.edit', { id: 'plains', changes: { hours: 10 } })
      w.run('map.paint', { mapId: w.map, brush: { layer: 'road' }, hexes: [START, south(1)] })
      return firstLeg(w).minutes
    },
    240,
    600,
  ],
  eventFrom: [11, (w) => firstLeg(w).eventChance, 0.25, 0.5],
  campEvents: [
    true,
    (w) => restFed(w) ?? w.run('history.steps', { limit: 1 })[0].dice.length,
    0,
    1,
  ],
  stopsAtPlaces: [
    true,
    ({ run, map: mapId }) => {
      run('campaign.setRules', { changes: { eventFrom: 21 } })
      run('place.create', { mapId, name: 'Mill', hex: south(1) })
      return run('travel.march', { to: south(2) }).stops[0].reason
    },
    'arrived',
    'place',
  ],
  sightRadius: [
    0,
    ({ run }) => {
      const { id } = run('map.create', { name: 'Fog', cols: 9, rows: 9, fogged: true })
      run('group.place', { id: 'party', mapId: id, hex: { col: 4, row: 4 } })
      return revealedOn(run, id)
    },
    7,
    1,
  ],
  scoutSight: [
    3,
    ({ run }) => {
      const { id } = run('map.create', { name: 'Fog', cols: 9, rows: 9, fogged: true })
      run('group.place', { id: 'party', mapId: id, hex: { col: 4, row: 3 } })
      run('travel.march', { task: { kind: 'scout' }, to: { col: 4, row: 4 } })
      return revealedOn(run, id)
    },
    19,
    37,
  ],
  squadRestsAfter: [8, (w) => squadAfter(w, 16).hex.row - START.row, 4, 2],
  squadRationsPerHead: [3, (w) => squadAfter(w, 24).rations, 15, 5],
  resourceWorth: [
    'roundEach',
    (w) => w.offer(w.osk, { kind: 'item', id: w.potion }) && w.battle().paid,
    1.5,
    2,
  ],
  failureResisted: [
    true,
    (w) => w.roll(w.veil, 1) && heroIn(w.campaign, w.veil).sheet.hp.value,
    38,
    43,
  ],
  battleFatigue: [
    'addsLevel',
    (w) => w.roll(w.talen, 9) && w.roll(w.talen, 9) && heroIn(w.campaign, w.talen).fatigue.level,
    'fatigued',
    'exhausted',
  ],
  stealthDifficulty: [
    'sum',
    ({ run }) => {
      const { id } = run('fight.start', {})
      const [irma, talen] = run('fight.get', { id }).combatants
      return run('tactics.hidingOdds', { id: irma.id, observerIds: [talen.id] }).difficulty.value
    },
    125,
    30,
  ],
  materialTiers: [
    'everyMaterial',
    (w) =>
      w.run('workshop.quote', {
        heroId: w.irma,
        materialIds: ['iron', 'leather'],
        formIds: ['shield'],
        approach: {},
      })[1].difficulty.value,
    6,
    10,
  ],
  enchantmentCount: [
    'includingNew',
    (w) =>
      w.run('workshop.quoteEnchantment', {
        heroId: w.talen,
        itemId: w.potion,
        spellId: w.flame,
        approach: {},
      }).difficulty.value,
    8,
    11,
  ],
}

const OWN_RULES = Object.keys(HOUSE_RULES).filter((name) => !(name in CRUSADE_RULES))

test.each(OWN_RULES)('%s changes a result', async (name) => {
  const [setting, measure, byDefault, changed] = EFFECTS[name]
  const begin = HOUSE_RULES[name].section === 'autoBattle' ? ambushed : weekCampaign
  expect(measure(await begin({}))).toBe(byDefault)
  expect(measure(await begin({ [name]: setting }))).toBe(changed)
})

test('a changed rule leaves a fight that has begun alone', async () => {
  const { run, offer, battle, osk, potion } = await ambushed()
  offer(osk, { kind: 'item', id: potion })
  run('campaign.setRules', { changes: { resourceWorth: 'roundEach' } })
  expect(battle().paid).toBe(1.5)
})
