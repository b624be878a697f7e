import { LANGUAGES } from '@api/base/fields'
import { block, paragraph } from '@formats/document/tree'
import { seededDice } from '@main/engine/seeded-dice'
import { chronicle } from '@main/store/schema'
import { MOST_WAITING, wordsIn } from '@main/store/search-entries'
import { SYSTEMS } from '@rules/systems'
import { describeEntry } from '@wording/base/entries'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { newCampaign, openCampaign, scratchFolder, seededWorld } from '../../support/campaigns'
import { deskOf } from '../../support/desk'
import { COMMON, movesIn } from '../../support/random-play'
import { retconAtRandom } from '../../support/random-play/retcon'
import { weekCampaign } from '../../support/week-campaign'

/** For every word that any entry shows, the index gives just what reading them all would. */
function expectAllFound({ store }) {
  const read = store.rows.list(chronicle).map(({ id, entry }) => ({
    id,
    words: LANGUAGES.flatMap((each) => wordsIn(describeEntry(store.translatorFor(each), entry))),
  }))
  const all = [...new Set(read.flatMap(({ words }) => words))].filter((word) => /\D\D/.test(word))
  expect(all.length).toBeGreaterThan(50)
  for (const word of all) {
    const having = read.filter(({ words }) => words.some((each) => each.startsWith(word)))
    const found = store.search.findEntries([word], read.length).map(({ id }) => id)
    expect(found, word).toEqual(having.map(({ id }) => id).reverse())
  }
}

test('finds posts and drafts by their words, private ones too, for as long as they stand', async () => {
  const { run, irma } = await weekCampaign()
  const found = (text) => run('search.find', { text }).map(({ kind, id }) => [kind, id])
  const desk = deskOf(run, 'scouts')
  const aside = block('private', [paragraph('A will-o’-wisp')], {
    readers: [{ id: irma, name: 'Irma' }],
  })
  desk.write(paragraph('Туман над болотами'), aside)
  expect(found('болото')).toEqual([['draft', 'scouts']])
  desk.copy({ venue: 'discord' })
  const { id } = desk.mark()
  expect([found('болото'), found('wisps')]).toEqual([[['post', id]], [['post', id]]])
  run('post.retract', { id })
  expect(found('болото')).toEqual([['draft', 'scouts']])
  run('draft.remove', { id: 'scouts' })
  expect(found('болото')).toEqual([])
  run('prose.save', { ownerId: 'post/end', audience: 'public', text: 'Herons' })
  expect(found('heron')).toEqual([['draft', 'main']])
  expect(run('search.find', { text: 'heron', linkable: true })).toEqual([])
})

test('finds an entry as it reads in either language, and shows the reading that was found', async () => {
  const { run, irma } = await weekCampaign()
  run('group.supply', { id: 'party', store: 'rations', by: 9 })
  run('camp.rest', {})
  for (const difficulty of [5, 60]) run('check.roll', { heroId: irma, approach: {}, difficulty })
  const excerpts = (text) =>
    run('search.find', { text, language: 'ru' }).flatMap(({ kind, excerpt }) =>
      kind === 'entry' ? excerpt : [],
    )
  expect(excerpts('отдыха')).toContainEqual(expect.stringMatching(/отдых/i))
  expect(excerpts('rations eaten')).toEqual([expect.stringMatching(/rations? eaten/)])
  expect(excerpts('Irma критический')).toEqual([expect.stringMatching(/критич/)])
})

test.each(SYSTEMS)('the entries of %s are found through play, undo and retcon', (system) => {
  const campaign = newCampaign({ system, demo: 'ru', environment: seededWorld(system) })
  const { db, search } = campaign.store
  const die = seededDice(system)
  for (let turn = 1; turn <= 60; turn++) {
    const moves = movesIn(campaign, die)
    const names = die(2) === 1 ? COMMON.filter((name) => name in moves) : Object.keys(moves)
    const name = names[die(names.length) - 1]
    campaign.call({ name, input: moves[name]() })
    if (turn % 20 === 5) campaign.atomically(() => search.rebuild())
    if (turn % 10 === 6)
      for (let back = 0; back < 3; back++) campaign.call({ name: 'history.undo', input: {} })
    if (turn % 10 === 8) retconAtRandom(campaign, die)
    if (turn % 30 === 0) expectAllFound(campaign)
  }
  expect(db.prepare('SELECT count(*) FROM search_entries').pluck().get()).toBeGreaterThan(5)
})

test('entries that have waited long enough are indexed, and none is lost between the two', () => {
  const campaign = newCampaign()
  const count = MOST_WAITING + 20
  campaign.atomically(() => {
    for (let roll = 0; roll < count; roll++) campaign.run('dice.roll', { expression: '1d6' })
  })
  const { db, search } = campaign.store
  expect(db.prepare('SELECT reached FROM search_progress').pluck().get()).toBe(MOST_WAITING + 1)
  expect(new Set(search.findEntries(['1к6'], 1000).map(({ id }) => id)).size).toBe(count)
})

test.each(SYSTEMS)('the posts and entries of a %s campaign of format 1 are found', (system) => {
  const file = path.join(scratchFolder(), 'old.stavka')
  fs.writeFileSync(file, gunzipSync(fs.readFileSync(`tests/formats/1-${system}.stavka.gz`)))
  const campaign = openCampaign(file)
  expectAllFound(campaign)
  const [{ id, text }] = campaign.run('post.list', {})
  const [word] = /\p{L}{6,}/u.exec(text)
  expect(campaign.run('search.find', { text: word, limit: 200 }).map((hit) => hit.id)).toContain(id)
})
