import { labelOf } from '@rules/hex/labels'
import * as schema from '@main/store/schema'
import { getTableName } from 'drizzle-orm'
import { OUTCOMES } from '@api/play/encounter'
import { seededDice } from '@main/engine/seeded-dice'
import { attributesOf } from '../heroes'
import { atlasMoves } from './atlas-moves'
import { checkMoves } from './check-moves'
import { dayMoves, DAYS_ON } from './day-moves'
import { disclosureMoves } from './disclosure-moves'
import { effectMoves } from './effect-moves'
import { holdingMoves } from './holding-moves'
import { squadMoves } from './squad-moves'
import { stockMoves } from './stock-moves'
import { inboxMoves } from './inbox-moves'
import { moneyMoves } from './money-moves'
import { playMoves } from './play-moves'
import { tacticsMoves } from './gekokujo-combat-moves'
import { clashMoves } from './kaminohikari-moves'
import { LEAD_UPS } from './lead-ups'
import { systemOf } from '@api/app'
import { roomMoves } from './room-moves'

/** A GM who does anything at all. Every command has a move here, and a test holds that to be so. */
function movesFor(state, die, ask) {
  const pick = (list) => list[die(list.length || 1) - 1]
  const idOf = (list) => pick(list)?.id ?? 'none'
  const newest = (list) => list.at(-1)?.id ?? 'none'
  const name = () => `Name ${die(999)}`
  const { heroes, skills, abilities, items, groups, encounters, offers } = state
  const [hero, skill] = [pick(heroes), pick(skills) ?? { id: 'none', heroId: 'none', level: 0 }]
  const heroId = hero.id
  const open = encounters.filter((each) => each.open)
  const encounterId = idOf(open.filter(({ isParty }) => isParty))
  const openOffers = offers.filter((offer) => open.some(({ id }) => id === offer.encounterId))
  const spell = pick(abilities.filter(({ kind, skillId }) => kind === 'spell' && skillId))
  const casterId = skills.find(({ id }) => id === spell?.skillId)?.heroId ?? heroId
  const rename = (list) => ({ id: idOf(list), changes: { name: name() } })
  const ability = () => ({ kind: 'spell', name: name(), level: die(3) })
  const bid = () =>
    pick([
      { kind: 'roll' },
      { kind: 'roll' },
      { kind: 'hp' },
      { kind: 'mythic' },
      { kind: 'other', name: name(), worth: 0.5 },
    ])
  const ownLines = state.chronicle.filter(({ entry }) => entry.kind === 'note')
  const tools = { die, pick, idOf, newest, name, rename }
  const hunt = { kind: 'hunt', approach: {}, difficulty: 5, portions: 3 }

  const { system } = state.campaign
  const moves = {
    'campaign.rename': () => ({ name: name() }),
    'campaign.setRules': () => ({
      changes: pick([
        { campEvents: true, stopsAtPlaces: true },
        { hexHours: 2 + die(3) },
        DAYS_ON,
        { eventFrom: 10 + die(6) },
      ]),
    }),
    'chronicle.write': () => ({ text: name() }),
    'chronicle.edit': () =>
      pick([
        { id: idOf(ownLines), changes: { text: name(), at: die(999) } },
        { id: idOf(state.chronicle), changes: { secret: die(2) === 1 } },
      ]),
    'chronicle.remove': () => ({ id: idOf(ownLines) }),
    'session.create': () => ({ name: name() }),
    'session.start': () => ({ id: idOf(state.sessions) }),
    'session.end': () => ({ id: state.campaign.sessionId ?? 'none' }),
    'session.edit': () => rename(state.sessions),
    'session.remove': () => ({ id: newest(state.sessions) }),
    'request.create': () => ({ heroId, what: name() }),
    'request.edit': () => ({ id: idOf(state.requests), changes: { what: name() } }),
    'request.remove': () => ({ id: idOf(state.requests) }),
    'encounter.recall': () => ({
      id: name(),
      groupId: 'party',
      title: name(),
      kind: 'fight',
      rating: 3,
      foes: [],
      site: null,
    }),
    'transfer.import': () => ({
      name: name(),
      parcel: {
        tables: [{ key: 'a', name: name(), die: null, rows: [{ text: name() }] }],
        places: [
          {
            hex: labelOf({ ...state.maps[0], cols: 2, rows: 1 }, { col: 0, row: 0 }),
            name: name(),
            notes: { secret: name() },
          },
        ],
        terrains: [{ key: 'b', name: name() }],
        maps: [
          {
            name: name(),
            layout: 'odd-q',
            cols: 2,
            rows: 1,
            numbering: state.maps[0].numbering,
            cells: { terrain: '10' },
          },
        ],
      },
    }),
    'dice.roll': () => ({ expression: '3d6!kh2+1', ...pick([{}, { forHeroId: heroId }]) }),
    ...playMoves(state, tools),
    'camp.rest': () => pick([{}, { rest: 'long', activities: { [heroId]: hunt } }]),
    'camp.resume': () => ({ groupId: idOf(groups.filter(({ camp }) => camp)) }),
    'camp.break': () => ({ groupId: idOf(groups.filter(({ camp }) => camp)) }),
    'encounter.create': () => ({ title: name(), rating: die(9) }),
    'encounter.edit': () => ({ id: idOf(open), changes: { rating: die(9) } }),
    'encounter.close': () => ({
      id: idOf(open),
      outcome: pick(OUTCOMES),
      xp: die(20),
      salvage: true,
      loot: [name()],
    }),
    'encounter.reopen': () => ({ id: idOf(encounters) }),
    'encounter.salvage': () => ({
      id: idOf(encounters.filter(({ salvage }) => salvage === 'waiting')),
      takings: 9,
    }),
    'autoBattle.offer': () => ({ encounterId, heroId, bid: bid(), conditional: die(3) === 1 }),
    'autoBattle.accept': () => ({ id: idOf(openOffers.filter(({ payment }) => !payment)) }),
    'autoBattle.followOrder': () => ({
      encounterId,
      heroId: idOf(heroes.filter(({ build }) => build.standingOrder !== 'none')),
    }),
    'autoBattle.correct': () => ({
      id: idOf(openOffers),
      changes: pick([{ bid: bid() }, { heroId }]),
    }),
    'autoBattle.remove': () => ({ id: idOf(openOffers) }),
    'hero.create': () => ({ name: name(), attributes: attributesOf(), spentXp: 300 }),
    'hero.edit': () => ({ id: heroId, changes: { unlistedLoad: die(25) } }),
    'hero.setStatus': () => ({ id: heroId, status: pick(['active', 'benched']) }),
    'hero.remove': () => ({ id: newest(heroes) }),
    'hero.changeHp': () => ({ id: heroId, by: die(30) - 20 }),
    'hero.setFatigue': () => ({ id: heroId, level: pick(['fresh', 'fatigued']) }),
    'hero.spend': () => ({ id: heroId, pool: 'mythic' }),
    'hero.override': () => ({ id: heroId, target: 'capacity', value: die(40) }),
    'skill.add': () => ({ heroId, name: name(), level: die(20) }),
    'skill.edit': () => rename(skills),
    'skill.remove': () => ({ id: newest(skills) }),
    'ability.add': () => ({ parentId: idOf([...skills, ...items]), ...ability() }),
    'ability.edit': () => rename(abilities),
    'ability.remove': () => ({ id: newest(abilities) }),
    'trait.add': () => ({ heroId, name: name(), bonuses: [{ stat: 'strength', value: die(4) }] }),
    'trait.edit': () => rename(state.traits),
    'trait.remove': () => ({ id: idOf(state.traits) }),
    'counter.add': () => ({ heroId, name: name() }),
    'counter.edit': () => rename(state.counters),
    'counter.remove': () => ({ id: idOf(state.counters) }),
    'item.add': () => ({
      heroId,
      name: name(),
      mass: die(9),
      points: 2,
      quality: 'low',
      place: 'worn',
    }),
    'item.edit': () => ({ id: idOf(items), changes: { place: pick(['worn', 'baggage']) } }),
    'item.remove': () => ({ id: idOf(items) }),
    'item.give': () => ({ id: idOf(items), heroId, quantity: 1 }),
    'item.use': () => ({ id: idOf(items) }),
    'item.poolRations': () => ({ ids: [idOf(items)] }),
    'item.harm': () => ({ id: idOf(items) }),
    'check.roll': () => ({ heroId, approach: {}, difficulty: 5 }),
    'xp.award': () => ({ heroIds: [heroId], amount: die(60) }),
    'xp.adjust': () => ({ heroId, earned: die(9) }),
    'xp.buy': () => ({
      heroId: skill.heroId,
      target: { kind: 'skill', id: skill.id },
      to: skill.level + 1,
    }),
    'workshop.addPart': () => ({ kind: 'form', name: name(), cost: 3 }),
    'workshop.editPart': () => ({ id: 'wood', changes: { cost: die(5) } }),
    'workshop.removePart': () => ({ id: newest(state.craft_parts) }),
    'workshop.craft': () => ({
      heroId: skill.heroId,
      materialIds: ['wood'],
      formIds: ['bow'],
      quality: 'fine',
      approach: { skillIds: [skill.id] },
      item: { name: name() },
      minutes: pick([0, 600]),
    }),
    'workshop.improve': () => ({
      itemId: idOf(items.filter(({ details }) => details.points > 0)),
      improvement: { kind: 'addDie' },
    }),
    'workshop.enchant': () => ({
      heroId: casterId,
      itemId: idOf(items),
      spellId: spell?.id ?? 'none',
      approach: {},
    }),
    'workshop.learn': () => ({ heroId: skill.heroId, skillId: skill.id, ability: ability() }),
    'workshop.dropTask': () => ({ id: idOf(state.tasks) }),
    ...effectMoves(state, tools),
    ...roomMoves(state, tools),
    ...squadMoves(state, tools),
    ...dayMoves(state, tools),
    ...moneyMoves(state, tools, ask),
    ...disclosureMoves(state, tools),
    ...atlasMoves(state, tools),
    ...holdingMoves(state, tools),
    ...stockMoves(state, tools, ask),
    ...inboxMoves(state, tools),
    ...checkMoves(state, tools),
    ...(system === 'gekokujo' ? tacticsMoves : clashMoves)(state, tools),
  }
  return Object.fromEntries(
    Object.entries(moves).filter(([name]) => (systemOf(name) ?? system) === system),
  )
}

