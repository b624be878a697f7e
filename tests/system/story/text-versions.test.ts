import { block, paragraph } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { REAL_WORLD } from '@main/engine/environment'
import { Past } from '@main/app/past'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { newCampaign, stateOf } from '../../support/campaigns'
import { attributesOf } from '../../support/heroes'

const [MINUTE, DAY] = [60_000, 86_400_000]
const doc = (...blocks) =>
  block(
    'doc',
    blocks.map((each) => (typeof each === 'string' ? paragraph(each) : each)),
  )
const secret = (text) => block('secret', [paragraph(text)])

function desk() {
  const clock = { now: 1000 * DAY }
  const campaign = newCampaign({ environment: { ...REAL_WORLD, realTime: () => clock.now } })
  const run = campaign.run.bind(campaign)
  const versions = (ownerId, part) => run('version.list', { ownerId, part })
  const texts = (...address) =>
    versions(...address).map(({ id }) => makeText(run('version.get', { id }).document))
  const prose = (audience, text, base?) =>
    run('prose.save', { ownerId: 'party', audience, text, base })
  return { campaign, run, clock, versions, texts, prose }
}

describe('a save with a base', () => {
  test('leaves a change that it has not seen, and keeps its own text as a version', () => {
    const { run, prose, versions, texts } = desk()
    expect(prose('secret', 'one', '')).toEqual({ clashed: false })
    expect(prose('secret', 'a script’s')).toBeNull()
    expect(prose('secret', 'one, two', 'one')).toEqual({ clashed: true })
    expect(run('prose.get', { ownerId: 'party' }).secret).toBe('a script’s')
    expect(texts('party', 'secret')).toEqual(['one, two', 'one'])
    expect(versions('party', 'secret').map(({ clashed }) => clashed)).toEqual([true, false])
  })

  test('may be sent twice', () => {
    const { prose } = desk()
    prose('public', 'one', '')
    expect(prose('public', 'one', '')).toEqual({ clashed: false })
  })

  test('does not clash with a rename of what the note refers to', () => {
    const { run } = desk()
    run('note.save', { id: 'a', changes: { title: 'Miro' } })
    const link = paragraph({ type: 'reference', attrs: { id: 'a', label: 'Miro' } })
    run('note.save', { id: 'b', changes: { body: doc(link) } })
    const base = run('note.body', { id: 'b' })
    run('note.save', { id: 'a', changes: { title: 'Anselm' } })
    const saved = run('note.save', { id: 'b', changes: { body: doc(link, 'more') }, base })
    expect(saved).toEqual({ clashed: false })
    expect(makeText(run('note.body', { id: 'b' }))).toBe('Anselm\n\nmore')
  })
})

