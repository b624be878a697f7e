import { api } from '@api/app'
import { dialectOf, VENUES } from '@api/story/desk'
import { block, paragraph, reference } from '@formats/document/tree'
import { seededDice } from '@main/engine/seeded-dice'
import { forgetHistory } from '@main/store/history'
import * as schema from '@main/store/schema'
import { gazetteerText } from '@main/story/atlas/gazetteer'
import { bookText } from '@main/story/book/export'
import { handbookHtml } from '@main/story/handbook/page'
import { chronicleVolumes } from '@main/story/transfer/print'
import { dawnDayOf } from '@rules/calendar/rhythm'
import { expect, test } from 'vitest'
import { newCampaign, seededWorld } from '../../support/campaigns'
import { deskOf, factNode, retoldNode } from '../../support/desk'
import { packed, read } from '../../support/files'
import { wordsOfPage } from '../../support/handbook'
import { COMMON, movesIn } from '../../support/random-play'
import { retconAtRandom } from '../../support/random-play/retcon'
import { forumPost } from '../../support/threads'

const TURNS = 320
const LOOK_EVERY = 8
/** The whole handbook is slow to make. */
const READ_EVERY = 4 * LOOK_EVERY
/** Each secret bears a name of its own, such as `Zqplace12z`. A foe's figures are 7770 and on. */
const MARKER = /Zq[a-z]+\d+z|(?<![\d.])777\d(?!\d)/g
/** A digest may hold any digits. */
const undigested = (key, value) => (key === 'stamp' ? undefined : value)
const markersIn = (value) => JSON.stringify(value ?? '', undigested).match(MARKER) ?? []
const kindOf = (marker) => /[a-z]+/.exec(marker.slice(2))?.[0] ?? 'figure'

const FIGHTING = /^(tactics|clash|combatant|area|fight|pool|wound|condition)\./
const ROAMING = /^(travel|group|place|clock|encounter|deadline|disclosure)\./
const shownOnceOpened = new Set()