const UNUSED = [
  'chunks',
  'visits',
  'weather_days',
  'xp_entries',
  'notes',
  'note_bodies',
  'text_versions',
  'prose',
  'name_forms',
  'library_parts',
  'chronicle',
  'published',
  'post_pages',
  'drafts',
  'player_posts',
]

/** Reads only what the moves choose from, since that is done after every command. */
export function movesIn(campaign, die) {
  const { rows, transactions } = campaign.store
  const tables = Object.values(schema).filter((table) => !UNUSED.includes(getTableName(table)))
  const latest = (table, limit) => rows.list(table, {}, { newestFirst: true, limit })
  // Within a transaction, the tables that the last move left alone are not read again.
  const [state, chronicle] = transactions.reading(() => [
    Object.fromEntries(tables.map((table) => [getTableName(table), latest(table, 200).reverse()])),
    latest(schema.chronicle, 60),
  ])
  return movesFor(
    { ...state, chronicle, campaign: state.campaign[0] },
    die,
    campaign.run.bind(campaign),
  )
}

/** Marches and their fights come far more often than the rest. */
export const COMMON = [
  'travel.march',
  'travel.march',
  'travel.order',
  'camp.rest',
  'encounter.close',
  'encounter.close',
  'chronicle.edit',
  'autoBattle.offer',
  'autoBattle.offer',
  'clash.act',
  'clash.act',
  'wound.hit',
  'clash.next',
  'clash.resume',
]

