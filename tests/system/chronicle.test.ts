import { block, paragraph } from '@formats/document/tree'
import { Past } from '@main/app/past'
import { HOUR } from '@rules/calendar/time'
import { describe, expect, test } from 'vitest'
import { heroIn, newCampaign, refusalOf, stateOf } from '../support/campaigns'
import { partyEventKey, south } from '../support/week'
import { weekCampaign } from '../support/week-campaign'
import { playWeek } from '../support/whole-week'

async function playedWeek() {
  const week = await weekCampaign()
  const { id: session } = week.run('session.create', { name: 'The ride' })
  week.run('post.catchUp', {})
  week.run('session.start', { id: session })
  const played = await playWeek(week.run, week)
  const march = week.run('history.steps', {}).find(({ name }) => name === 'travel.march').id
  return { ...week, ...played, session, march }
}

describe('search', () => {
  test.each([
    ['дрезене', 'Дрезен'],
    ['ДРЕЗЕН', 'Осада Дрезена'],
    ['ежик', 'Ёжик'],
    ['северо-запад "', 'Северо-западный тракт'],
    ['wolves*) AND', 'Wolves and men'],
    ['cities', 'The city'],
  ])('%s finds %s', async (text, name) => {
    const { run, map } = await weekCampaign()
    run('place.create', { mapId: map, name, hex: south(1) })
    expect(run('search.find', { text }).map(({ title }) => title)).toEqual([name])
  })

  test('follows edits, undo and the trash', async () => {
    const { run, irma } = await weekCampaign()
    const found = (text) =>
      run('search.find', { text }).map(({ kind, excerpt }) => `${kind}: ${excerpt}`)
    run('chronicle.write', { text: 'A heron by the ford' })
    run('prose.save', { ownerId: irma, audience: 'secret', text: 'Fears herons' })
    run('note.save', { id: 'note', changes: { title: 'Heron' } })
    expect(found('heron')).toEqual([
      'note: Heron',
      'hero: Fears herons',
      'entry: A heron by the ford',
    ])
    run('history.undo', {})
    run('note.save', { id: 'note', changes: { trashed: true } })
    expect(found('heron')).toEqual(['hero: Fears herons'])
    expect(found('- " *')).toEqual([])
  })
})

test('a reference and its backlink survive a rename', async () => {
  const { run, irma } = await weekCampaign()
  const body = block('doc', [paragraph({ type: 'reference', attrs: { id: irma, label: 'Irma' } })])
  run('note.save', { id: 'debt', changes: { title: 'A debt', body } })
  run('hero.edit', { id: irma, changes: { name: 'Irma the Bold' } })
  expect(run('note.body', { id: 'debt' }).content[0].content[0].attrs.label).toBe('Irma the Bold')
  expect(run('note.backlinks', { id: irma })).toMatchObject([{ title: 'A debt' }])
})

test('a session adds up its entries, and the chronicle filters them', async () => {
  const { run, session, osk, map } = await playedWeek()
  expect(run('session.recap', { id: session })).toMatchObject({
    hexes: 4,
    minutesMoving: 16 * HOUR,
    fights: [{ title: 'Cultists' }, { title: 'The nest' }],
    experience: { length: 4 },
  })
  const kinds = (filter) => run('chronicle.list', filter).lines.map(({ entry }) => entry.kind)
  expect(kinds({ sessionId: session, heroId: osk })).toEqual([
    'xpAwarded',
    'rested',
    'offer',
    'offer',
  ])
  expect(kinds({ site: `${map}/2,2` })).toEqual(['entered'])
  expect(kinds({ topic: 'fights', secret: true })).toEqual(['proposed'])
  run('chronicle.write', { text: 'Long before', at: 0 })
  expect(kinds({ limit: 1000 }).at(-1)).toBe('note')
})

