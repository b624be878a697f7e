import { block, bold, paragraph, reference } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { formattersOf } from '@main/engine/current-campaign'
import { gazetteerText } from '@main/story/atlas/gazetteer'
import { vaultPages } from '@main/story/transfer/vault-pages'
import { describe, expect, test } from 'vitest'
import { quietRegion, textOf } from '../../support/atlas'
import { stateOf } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { wordsOfPage } from '../../support/handbook'
import { keptCampaign } from '../../support/retcons'

function chapel() {
  const region = quietRegion()
  const { make, place } = region
  const factionId = make('faction', { name: 'Choir', aim: 'To sing the land dead' })
  const sister = make('person', { name: 'Agnia', role: 'cantor', factionId })
  const open = textOf(bold('White walls.'), ' ', reference(sister, 'Agnia'), ' sings here.')
  const id = place('Chapel', 0, 0, { factionId, texts: { public: open, secret: 'A hollow bell' } })
  region.run('person.edit', { id: sister, changes: { placeId: id } })
  return { ...region, id, sister, factionId }
}

describe('rich notes', () => {
  test('name a person only once the players know them, and follow a rename', () => {
    const { run, article, id, sister } = chapel()
    expect(article(id)).toContain('White walls. … sings here.')
    run('person.edit', { id: sister, changes: { name: 'Varvara', known: true } })
    expect(article(id)).toContain('White walls. Varvara sings here.')
    expect(run('prose.get', { ownerId: id }).public).toBe('White walls. Varvara sings here.')
    expect(run('atlas.mentions', { id: sister })).toMatchObject([{ kind: 'place', id }])
    expect(run('search.find', { text: 'varvara' }).map(({ kind }) => kind)).toEqual([
      'person',
      'place',
    ])
  })

  test('outlast a script that sends back what it read, and come back from one that overwrites', () => {
    const { run, id: ownerId } = chapel()
    const address = { ownerId, audience: 'public' }
    const stored = () => run('prose.documents', { ownerId }).public
    const [rich, text] = [stored(), run('prose.get', { ownerId }).public]
    run('prose.save', { ...address, text })
    expect(stored()).toEqual(rich)

    expect(run('prose.save', { ...address, base: text, text: 'Ruins' })).toEqual({ clashed: false })
    expect(run('prose.write', { ...address, base: rich, body: textOf('Late') })).toEqual({
      clashed: true,
    })
    expect(stored()).toEqual(textOf('Ruins'))
    run('version.restore', {
      id: run('version.list', { ownerId, part: 'public' }).at(-1).id,
      reveal: true,
    })
    expect(stored()).toEqual(rich)
  })

  test('give another campaign no secret name in the open', () => {
    const { run, mapId } = chapel()
    expect(run('transfer.pack', { mapIds: [mapId] }).maps[0].places[0].notes).toEqual({
      public: 'White walls. … sings here.',
      secret: 'A hollow bell\nWhite walls. Agnia sings here.',
    })
  })
})

test('the public part goes to the post once, and only of what the players know', () => {
  const { run, refusal, id, sister } = chapel()
  const desk = deskOf(run)
  const standing = () => [id, sister].map((each) => run('atlas.standing', { id: each }).post)
  desk.write(paragraph('Dusk.'), paragraph())
  expect(refusal('atlas.toPost', { id: sister })).toBe('stillSecret')
  run('person.edit', { id: sister, changes: { known: true } })
  for (const each of [id, sister, id]) run('atlas.toPost', { id: each })

  expect(desk.page({ venue: 'text' }).parts).toEqual([
    'Dusk.\n\nChapel. White walls. Agnia sings here.\n\nAgnia (cantor).',
  ])
  expect(standing()).toEqual(['drafted', 'drafted'])
  desk.mark()
  expect(standing()).toEqual(['posted', 'posted'])
})