const BOUT = [
  'fight.start',
  'combatant.add',
  'tactics.addEffect',
  'tactics.next',
  'tactics.adjust',
  'clash.next',
  'clash.act',
  'clash.act',
  'clash.next',
  'travel.order',
  'clock.wait',
]

/** Plays every command in a shuffled order, between common ones; returns those that worked. */
export function playAtRandom(campaign, seed) {
  const die = seededDice(`moves ${seed}`)
  let moves = movesIn(campaign, die)
  const done = []
  function play(name) {
    if (!campaign.call({ name, input: moves[name]() }).ok) return false
    moves = movesIn(campaign, die)
    return done.push(name)
  }

  // A command that is refused waits for its chance, such as a fight to pay for.
  const common = COMMON.filter((name) => name in moves)
  let waiting = []
  const shuffled = Object.keys(moves).map((name) => [die(2 ** 30), name])
  for (const [, name] of shuffled.sort(([a], [b]) => a - b)) {
    if (die(3) > 1) play(common[die(common.length) - 1])
    waiting = [...waiting, name].filter((each) => !play(each))
  }
  // What still waits needs a fight that is under way, or a battlefield that was searched.
  for (let bout = 0; bout < 3; bout++) {
    for (const name of BOUT.filter((each) => each in moves)) {
      play(name)
      waiting = waiting.filter((each) => !/^(tactics|clash|report)/.test(each) || !play(each))
    }
  }
  for (const name of waiting.filter((each) => each in LEAD_UPS)) {
    LEAD_UPS[name]((called, input = {}) => campaign.call({ name: called, input }).value)
    moves = movesIn(campaign, die)
    play(name)
  }
  return done
}
