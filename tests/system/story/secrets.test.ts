import { api } from '@api/app'
import { LANGUAGES } from '@api/base/fields'
import { assembleLayers } from '@api/world/map-cells'
import { DIALECTS } from '@api/story/post'
import { block, paragraph } from '@formats/document/tree'
import * as schema from '@main/store/schema'
import { bookText } from '@main/story/book/export'
import { handbookHtml } from '@main/story/handbook/page'
import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { setUpDojo } from '../../support/dojo'
import { wordsOfPage } from '../../support/handbook'
import { partyEventKey, south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const WORD = 'MARKER'
/** A foe's statistics begin with these digits. */
const NUMBER = 7770
const FOGGED = { col: 9, row: 9 }

/** Everything that can reach a player, as one text. */
function allShown(campaign, { maps = [], fights = [], notes = [], pieces }) {
  const run = campaign.run.bind(campaign)
  const { places, groups, foes, heroes } = schema
  const things = [places, groups, foes, heroes, schema.notes].flatMap((table) =>
    campaign.store.rows.list(table),
  )
  const shown = {
    'player.handbook': [{}],
    'player.sections': LANGUAGES.map((language) => ({ language })),
    'player.markCopied': [],
    'player.article': things.map(({ id }) => ({ id, dialect: 'bbcode' })),
    'player.overview': [{}],
    'player.chronicle': [{ limit: 5000 }],
    'player.map': maps.map((id) => ({ id })),
    'player.fight': fights.map((id) => ({ id })),
    'player.note': notes.map((id) => ({ id })),
    'post.draft': DIALECTS.flatMap((dialect) =>
      ['en', 'ru'].map((language) => ({ dialect, language })),
    ),
    'post.piece': pieces.map((about) => ({ dialect: 'text', about })),
  }
  expect(Object.keys(shown)).toEqual(
    expect.arrayContaining(Object.keys(api).filter((name) => name.startsWith('player.'))),
  )
  const answers = Object.entries(shown).flatMap(([name, inputs]) =>
    inputs.map((input) => run(name, input)),
  )
  const pages = LANGUAGES.map((language) => wordsOfPage(handbookHtml(campaign.store, language)))
  const books = ['pdf', 'markdown'].map((as) =>
    bookText(campaign.store, { as, forPlayers: true, language: 'ru' }),
  )
  return JSON.stringify([answers, pages, books], (key, value) =>
    /(^id|Ids?|^stamp)$/.test(key) ? undefined : value,
  )
}

function plantOnTheMap({ run, map: mapId, zone }) {
  run('map.paint', { mapId, brush: { layer: 'fog', revealed: false }, hexes: [FOGGED] })
  const { id: terrain } = run('terrain.create', { name: WORD, colour: `#${NUMBER}00` })
  run('map.paint', { mapId, brush: { layer: 'terrain', id: terrain }, hexes: [FOGGED] })
  run('zone.edit', { id: zone, changes: { name: WORD } })
  run('map.create', { name: WORD, cols: 3, rows: 3 })
  const { id: lair } = run('place.create', { mapId, name: WORD, hex: south(1), renown: 'hidden' })
  run('place.create', { mapId, name: WORD, hex: FOGGED })
  run('prepared.create', { name: WORD, site: { mapId, hex: FOGGED } })
  run('deadline.create', { name: WORD, secret: true, segments: 9, every: 60 })
  const { id: enemy } = run('group.create', { kind: 'enemy', name: WORD })
  run('group.place', { id: enemy, mapId, hex: { col: 8, row: 1 } })
  run('travel.order', { groupId: enemy, to: { col: 8, row: 2 } })
  const host = {
    kind: 'enemy',
    name: 'Grey host',
    commander: WORD,
    headcount: NUMBER,
    strength: 777,
  }
  const { id: sighted } = run('group.create', host)
  run('group.place', { id: sighted, mapId, hex: { col: 11, row: 11 } })
  run('disclosure.setForce', { id: sighted, sighted: true })
  const { id: known } = run('zone.create', { name: 'Fens', maxRating: 4 })
  const { id: unseen } = run('zone.create', { name: WORD, maxRating: 777 })
  run('map.paint', { mapId, brush: { layer: 'zone', id: known }, hexes: [{ col: 0, row: 0 }] })
  run('map.paint', { mapId, brush: { layer: 'zone', id: unseen }, hexes: [FOGGED] })
  for (const id of [known, unseen]) run('disclosure.setZone', { id, renown: 'withHex' })
  const { id: squad } = run('group.create', { name: 'Scouts', rollsEvents: false })
  run('group.place', { id: squad, mapId, hex: { col: 9, row: 1 } })
  const { id: skirmish } = run('encounter.create', { groupId: squad, title: WORD })
  run('encounter.close', { id: skirmish, outcome: 'won', treasure: 5 })
  run('travel.order', { groupId: squad, to: FOGGED })
  run('travel.order', { to: FOGGED })

  const { id: tableId } = run('table.create', { name: WORD, columns: [WORD] })
  run('table.addRow', { tableId, text: WORD, cells: [WORD] })
  run('zone.edit', { id: zone, changes: { tableId } })
  run('table.roll', { id: tableId })
  const { stops } = run(
    'travel.march',
    { to: south(1) },
    { dice: { [partyEventKey(mapId, south(1))]: [20] } },
  )
  run('encounter.close', { id: stops[0].encounterId, outcome: 'cancelled' })
  return { lair, enemy, sighted, tableId }
}

function plantInAFight({ run, irma }) {
  const stats = Object.fromEntries(
    ['maxHp', 'evasion', 'physicalResistance', 'magicResistance', 'initiative', 'perception'].map(
      (stat, index) => [stat, NUMBER + index],
    ),
  )
  const moves = [{ name: 'Claw', attack: { modifier: 777 }, dice: `1d${NUMBER}` }, { name: WORD }]
  const { id: foeId } = run('foe.create', { name: 'Ghoul', tags: [WORD], block: { stats, moves } })
  const { id: lurkerId } = run('foe.create', { name: WORD })
  const { id: fightId } = run('fight.start', { title: 'Graves' })
  run('tactics.next', { fightId })
  const [{ id: hero }] = run('fight.get', { id: fightId }).combatants
  const [[ghoul], [lurker]] = [{ who: { foeId } }, { who: { foeId: lurkerId }, hidden: true }].map(
    (more) => run('combatant.add', { fightId, ...more }),
  )
  run('area.create', { fightId, name: WORD, secret: true })
  run('tactics.act', { id: lurker.id, text: WORD })
  run('tactics.hide', { id: hero, free: true })
  run('tactics.strike', { id: hero, meansId: 'unarmed', targetIds: [ghoul.id, lurker.id] })
  run('tactics.strike', {
    id: hero,
    meansId: 'unarmed',
    targetIds: [ghoul.id],
    ruling: { degree: 'success', reason: WORD },
  })
  run(
    'tactics.strike',
    { id: ghoul.id, meansId: 'own1', targetIds: [hero] },
    { dice: { [`hit/${hero}`]: [20] } },
  )
  run('hero.override', { id: irma, target: 'capacity', value: 30, reason: WORD })
  return { fightId, foeId, lurkerId }
}

test('no marker reaches the players in Gekokujo', async () => {
  const week = await weekCampaign()
  const { run, map, irma } = week
  const ids = { ...plantOnTheMap(week), ...plantInAFight(week) }
  const { id: battle } = run('encounter.create', { title: 'Wolves', rating: 3 })
  for (const ownerId of [irma, battle, 'party', ids.sighted, ids.foeId, `${map}/2,1`, 'post/end'])
    run('prose.save', { ownerId, audience: 'secret', text: WORD })
  for (const ownerId of [ids.lair, ids.enemy, ids.lurkerId])
    run('prose.save', { ownerId, audience: 'public', text: WORD })
  run('prose.save', { ownerId: irma, audience: 'public', text: `[private=Irma]${WORD}[/private]` })
  run('chronicle.write', { text: WORD, secret: true })
  run('dice.roll', { expression: '1d6', label: WORD, secret: true })
  run('note.save', { id: 'plot', changes: { title: WORD, body: block('doc', [paragraph(WORD)]) } })
  const references = ['plot', ids.lair, ids.enemy, ids.lurkerId, ids.tableId].map((id) => ({
    type: 'reference',
    attrs: { id, label: WORD },
  }))
  const body = block('doc', [
    paragraph('Open words', ...references),
    block('blockquote', [block('secret', [paragraph(WORD)])]),
  ])
  // What was open once, and is now only an earlier version.
  const earlier = { shared: true, body: block('doc', [paragraph(WORD)]) }
  run('note.save', { id: 'letter', changes: earlier })
  run('note.save', {
    id: 'letter',
    changes: { title: 'Letter', shared: true, tags: [WORD], folder: WORD, body },
  })

  deskOf(run).write(
    paragraph('Posted words'),
    block('private', [paragraph(WORD)], { readers: [{ id: irma, name: 'Irma' }] }),
    block('secret', [paragraph(WORD)]),
  )
  deskOf(run).mark()
  run('post.publish', { text: `[private=Irma]${WORD}[/private]` })

  const pieces = [
    { kind: 'battle', id: battle },
    { kind: 'round', id: ids.fightId },
    { kind: 'sheet', id: irma },
    { kind: 'correction' },
  ]
  const shown = allShown(week.campaign, {
    maps: [map],
    fights: [ids.fightId],
    notes: ['letter'],
    pieces,
  })
  for (const open of [
    'Open words',
    'Posted words',
    'Ghoul, Claw',
    'Scouts',
    'Wolves',
    'Grey host',
    'Fens',
  ])
    expect(shown).toContain(open)
  expect(shown.match(/.{0,80}(MARKER|777\d).{0,30}/)?.[0]).toBeUndefined()
  expect(JSON.stringify(run('chronicle.list', { limit: 1000 }))).toMatch(
    /MARKER.*7771|7771.*MARKER/,
  )

  const seen = run('player.map', { id: map })
  const { terrain, zone } = assembleLayers(seen, seen.chunks)
  expect([terrain[0], terrain[FOGGED.row * 12 + FOGGED.col], zone.filter(Boolean).length]).toEqual([
    1, 0, 1,
  ])
})

test('a foe’s pools stay unseen in Kaminohikari', async () => {
  const campaign = newCampaign({ system: 'kaminohikari' })
  const run = campaign.run.bind(campaign)
  const { fightId, Ronin, Sayo, sayo, katana, club } = await setUpDojo(run)
  run('character.edit', { id: Ronin, changes: { elements: { fire: 40, earth: 37 } } })
  const { id: skillId } = run('character.addPart', {
    id: Ronin,
    part: { kind: 'skill', name: WORD },
  })
  run('character.override', { id: Ronin, stat: 'threshold', value: 77, reason: WORD })
  run('clash.next', { fightId })
  run('pool.roll', { id: Ronin, attempt: { basis: 'fire', skillId } })
  run('clash.act', { id: Sayo, action: { kind: 'attack', weaponId: katana, targetId: Ronin } })
  run('clash.act', {
    id: Ronin,
    action: { kind: 'attack', weaponId: club, targetId: Sayo, hits: true },
  })

  const shown = allShown(campaign, {
    fights: [fightId],
    pieces: [
      { kind: 'round', id: fightId },
      { kind: 'sheet', id: sayo },
    ],
  })
  expect(shown).toContain('[1 1 1 1 1 1] > 7: 0 successes against 0 successes, a miss')
  expect(shown).not.toMatch(/MARKER|77|37d6|(1 ){12}/)
})