/** Makes each kind of secret, by the ordinary commands. */
function plantings(campaign, die, marker) {
  const { rows } = campaign.store
  const pick = (list) => list[die(list.length || 1) - 1]
  const idOf = (table) => pick(rows.list(table).slice(-6))?.id ?? 'none'
  const call = (name, input) => campaign.call({ name, input }).value
  const like = (name, more) => call(name, { ...movesIn(campaign, die)[name](), ...more })
  const hero = () => pick(rows.list(schema.heroes, { status: 'active' }))
  const { mapId, hex: home } = rows.get(schema.groups, 'party')
  const near = () => ({ col: home.col + die(3) - 2, row: home.row + die(3) - 2 })
  const isGekokujo = call('campaign.get', {}).system === 'gekokujo'
  const stats = { maxHp: 7770, evasion: 7771, physicalResistance: 7772, perception: 7773 }
  const whisper = () => {
    const to = hero()
    return to && { to, text: marker('private', to.id) }
  }

  return [
    () => call('chronicle.write', { text: marker('entry'), secret: true }),
    () => call('dice.roll', { expression: '1d6', label: marker('roll'), secret: true }),
    () => call('deadline.create', { name: marker('deadline'), segments: 3, every: 120 }),
    function omen() {
      const { id: tableId } = call('table.create', { name: marker('omen') })
      call('table.addRow', { tableId, text: marker('omen') })
      const recurrence = {
        every: 'span',
        days: 9,
        from: dawnDayOf(call('campaign.get', {}).now) + 1,
      }
      const named = pick([{}, { name: marker('omen'), secret: true }, { name: 'A feast' }])
      call('occasion.create', { tableId, recurrence, ...named })
      call('weather.set', {
        day: recurrence.from + 900,
        weather: { sky: 'fog', name: marker('sky') },
      })
    },
    function event() {
      const site = { mapId, hex: near() }
      call('prepared.create', { name: marker('event'), site, reward: { items: [marker('prize')] } })
      for (const { id } of rows.list(schema.encounters, { open: true }))
        call('encounter.close', { id, outcome: pick(['won', 'cancelled']), xp: 5, treasure: 5 })
      const { stops = [] } = call('travel.march', { to: site.hex }) ?? {}
      if (die(2) === 1) call('encounter.accept', { id: stops[0]?.encounterId })
    },
    () => like('area.create', { name: marker('area'), secret: true }),
    () =>
      call('prose.save', {
        ownerId: pick(['party', 'post/end', idOf(schema.heroes)]),
        audience: 'secret',
        text: marker('prose'),
      }),
    function place() {
      const made = call('place.create', {
        mapId,
        hex: near(),
        name: marker('place'),
        renown: 'hidden',
      })
      if (made) call('prose.save', { ownerId: made.id, audience: 'public', text: marker('place') })
      if (made) call('place.link', { id: made.id, to: { mapId: idOf(schema.maps) } })
    },
    function site() {
      const { hex } = rows.get(schema.groups, 'party')
      const placeId = call('place.create', { mapId, hex, name: 'A cellar' })?.id
      const check = { skill: marker('room'), difficulty: 777 }
      const fromId = call('room.create', { placeId, name: 'Stairs', secret: marker('room') })?.id
      const toId = call('room.create', {
        placeId,
        name: marker('room'),
        text: marker('room'),
        trap: { name: marker('room'), check, damage: '' },
        reward: { items: [marker('room')] },
      })?.id
      const way = call('room.join', { fromId, toId, check })
      call('room.enter', { id: fromId })
      call('room.findWay', { id: way?.id })
      call('room.retreat', {})
    },
    function market() {
      const lair = { mapId, hex: near(), name: marker('place'), renown: 'hidden' }
      const shop = { placeId: call('place.create', lair)?.id, name: marker('record') }
      const wareId = call('ware.create', { name: `Rope ${die(999)}`, price: 0 })?.id
      call('ware.create', { name: marker('record'), description: marker('record') })
      const offerId = call('shop.addOffer', { id: call('shop.create', shop)?.id, wareId })?.id
      call('town.buy', { offerId, heroId: hero()?.id, anyhow: true })
    },
    function plot() {
      const hidden = () => ({ public: marker('record'), secret: marker('record') })
      const factionId = call('faction.create', { name: marker('record'), texts: hidden() }).id
      const spy = call('person.create', { name: marker('record'), factionId, texts: hidden() }).id
      const lair = { mapId, hex: near(), name: marker('place'), renown: 'hidden', factionId }
      const placeId = call('place.create', lair)?.id ?? null
      const references = [factionId, spy, placeId ?? spy].map((id) => reference(id, 'It'))
      const body = [
        paragraph('Word is: ', ...references),
        block('secret', [paragraph(marker('block'))]),
      ]
      const open = () => ({
        known: true,
        texts: { public: block('doc', body), secret: marker('prose') },
      })
      const ties = [{ toId: spy, label: marker('tie') }]
      const guild = call('faction.create', { name: 'A guild', aim: marker('aim'), ...open() }).id
      call('person.create', { name: 'A miller', placeId, factionId, ties, ...open() })
      call('place.edit', { id: idOf(schema.places), changes: { factionId } })
      const errand = { giverId: spy, targetId: placeId, term: 60 }
      const questId = call('quest.create', { name: 'An errand', ...errand, ...open() }).id
      call('quest.setState', { id: questId, state: 'open' })
      const { id } = call('quest.create', { name: marker('quest'), state: 'open', term: 60 })
      if (die(2) === 1) call('quest.setState', { id, state: 'failed' })
      const heard = { name: 'They say so', targetId: placeId, reveals: false, texts: open().texts }
      call('rumour.hear', call('rumour.create', heard))
      const rumourId = call('rumour.create', { name: marker('rumour'), afoot: false }).id
      const deeds = [{ kind: 'rumour', rumourId }]
      const step = call('plan.add', { factionId: guild, text: marker('step'), at: 0, deeds })
      call(pick(['plan.carryOut', 'plan.skip']), step)
    },
    function siege() {
      const { mapId, hex } = rows.get(schema.groups, 'party')
      const isHidden = die(2) === 1
      const fields = isHidden ? { name: marker('place'), renown: 'hidden' } : { name: 'A keep' }
      const id = call('place.create', { mapId, hex, ...fields })?.id
      const groupId = call('group.create', { name: marker('force'), kind: 'enemy' }).id
      call('holding.create', { placeId: id, walls: 777, rations: 20, harvest: 9 })
      call('group.place', { id: groupId, mapId, hex })
      call('holding.besiege', { id, groupId, assaultEvery: null })
      call('holding.transfer', { id, groupId: 'party', by: -1 })
      call('holding.tell', { id })
      if (die(2) === 1) call('holding.edit', { id, changes: { owner: 'enemy' } })
    },
    function map() {
      const { id } = call('map.create', { name: marker('map'), cols: 3, rows: 3 })
      call('map.fill', {
        mapId: id,
        brush: { layer: 'fog', revealed: true },
        hex: { col: 0, row: 0 },
      })
      const cellar = call('place.create', {
        mapId: id,
        hex: { col: 0, row: 0 },
        name: marker('cellar'),
      })
      const lair = call('place.create', {
        mapId: id,
        hex: { col: 1, row: 1 },
        name: marker('place'),
        renown: 'hidden',
      })
      for (const end of [cellar, lair]) call('place.link', { id: end.id, to: { mapId } })
    },
    function force() {
      const { id } = call('group.create', {
        name: marker('force'),
        kind: pick(['enemy', 'neutral']),
        headcount: 9,
      })
      const party = rows.get(schema.groups, 'party')
      call('group.place', { id, mapId, hex: pick([near(), party.hex]) })
      call('group.transfer', { id: 'party', toId: id, store: 'treasury', amount: 1 })
      call('prose.save', { ownerId: id, audience: 'secret', text: marker('prose') })
      if (die(4) === 1) call('disclosure.setForce', { id, sighted: true })
      const [groupId, targetId] = pick([
        [id, 'party'],
        ['party', id],
      ])
      call('travel.order', { groupId, task: { kind: 'follow', targetId } })
    },
    function zone() {
      const { id } = call('zone.create', { name: marker('zone') })
      call('map.paint', { mapId, brush: { layer: 'zone', id }, hexes: [near(), near()] })
      if (die(3) === 1) call('disclosure.setZone', { id, renown: 'withHex' })
    },
    function lurker() {
      if (
        rows
          .list(schema.encounters, { open: true })
          .every(({ id }) => !rows.find(schema.fights, id))
      )
        call('fight.start', { title: 'A brawl' })
      const block = isGekokujo ? { stats, moves: [{ name: marker('move') }] } : undefined
      const made = call('foe.create', { name: marker('foe'), tags: [marker('tag')], block })
      const { sheetId } = rows.get(schema.foes, made.id)
      if (sheetId)
        call('character.addPart', { id: sheetId, part: { kind: 'skill', name: marker('skill') } })
      like('combatant.add', { who: { foeId: made.id }, hidden: true })
    },
    function note() {
      const id = `plot ${die(9999)}`
      call('note.save', {
        id,
        changes: { title: marker('note'), body: block('doc', [paragraph(marker('note'))]) },
      })
      const things = [
        schema.places,
        schema.places,
        schema.maps,
        schema.groups,
        schema.foes,
        schema.deadlines,
        schema.prepared,
      ]
      const references = [id, ...things.map(idOf)].map((to) => ({
        type: 'reference',
        attrs: { id: to, label: 'It' },
      }))
      const hidden = block('secret', [paragraph(marker('block'))])
      const body = block('doc', [paragraph(...references), block('blockquote', [hidden])])
      call('note.save', {
        id: `letter ${die(3)}`,
        changes: { title: 'A letter', shared: true, body },
      })
    },
    function imported() {
      const page = `---\nshared: true\n---\nOpen [[${marker('page')}]] %%${marker('page')}%%\n\n> [!gm-note]\n> %%a%% ${marker('page')}`
      const log = `Session 1\n\nOpen.\n\n[private=Someone]${marker('log')}\n\n${marker('log')}[/private]`
      const { parcel } = packed(
        die(2) === 1 ? read(page, 'Page.md', 'notes') : read(log, 'Log.txt', 'log'),
      )
      for (const session of parcel.sessions) session.secret = false
      campaign.run('transfer.import', { name: 'Old prep', parcel })
    },
    function reply() {
      const author = hero()
      // Nothing shows where a private block begins, so its start may be quoted to its own author.
      const aside = `${marker('reply', author?.id)}\n\n${marker('reply')}\nПолучатели: Someone.`
      const [by, time] = [[author?.name ?? 'Nobody', 'nick'], `0${die(9)}.11.2026 1${die(9)}:00`]
      const text = pick(['Onward.', `Onward. [private=Someone]${marker('reply')}`, aside])
      const toGm = `${marker('reply')}\n\n1d20: ${die(20)} # ${marker('reply')}`
      call('inbox.paste', { text: forumPost({ by, time, text, rolls: ['1D20: 7'], toGm }) })
      for (const { id } of call('inbox.list', {}).waiting.slice(-1)) {
        deskOf(call, 'other').write(...call('inbox.quote', { id, words: toGm }))
        for (const { id: own, options } of call('inbox.proposals', { id })) {
          const chosen = { [own]: { key: pick(options).key } }
          const plan = call('inbox.proposals', { id, chosen }).find((each) => each.id === own)?.plan
          if (plan) call('inbox.carryOut', plan.deed)
        }
      }
    },
    function privateLine() {
      const { to, text } = whisper() ?? {}
      if (to) call('chronicle.write', { text, forHeroId: to.id })
    },
    function draft() {
      const { to, text } = whisper() ?? {}
      if (!to) return
      const desk = deskOf(call, pick(['main', 'other']))
      const [hidden, fact] = [block('secret', [paragraph(marker('draft'))]), pick(desk.facts())]
      const aside = (readers) => block('private', [paragraph(text), hidden], { readers })
      const reworded = fact && retoldNode(fact, '')
      desk.write(
        block('spoiler', [paragraph('Dawn.'), hidden, aside([{ id: to.id, name: to.name }])]),
        reworded && { ...reworded, content: fact.document.content },
        die(4) === 1 && pick([aside([]), paragraph(`[private=${to.name}]${text}`)]),
      )
    },
    function privateWords() {
      const { to, text } = whisper() ?? {}
      const typed = pick([
        `[private=${to?.name}]${text}[/private]`,
        `[private=${to?.name}]${text}`,
        `[private=Nobody]${text}[/private]`,
      ])
      if (to)
        call('prose.save', {
          ownerId: `post/${pick(['route', 'end'])}`,
          audience: 'public',
          text: `Dawn. ${typed}`,
        })
    },
  ]
}

