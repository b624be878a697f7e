import { block, paragraph } from '@formats/document/tree'
import { describe, expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { south } from '../../support/week'
import { weekCampaign } from '../../support/week-campaign'

const TEXT = { dialect: 'text' }

async function desk() {
  const week = await weekCampaign()
  const { run } = week
  run('post.catchUp', {})
  return {
    ...week,
    type: (text) => run('prose.save', { ownerId: 'post/end', audience: 'public', text }),
    typed: () => run('prose.get', { ownerId: 'post/end' }).public,
    draft: (more) => run('post.draft', { ...TEXT, ...more }),
    correction: (dialect = 'text') => run('post.piece', { dialect, about: { kind: 'correction' } }),
    wrong: () => run('post.list', {}).map(({ wrong }) => wrong),
    setSecret(secret, isMeant) {
      for (const { id } of run('chronicle.list', {}).lines.filter(({ entry }) => isMeant(entry)))
        run('chronicle.edit', { id, changes: { secret } })
    },
  }
}

describe('a private tag in the GM’s own words', () => {
  test('is a private block, or stands apart in a dialect that has none', async () => {
    const { type, draft } = await desk()
    type('Dawn. [PRIVATE="irma, Osk"]A [b]glint[/private] Rain.')
    const escaped = 'A [noparse][[/noparse]b]glint'
    expect(draft({ dialect: 'bbcode', sections: [] }).text).toBe(
      `Dawn.\n\n[private="Irma"]${escaped}[/private]\n\n[private="Osk"]${escaped}[/private]\n\nRain.`,
    )
    expect(draft({ sections: [] })).toMatchObject({
      text: 'Dawn.\n\nRain.',
      privately: ['Irma', 'Osk'].map((to) => ({ to, text: 'A [b]glint' })),
    })
  })

  test.each([
    ['[private=Nobody]A glint[/private]', 'unknownHero'],
    ['[private=Irma, Nobody]A glint[/private]', 'unknownHero'],
    ['[private]A glint[/private]', 'unknownHero'],
    ['[private=Irma]A glint\n\nof steel', 'brokenTag'],
    ['[private=Irma A glint[/private]', 'brokenTag'],
    ['[приват=Irma]A [private=Osk]glint[/private] of steel[/приват]', 'brokenTag'],
  ])('%j is held back, pointed out, and kept for the next post', async (text, reason) => {
    const { run, type, typed, draft } = await desk()
    type(`Dawn. ${text}`)
    expect(draft({ dialect: 'bbcode', sections: [] })).toMatchObject({ text: 'Dawn.', heldBack: 1 })
    expect(run('post.leftOut', {}).heldBack).toEqual([{ reason, text }])
    run('post.mark', TEXT)
    expect(typed()).toBe(text)
  })

  test('holds back a line of the chronicle or a request too', async () => {
    const { run, draft } = await desk()
    const text = '[private=Irma]A glint[/private]'
    run('chronicle.write', { text })
    run('request.create', { what: text })
    expect(draft()).toMatchObject({ entryIds: [], heldBack: 2 })
    expect(JSON.stringify([draft(), run('player.chronicle', {})])).not.toContain('glint')
  })
})

describe('marking as posted', () => {
  test.each([
    ['Dawn.', 'Dawn. Then rain.', 'Then rain.'],
    ['Dawn.\n\nRain.', 'First.\n\nDawn.\nWind.\n\nRain.', 'First.\n\nWind.'],
    ['The ford', 'The fords', 'The fords'],
    [
      'A [private=Nobody]b[/private] c',
      'A [private=Nobody]b[/private] c',
      '[private=Nobody]b[/private]',
    ],
    [
      '[private=Irma]a\nc[/private]',
      '[private=Irma]a\nb\nc[/private]',
      '[private=Irma]a\nb\nc[/private]',
    ],
  ])('takes %j out of %j', async (copied, present, left) => {
    const { run, type, typed } = await desk()
    type(copied)
    const { text } = run('post.copy', TEXT)
    type(present)
    run('post.mark', TEXT)
    expect([typed(), run('post.list', {})[0].text]).toEqual([left, text])
  })

  test('leaves an edit since the copy to a correction, private for a private line', async () => {
    const { run, irma, draft, correction, wrong } = await desk()
    const { id } = run('chronicle.write', { text: 'Two guards', forHeroId: irma })
    run('post.copy', TEXT)
    run('chronicle.edit', { id, changes: { text: 'Three guards' } })
    run('post.mark', TEXT)
    expect([wrong(), draft().entryIds]).toEqual([[1], []])
    expect(correction('bbcode').text).toMatch(
      /^\[private="Irma"\].*Two guards.*Three guards.*\[\/private\]$/s,
    )
    expect(correction()).toMatchObject({ text: '', privately: [{ to: 'Irma' }] })
    run('hero.edit', { id: irma, changes: { name: 'Ermengard' } })
    expect(correction().privately).toMatchObject([{ to: 'Ermengard' }])
  })

  test.each(['post.mark', 'post.publish'])(
    'by %s does not tell again what was undone meanwhile',
    async (name) => {
      const { run, draft, wrong } = await desk()
      run('chronicle.write', { text: 'Smoke' })
      const { text, entryIds } = run('post.copy', TEXT)
      run('history.undo', {})
      run(name, name === 'post.mark' ? TEXT : { text, entryIds })
      run('history.redo', {})
      expect([wrong(), draft().entryIds]).toEqual([[0], []])
    },
  )

  test('leaves the lines of an unticked section waiting, until they are passed over', async () => {
    const { run, draft } = await desk()
    const { id } = run('chronicle.write', { text: 'Smoke' })
    run('post.mark', { ...TEXT, sections: ['time'] })
    expect(run('post.leftOut', { sections: ['time'] }).waiting).toMatchObject([
      { section: 'events', lines: [{ id }] },
    ])
    const passed = run('post.passOver', { entryIds: [id] })
    expect(draft().entryIds).toEqual([])
    run('post.bringBack', passed)
    const { text, entryIds, untoldIds } = draft({ sections: [] })
    expect(untoldIds).toEqual([id])
    run('post.publish', { text, entryIds, untoldIds })
    expect(draft().entryIds).toEqual([])
  })
})

describe('a line that was posted', () => {
  async function posted() {
    const all = await desk()
    const { id } = all.run('chronicle.write', { text: 'Smoke' })
    all.run('post.mark', TEXT)
    return { ...all, edit: (changes) => all.run('chronicle.edit', { id, changes }) }
  }

  test('is neither wrong nor news under a new id', async () => {
    const { run, draft, wrong } = await posted()
    run('history.undo', {})
    run('chronicle.write', { text: 'Smoke' })
    expect([wrong(), draft().entryIds]).toEqual([[0], []])
  })

  test('stays true while hidden, and what it becomes there stays secret', async () => {
    const { edit, draft, correction, wrong } = await posted()
    edit({ secret: true })
    expect(wrong()).toEqual([0])
    edit({ secret: false })
    expect(draft().entryIds).toEqual([])
    edit({ secret: true, text: 'A dragon' })
    expect(correction().text).toMatch(/Did not happen: .*Smoke/)
    expect(correction().text).not.toContain('dragon')
  })

  test('is news again if it comes back after its denial was sent', async () => {
    const { run, draft, wrong } = await posted()
    run('history.undo', {})
    run('post.copyCorrection', TEXT)
    run('history.redo', {})
    run('post.acknowledge', {})
    expect(wrong()).toEqual([0])
    expect(draft().text).toContain('Smoke')
  })
})

describe('what only a hidden entry told', () => {
  test('is not in the name or the outcome of a fight', async () => {
    const { campaign, run, draft, setSecret } = await desk()
    const { id } = run('encounter.create', { title: 'Ghouls', rating: 3 })
    setSecret(true, ({ kind }) => kind === 'encounter')
    expect(draft().text).not.toContain('Ghouls')
    expect(refusalOf(campaign, 'post.piece', { ...TEXT, about: { kind: 'battle', id } })).toBe(
      'stillSecret',
    )
    run('encounter.close', { id, outcome: 'won', xp: 5, treasure: 7, loot: ['A ring'] })
    expect(draft().text).toMatch(/Ghouls — .*(won|victory)/)
    setSecret(true, ({ kind }) => kind === 'encounterClosed')
    expect(draft().text).toContain('A ring')
    expect(draft().text + JSON.stringify(run('player.chronicle', {}))).not.toMatch(
      /Ghouls|won|victory|BR 3/i,
    )
  })

  test('is not in a squad’s number or goal, or in the stores', async () => {
    const { run, map: mapId, draft, setSecret } = await desk()
    const [scouts, riders] = ['Scouts', 'Riders'].map(
      (name) => run('group.create', { name, headcount: 10 }).id,
    )
    for (const id of [scouts, riders]) run('group.place', { id, mapId, hex: south(1) })
    run('group.lose', { id: riders, losses: 1 })
    run('group.merge', { id: riders, intoId: scouts })
    run('group.lose', { id: scouts, losses: 3 })
    run('travel.order', { groupId: scouts, to: south(3) })
    run('group.supply', { id: 'party', store: 'treasury', by: 500 })
    const status = () => draft({ sections: ['party', 'squads'] }).text
    const before = status()
    run('group.supply', { id: 'party', store: 'treasury', by: -77, reason: 'A thief' })
    setSecret(true, ({ reason }) => reason === 'A thief')
    expect(status()).toBe(before)
    expect(before).toContain('Scouts: 0303, 20 strong.')
    setSecret(false, ({ kind }) => kind === 'lost' || kind === 'ordered')
    expect(status()).toContain('Scouts: 0303, 16 strong, bound for 0305.')
  })
})

test('a map and its places are unknown until the players have been there', async () => {
  const { campaign, run, map } = await desk()
  const hex = { col: 0, row: 0 }
  const { id: mapId } = run('map.create', { name: 'Crypt', cols: 3, rows: 3 })
  run('map.fill', { mapId, brush: { layer: 'fog', revealed: true }, hex })
  const { id } = run('place.create', { mapId, name: 'Altar', hex })
  const body = block('doc', [paragraph({ type: 'reference', attrs: { id, label: 'Altar' } })])
  run('note.save', { id: 'letter', changes: { shared: true, body } })
  const known = () => [
    run('player.note', { id: 'letter' }).content[0].content[0].text,
    refusalOf(campaign, 'player.map', { id: mapId }),
  ]
  expect(known()).toEqual(['…', 'unknownMap'])
  run('group.place', { id: 'party', mapId, hex })
  run('group.place', { id: 'party', mapId: map, hex })
  expect(known()).toEqual(['Altar', undefined])
})

test.each([
  ['hidden', 'hidden'],
  ['heardOf', 'withHex'],
])('the far end of a %s place is %s', async (renown, far) => {
  const { run, map } = await desk()
  const { id } = run('place.create', { mapId: map, name: 'Lair', hex: south(1), renown })
  run('place.link', { id, to: { mapId: run('map.create', { name: 'Cave', cols: 3, rows: 3 }).id } })
  expect(run('place.list', {}).at(-1)).toMatchObject({ name: 'Lair', renown: far })
})