describe('a note of an NPC or a quest', () => {
  test('from the first release is in the atlas as it was', () => {
    const campaign = keptCampaign('1-gekokujo')
    const notes = campaign.run('note.list', {}).filter(({ trashed }) => !trashed)
    for (const [kind, list] of Object.entries({ npc: 'person.list', quest: 'quest.list' })) {
      const own = notes.filter((note) => note.kind === kind)
      expect(own).not.toEqual([])
      expect(campaign.run(list, {})).toMatchObject(
        own.map(({ id, title, shared }) => ({ id, name: title, known: shared, inNote: true })),
      )
    }
  })

  test('takes a record’s fields, and goes on obeying `note.save`', () => {
    const { campaign, run, place, one, undo, refusal, article } = quietRegion()
    const body = block('doc', [paragraph('A ferryman.'), block('secret', [paragraph('A spy.')])])
    const save = (changes) => run('note.save', { id: 'osip', changes })
    const placeId = place('Ford', 1, 1)
    save({ title: 'Osip', kind: 'npc', body })
    const before = stateOf(campaign)
    run('person.edit', { id: 'osip', changes: { placeId, role: 'boatman' } })
    undo()
    expect(stateOf(campaign)).toEqual(before)
    run('history.redo')

    save({ title: 'Old Osip', shared: true })
    expect(one('person', 'osip')).toMatchObject({ name: 'Old Osip', known: true, placeId })
    expect(article('osip')).toBe('Old Osip — boatman\n\nA ferryman.')
    expect(refusal('person.edit', { id: 'osip', changes: { name: 'Yosif' } })).toBe('keptInNote')
    expect(refusal('person.remove', { id: 'osip' })).toBe('keptInNote')
    save({ trashed: true })
    expect([run('person.list'), article('osip')]).toEqual([[], undefined])
    save({ trashed: false })
    expect(one('person', 'osip').placeId).toBe(placeId)
  })

  test('is paid without telling the players its name, if it is not shared', () => {
    const { run, one, told, undo } = quietRegion()
    run('note.save', { id: 'plot', changes: { title: 'The traitor', kind: 'quest' } })
    run('quest.edit', { id: 'plot', changes: { reward: { coins: '50' } } })
    run('quest.pay', { id: 'plot' })
    expect(
      told()
        .join(' ')
        .match(/traitor|50/g),
    ).not.toContain('traitor')
    expect([one('quest', 'plot').state, one('note', 'plot').questState]).toEqual(['done', 'done'])
    undo()
    expect([one('quest', 'plot').state, one('note', 'plot').questState]).toEqual(['open', 'open'])
  })
})

test('the GM’s gazetteer and the vault hold every record, and the players’ copy what they know', () => {
  const { campaign, run, make, place, mapId, id, sister, factionId } = chapel()
  place('<b>Den</b>', 5, 5, { renown: 'hidden' })
  run('room.create', { placeId: id, name: 'Crypt' })
  run('plan.add', { factionId, text: 'The bell is raised' })
  make('quest', { name: 'Still it', giverId: sister, reward: { coins: '300' } })
  make('rumour', { name: 'The wind rings it', truth: false })
  const { store } = campaign
  const printed = (forPlayers) => gazetteerText(store, { mapId, forPlayers, language: 'en' })
  const secrets = [
    'A hollow bell',
    'Crypt',
    'Agnia',
    'Still it',
    '300',
    'Den',
    'The bell is raised',
    'a false rumour',
  ]
  const foundIn = (text) => secrets.filter((each) => text.includes(each))

  expect(foundIn(wordsOfPage(printed(false)))).toEqual(secrets)
  expect(printed(false)).not.toContain('<b>Den')
  expect(wordsOfPage(printed(true))).toContain('White walls.')
  expect(foundIn(wordsOfPage(printed(true)))).toEqual([])
  const pages = vaultPages(store, formattersOf(store, 'en'))
  expect(
    foundIn(pages.map(({ title, blocks }) => title + makeText(block('doc', blocks))).join()),
  ).toEqual(secrets)
})

test('the handbook has each kind of record once the players know it', () => {
  const { run, make, id, sister, factionId } = chapel()
  const quest = make('quest', { name: 'Still it', giverId: sister, term: 60 })
  const rumour = make('rumour', { name: 'It rings itself', placeId: id })
  const listed = () =>
    run('player.handbook')
      .sections.filter(({ key }) => /quests|rumours|people|factions/.test(key))
      .flatMap(({ articles }) => articles.map(({ title, facts }) => [title, ...facts].join(' | ')))
  expect(listed()).toEqual([])

  run('quest.setState', { id: quest, state: 'open' })
  expect(listed()[0]).toMatch(/^Still it \| under way \| by /)
  run('rumour.hear', { id: rumour })
  run('person.edit', { id: sister, changes: { known: true } })
  run('faction.edit', { id: factionId, changes: { known: true } })
  expect(listed()).toEqual([
    expect.stringMatching(/^Still it \| under way \| from: Agnia \| by /),
    expect.stringMatching(/^“It rings itself” \| Chapel \| /),
    'Agnia | cantor',
    'Choir',
  ])
})