/** The markers that the GM has put before the players, by accepting, unhiding or leading them there. */
function openedIn({ store: { rows } }) {
  const friendly = rows
    .list(schema.groups)
    .filter(({ kind }) => kind === 'party' || kind === 'squad')
  const visited = (id) => friendly.some(({ mapId, base }) => [mapId, base?.mapId].includes(id))
  return markersIn([
    rows.list(schema.encounters, { isParty: true, proposed: false }).map(({ title }) => title),
    rows.list(schema.combatants, { hidden: false }).map(({ name }) => name),
    rows
      .list(schema.rooms)
      .flatMap(({ name, text, trap, reward, seen, disarmed, rewarded }) => [
        seen && [name, text],
        disarmed && [trap?.name],
        rewarded && reward,
      ]),
    rows.list(schema.quests, { known: true }).map(({ name }) => name),
    rows.list(schema.rumours).flatMap(({ name, heardAt }) => (heardAt === null ? [] : name)),
    // Telling a rumour of a place is a way to show it.
    rows
      .list(schema.places, { renown: 'heardOf' })
      .map(({ id, name }) => [name, rows.find(schema.prose, `${id}/public`)?.text]),
    rows.list(schema.knownZones).map(({ id }) => rows.find(schema.zones, id)?.name),
    rows.list(schema.sightings).map(({ id }) => rows.find(schema.groups, id)?.name),
    rows.list(schema.maps).flatMap(({ id, name }) => (visited(id) ? name : [])),
    rows.list(schema.places).flatMap(({ name, mapId, hex }) =>
      // Only the cellar itself counts, and not the far end of its stairs.
      name.startsWith('Zqcellar') && hex.col + hex.row === 0 && visited(mapId) ? name : [],
    ),
  ])
}