describe('versions', () => {
  test('are kept for each sitting and each large cut, not for each key', () => {
    const { prose, clock, texts } = desk()
    const long = 'abc, and then a sentence that is long enough to be missed'
    let base = ''
    const type = (...steps) => {
      for (const text of steps) base = prose('secret', text, base) && text
    }
    type('a', 'ab', 'abc', long, 'abc!', 'abc!!')
    clock.now += 11 * MINUTE
    type('abc!!!', 'abc!!!!')
    expect(texts('party', 'secret')).toEqual(['abc!!', long, 'a'])
  })

  test('thin out with age, and reach back to the first', () => {
    const { prose, clock, versions, texts } = desk()
    for (let sitting = 0; sitting < 4 * 120; sitting++) {
      clock.now += DAY / 4
      prose('secret', `text ${sitting}`)
    }
    const ages = versions('party', 'secret').map(({ realTime }) => (clock.now - realTime) / DAY)
    expect(ages.length).toBeLessThan(55)
    expect(ages.filter((age) => age < 5)).toHaveLength(20)
    expect(new Set(ages.filter((age) => age < 30).map(Math.floor)).size).toBe(30)
    expect(texts('party', 'secret').at(-1)).toBe('text 0')
  })

  test('never give the players a word that they cannot read now, unless asked', () => {
    const { run, versions } = desk()
    const line = fc.tuple(fc.nat(9), fc.nat(2)).map(([n, kind]) => {
      const text = `word${n}`
      return [paragraph(text), secret(text), block('blockquote', [paragraph(text)])][kind]
    })
    const bodies = fc.array(fc.array(line, { maxLength: 5 }), { minLength: 2, maxLength: 5 })
    let [notes, withheld] = [0, 0]
    fc.assert(
      fc.property(bodies, (all) => {
        const id = `n${++notes}`
        const open = () => makeText(run('player.note', { id })).match(/word\d/g) ?? []
        for (const lines of all)
          run('note.save', { id, changes: { shared: true, body: doc(...lines) } })
        for (const version of versions(id, 'body').map(({ id }) => ({ id }))) {
          const [before, shown] = [open(), run('version.get', version)]
          withheld += shown.withheld
          run('version.restore', version)
          expect(before).toEqual(expect.arrayContaining(open()))
          expect(run('note.body', { id })).toEqual(shown.document)
        }
      }),
      { seed: 1, numRuns: 60 },
    )
    expect(withheld).toBeGreaterThan(50)
  })

  test('come back as they were when asked, or when nothing is hidden from anyone', () => {
    const { run, versions } = desk()
    for (const [id, last, reveal] of [
      ['plain', 'new', false],
      ['asked', secret('old'), true],
    ]) {
      for (const body of [doc('old'), doc(last)]) run('note.save', { id, changes: { body } })
      run('version.restore', { id: versions(id, 'body')[0].id, reveal })
      expect(run('note.body', { id })).toEqual(doc('old'))
    }
  })

  test('of public prose leave among the secret notes what was moved there', () => {
    const { run, prose, versions } = desk()
    prose('public', 'An inn\n\nA cult meets here\nIn the cellar')
    prose('public', 'An inn')
    prose('secret', 'A cult meets here')
    run('version.restore', { id: versions('party', 'public')[0].id })
    expect(run('prose.get', { ownerId: 'party' })).toEqual({
      public: 'An inn\n',
      secret: 'A cult meets here\nIn the cellar',
    })
  })

  test('are not searched, and go with the trash', () => {
    const { campaign, run } = desk()
    for (const text of ['Baphomet', 'Nobody'])
      run('note.save', { id: 'n', changes: { body: doc(text), trashed: true } })
    expect(JSON.stringify(stateOf(campaign))).toContain('Baphomet')
    expect(run('search.find', { text: 'Baphomet' })).toEqual([])
    run('note.emptyTrash', {})
    expect(JSON.stringify(stateOf(campaign))).not.toContain('Baphomet')
  })

  test('can be made and brought back during a visit to the past', () => {
    const { campaign, run } = desk()
    run('chronicle.write', { text: 'A step' })
    const past = new Past(campaign, {
      step: run('history.state', {}).head,
      purpose: 'view',
      edits: [],
    })
    const ask = (name, input) => past.call({ name, input })
    for (const text of ['one', 'two'])
      ask('prose.save', { ownerId: 'party', audience: 'secret', text })
    const [{ id }] = ask('version.list', { ownerId: 'party', part: 'secret' }).value
    expect(ask('version.restore', { id }).ok).toBe(true)
    past.leave()
    expect(run('prose.get', { ownerId: 'party' }).secret).toBe('one')
  })
})

test('a reference is found by the present name, and keeps the last', () => {
  const { run } = desk()
  const { id } = run('table.create', { name: 'Wastes' })
  const body = doc(paragraph('Roll on ', { type: 'reference', attrs: { id, label: 'Wastes' } }))
  run('note.save', { id: 'n', changes: { body } })
  const finds = (text) => run('search.find', { text }).some((hit) => hit.id === 'n')
  run('table.edit', { id, changes: { name: 'Marshes' } })
  expect([finds('roll marshes'), finds('wastes')]).toEqual([true, false])
  run('history.undo', { expectedHead: run('history.state', {}).head })
  expect([finds('marshes'), finds('roll wastes')]).toEqual([false, true])
  run('table.edit', { id, changes: { name: 'Hills' } })

  // As a campaign of format 1 may hold it.
  run('note.save', { id: 'n', changes: { body } })
  expect(finds('hills')).toBe(true)
  run('table.remove', { id })
  expect(makeText(run('note.body', { id: 'n' }))).toBe('Roll on Hills')
})

test('emptying what was thrown away spares the notes that redo brings back', () => {
  const { run } = desk()
  const travel = (way) => run(`history.${way}`, { expectedHead: run('history.state', {}).head })
  run('note.save', { id: 'n', changes: { trashed: true } })
  const parcel = { notes: [{ key: 'a', title: 'Imported', body: doc('text') }] }
  run('transfer.import', { name: 'Vault', parcel })
  travel('undo')
  run('note.emptyTrash', { only: 'discarded' })
  expect(run('note.list', {})).toMatchObject([{ title: 'Imported', trashed: true, undone: true }])
  travel('redo')
  expect(run('note.list', {})).toMatchObject([{ trashed: false, undone: false }])
})

test('a roll for one player is posted to that player alone', () => {
  const { run } = desk()
  const { id: forHeroId } = run('hero.create', { name: 'Lissa', attributes: attributesOf({}) })
  run('dice.roll', { expression: '1d1+776', forHeroId })
  expect(run('post.draft', { dialect: 'bbcode' }).text).toMatch(
    /\[private="Lissa"\][^[]*777\[\/private\]/,
  )
  expect(run('post.draft', { dialect: 'markdown' }).text).not.toContain('777')
})