describe('a post', () => {
  test('keeps text as text, and a private line out of the open', async () => {
    const { run, irma } = await weekCampaign()
    run('post.catchUp', {})
    run('chronicle.write', { text: '[img]x[/noparse] *a* <b>' })
    run('chronicle.write', { text: 'A whisper', forHeroId: irma })
    const draft = (dialect) => run('post.draft', { dialect, sections: ['events'] })
    expect(draft('bbcode').text).toBe(
      '[b]Meanwhile[/b]\n\n[ul][li][noparse][[/noparse]img]x[noparse][[/noparse]/noparse] *a* <b>[/li][/ul]\n\n[private="Irma"]A whisper[/private]',
    )
    expect(draft('markdown')).toMatchObject({
      text: '## Meanwhile\n\n- \\[img\\]x\\[/noparse\\] \\*a\\* \\<b>',
      privately: [{ to: 'Irma', text: 'A whisper' }],
    })
    expect(JSON.stringify(run('player.chronicle', {}))).not.toContain('whisper')
  })

  test('is gone from the draft once published, and back with its prose once retracted', async () => {
    const { run } = await playedWeek()
    run('prose.save', { ownerId: 'post/route', audience: 'public', text: 'Dawn.' })
    const draft = () => run('post.draft', { dialect: 'text' })
    const { text, entryIds } = draft()
    expect(text).toContain('Dawn.\n\nThe road\n\n')
    expect(text).toContain('Party: 4 hexes in 16 h: 0303 → 0306; plains.')
    const post = run('post.publish', { text, entryIds })
    expect(draft().text).not.toMatch(/Dawn|The road/)
    run('post.retract', post)
    expect(draft().text).toBe(text)
  })
})

describe('a retcon', () => {
  /** Does something in the past, as the window would, and returns the amendment. */
  function visiting(campaign, visit, name, input, options) {
    const past = new Past(campaign, { edits: [], ...visit })
    expect(past.call({ name, input, ...options }).error).toBeUndefined()
    return past.leave()
  }

  async function rerouted() {
    const week = await playedWeek()
    const [via, to] = [
      [south(1), { col: 3, row: 2 }, { col: 3, row: 3 }, { col: 3, row: 4 }],
      south(4),
    ]
    const amendment = visiting(
      week.campaign,
      { step: week.march, purpose: 'redo' },
      'travel.march',
      { via, to },
    )
    const preview = (more = []) =>
      week.run(
        'history.retcon',
        { ...amendment, edits: [...amendment.edits, ...more] },
        { preview: true },
      )
    return { ...week, amendment, preview }
  }

  test('a visit leaves the file alone, but for notes', async () => {
    const { campaign, run, march, talen } = await playedWeek()
    const before = stateOf(campaign)
    const past = new Past(campaign, { edits: [], step: march, purpose: 'view' })
    expect(heroIn(past.campaign, talen).fatigue.level).toBe('fatigued')
    expect(past.call({ name: 'clock.advance', input: { minutes: 1 } }).error.code).toBe('inThePast')
    expect(stateOf(campaign)).toEqual(before)
    past.call({ name: 'note.save', input: { id: 'idea', changes: { title: 'An idea' } } })
    past.leave()
    expect(run('note.list', {})).toMatchObject([{ title: 'An idea' }])
  })

  test('a changed route keeps the rolls of its unchanged hexes', async () => {
    const { campaign, run, map, amendment, preview } = await rerouted()
    const { conflicts, ticket } = preview()
    expect(refusalOf(campaign, 'history.retcon', amendment)).toBe('conflicts')
    run('history.retcon', { ...amendment, ticket, accept: conflicts.map(({ id }) => id) })
    const { dice } = run('history.steps', {}).find(({ name }) => name === 'travel.march')
    expect(dice[0]).toMatchObject({ key: partyEventKey(map, south(1)), faces: [4] })
    expect(dice).toHaveLength(5)
  })

  test.each([
    ['stands', (site) => site, '0305', 6],
    ['moves', () => null, '0306', 6],
    ['is refunded', undefined, undefined, 0],
  ])('the fight on the old route %s', async (_, siteOf, label, offers) => {
    const { campaign, run, amendment, preview, encounterId } = await rerouted()
    const [{ step, encounter }] = preview().consequences.orphans
    const kept = siteOf
      ? [
          {
            action: 'insertBefore',
            step,
            name: 'encounter.recall',
            input: { ...encounter, site: siteOf(encounter.site) },
          },
        ]
      : []
    const { conflicts, ticket } = preview(kept)
    run('history.retcon', {
      edits: [...amendment.edits, ...kept],
      ticket,
      accept: conflicts.map(({ id }) => id),
    })
    const state = stateOf(campaign)
    expect([
      state.encounters.find(({ id }) => id === encounterId)?.spot.label,
      state.offers.length,
    ]).toEqual([label, offers])
  })
})

test.each([25, 5000])('a note nested %i deep is refused by name', (depth) => {
  const body = JSON.parse(
    `${'{"type":"secret","content":['.repeat(depth + 1)}${']}'.repeat(depth + 1)}`,
  )
  expect(refusalOf(newCampaign(), 'note.save', { id: 'n', changes: { body } })).toBe('invalidInput')
})