/** All that the players can get, as `[what, for whom alone, contents]`. */
function shownBy(campaign, venue, reads) {
  const dialect = dialectOf(venue)
  const desk = deskOf((name, input) => campaign.run(name, input), 'everything')
  const places = campaign.store.rows.list(schema.places).map(({ id }) => ({ id: `place/${id}` }))
  const records = [schema.people, schema.factions, schema.quests, schema.rumours].flatMap((table) =>
    campaign.store.rows
      .list(table)
      .slice(-2)
      .map(({ id }) => ({ id })),
  )
  places.push(...records.map(({ id }) => ({ id: `record/${id}` })))
  desk.write(...[...desk.facts(), ...places].map((each) => factNode(each)))
  const idsOf = (table) => campaign.store.rows.list(table).map(({ id }) => ({ id }))
  const pieces = (kind, table) =>
    idsOf(table)
      .slice(-6)
      .map(({ id }) => ({ dialect, about: { kind, id } }))
  const asked = {
    'player.overview': [{}],
    'player.chronicle': [{ limit: 5000 }],
    'player.map': idsOf(schema.maps),
    'player.fight': idsOf(schema.fights),
    'player.note': [...idsOf(schema.notes), ...records],
    'player.handbook': reads ? [{}] : [],
    'player.sections': reads ? [{ language: 'ru' }] : [],
    'player.markCopied': [],
    'player.article': [schema.places, schema.groups, schema.foes, schema.notes, schema.heroes]
      .flatMap((table) => idsOf(table).slice(-3))
      .concat(records)
      .map(({ id }) => ({ id, dialect })),
    'post.draft': [{ dialect, language: 'ru' }],
    'post.copyDraft': ['main', 'other', 'everything'].map((id) => ({ id, venue })),
    'post.piece': [
      { dialect, about: { kind: 'correction' } },
      ...pieces('battle', schema.encounters),
      ...pieces('round', schema.fights),
      ...pieces('sheet', schema.heroes),
    ],
  }
  expect(Object.keys(api).filter((name) => name.startsWith('player.') && !asked[name])).toEqual([])

  const answers = Object.entries(asked).flatMap(([name, inputs]) =>
    inputs.flatMap((input) => {
      const { value, error } = campaign.call({ name, input })
      expect(error?.code, name).not.toBe('internal')
      if (!value?.privately) return [[name, null, value]]
      const text = value.text ?? value.parts.join('\n')
      const blocks = [...text.matchAll(/\[private="(.*?)"\]([^]*?)\[\/private\]/g)]
      return [
        [name, null, blocks.reduce((open, [whole]) => open.replace(whole, ''), text)],
        ...blocks.map(([, to, text]) => [name, to, text]),
        ...value.privately.map(({ to, text }) => [name, to, text]),
      ]
    }),
  )
  return [
    ...answers,
    ['handbook', null, reads && wordsOfPage(handbookHtml(campaign.store, 'en'))],
    ...['pdf', 'markdown'].map((as) => [
      'book',
      null,
      reads && bookText(campaign.store, { as, forPlayers: true, language: 'en' }),
    ]),
    [
      'gazetteer',
      null,
      reads &&
        wordsOfPage(
          gazetteerText(campaign.store, {
            mapId: campaign.store.rows.get(schema.groups, 'party').mapId,
            forPlayers: true,
            language: 'en',
          }),
        ),
    ],
    ['PDF', null, chronicleVolumes(campaign.store, { forPlayers: true, language: 'en' }).join()],
  ]
}

function playWithSecrets(seed, system) {
  const campaign = newCampaign({ demo: 'en', system, environment: seededWorld(seed) })
  forgetHistory(campaign.store.db)
  const [{ rows }, die] = [campaign.store, seededDice(`secrets ${seed}`)]
  const pick = (list) => list[die(list.length || 1) - 1]
  const [opened, readers, leaks] = [new Set(), new Map(), new Set()]
  const open = (markers) => markers.forEach((each) => opened.add(each))
  const names = new Map()
  /** A private line follows its hero through a rename. */
  const namesOf = (id) => names.get(id) ?? names.set(id, new Set()).get(id)
  let count = 0
  const plants = plantings(campaign, die, (kind, reader) => {
    readers.set(`Zq${kind}${++count}z`, reader)
    return `Zq${kind}${count}z`
  })
  const call = (name, input = {}) => campaign.call({ name, input })

  function play(subject) {
    const moves = movesIn(campaign, die)
    const name = pick(Object.keys(moves).filter((each) => subject(each)))
    const input = moves[name]()
    // A secret keeps its marker when it is renamed.
    const before = Object.values(schema)
      .map((table) => rows.find(table, String(input.id)))
      .find(Boolean)
    const kept = markersIn(before?.name ?? before?.entry?.text).join(' ')
    for (const field of ['name', 'text'])
      if (kept && input.changes?.[field]) input.changes[field] += ` ${kept}`
    if (input.changes?.secret === false) reveal(name, input, before)
    else call(name, input)
  }
  /** An opened entry shows its words, and never a foe's figures or a line for one player. */
  function reveal(name, input, row) {
    if (!call(name, input).ok || (row.entry?.kind === 'note' && row.entry.to)) return
    const { title } = rows.find(schema.encounters, row.encounterId ?? '') ?? {}
    open(markersIn([row, row.entry?.title && title]).filter((each) => kindOf(each) !== 'figure'))
  }
  function openEntry() {
    const line = pick(rows.list(schema.chronicle, { secret: true }).slice(-9))
    if (line) reveal('chronicle.edit', { id: line.id, changes: { secret: false } }, line)
  }
  const plant = () => pick(plants)()
  const fight = () => play((name) => FIGHTING.test(name))
  const deeds = [
    ...[plant, plant, plant, plant, fight, fight, fight, fight, fight],
    () => play(() => true),
    () => play(() => true),
    () => play((name) => ROAMING.test(name)),
    () => play((name) => ROAMING.test(name)),
    () => play((name) => COMMON.includes(name)),
    () => play((name) => COMMON.includes(name)),
    () => call(pick(['history.undo', 'history.undo', 'history.redo'])),
    () => call(pick(['post.copy', 'post.mark', 'post.mark']), { dialect: 'text' }),
    () => call(pick(['post.markDraft', 'post.forgetDraftCopy']), { id: pick(['main', 'other']) }),
    () => pick([openEntry, () => retconAtRandom(campaign, die)])(),
  ]

  for (let turn = 1; turn <= TURNS; turn++) {
    pick(deeds)()
    open(openedIn(campaign))
    for (const { id, name } of rows.list(schema.heroes)) namesOf(id).add(name)
    if (turn % LOOK_EVERY > 0) continue
    const shown = shownBy(campaign, pick(VENUES), turn % READ_EVERY === 0)
    for (const [where, reader, contents] of shown) {
      for (const marker of markersIn(contents)) {
        if (opened.has(marker) || (reader && namesOf(readers.get(marker)).has(reader)))
          shownOnceOpened.add(kindOf(marker))
        else
          leaks.add(
            `${where}: ${JSON.stringify(contents).match(new RegExp(`.{0,50}${marker}`))[0]}`,
          )
      }
    }
  }
  return [...leaks]
}

const SEEDS = Array.from({ length: Number(process.env.STAVKA_SEEDS ?? 2) }, (_, index) => index + 1)

test.each(
  SEEDS.flatMap((seed) => [
    ['gekokujo', seed],
    ['kaminohikari', seed],
  ]),
)('in %s, seed %i, no secret reaches the players until the GM opens it', (system, seed) =>
  expect(playWithSecrets(seed, system)).toEqual([]),
)

test('the same search does find the secrets that were opened', () => {
  expect([...shownOnceOpened]).toEqual(
    expect.arrayContaining(['event', 'foe', 'force', 'private', 'zone']),
  )
})
