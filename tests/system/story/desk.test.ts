import { readBy } from '@formats/document/audience'
import { block, bold, paragraph } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { describe, expect, test } from 'vitest'
import { deskOf, factNode, retoldNode } from '../../support/desk'
import { south } from '../../support/week'
import { ambushed, playedWeek, sendSquad, weekCampaign } from '../../support/week-campaign'

async function atDesk(setUp = weekCampaign) {
  const week = await setUp()
  if (setUp === weekCampaign) week.run('post.catchUp', {})
  const desk = deskOf(week.run)
  const refusal = () => week.campaign.call({ name: 'post.copyDraft', input: {} }).error
  const fact = (kind) => desk.facts().find((each) => each.kind === kind)
  return { ...week, ...desk, refusal, fact, text: () => desk.page().parts.join() }
}

async function inBattle() {
  const week = await ambushed()
  week.run('encounter.accept', { id: week.encounterId })
  return week
}

const whisper = (text, ...readers) => block('private', [paragraph(text)], { readers })

test('a reference to what the players do not know is pointed out, and bars nothing', async () => {
  const { run, map: mapId, write, page, refusal } = await atDesk()
  const { id } = run('place.create', { mapId, hex: south(2), name: 'Lair', renown: 'hidden' })
  write(
    block('paragraph', [
      { type: 'text', text: 'the Lair', marks: [{ type: 'mention', attrs: { id } }] },
    ]),
  )
  expect([page().flaws, refusal()]).toEqual([[{ kind: 'secretName', text: 'the Lair' }], undefined])
  run('place.edit', { id, changes: { renown: 'heardOf' } })
  expect(page().flaws).toEqual([])
})

describe('untold facts', () => {
  test('wait in the order of the story, with a fight’s rewards under it', async () => {
    const { news, write, mark, run } = await atDesk(playedWeek)
    const all = news()
    expect(all.map(({ kind }) => kind).join(' ')).toBe('day fight day fight day day')
    expect(makeText(all[3].document)).toContain('60 experience each')
    write(...all.map((each) => factNode(each)))
    mark()
    expect(news()).toEqual([])
    expect(run('post.draft', { dialect: 'text' }).entryIds).toEqual([])
  })

  test('follow the game on the page, with an open battle’s terms and whose move it is', async () => {
    const { write, fact, text, roll, irma, run, encounterId } = await atDesk(inBattle)
    write(factNode(fact('fight')), factNode(fact('terms')))
    expect(text()).toMatch(/BR 7.*against 7.*waiting for everyone/s)
    roll(irma, 20)
    expect(text()).toMatch(/Irma rolls.*Talen, Veil, and Osk have yet to move/s)
    run('encounter.close', { id: encounterId, outcome: 'won', xp: 3, treasure: 25 })
    expect(text()).toContain('victory. Reward: 3 experience each, 25 coins.')
    expect(text()).not.toContain('to move')
  })

  test('keep their blocks when the fight between them is told first', async () => {
    const { news, write, mark } = await atDesk(playedWeek)
    const [before, fight, ...after] = news()
    write(factNode(fight))
    mark()
    expect(news()).toEqual([before, ...after])
  })

  test('can be shortened or withheld, and what was never said is never corrected', async () => {
    const { write, fact, text, mark, roll, irma, run, news } = await atDesk(inBattle)
    roll(irma, 20)
    write(factNode(fact('fight'), { brief: true }))
    expect(text()).not.toContain('Irma')
    mark()
    expect(fact('fight')).toBeUndefined()
    run('history.undo', {})
    expect(run('post.list', {})).toMatchObject([{ wrong: 0 }])

    const waiting = news()
    const withheld = run('post.withhold', { id: waiting[0].id })
    expect(news()).toEqual(waiting.slice(1))
    run('post.bringBack', withheld)
    expect(news()).toEqual(waiting)
  })

  test('once reworded, bar the copy if they change or are hidden', async () => {
    const { run, write, fact, refusal, copy, mark, news } = await atDesk()
    const { id } = run('chronicle.write', { text: 'The mayor lies.' })
    write(retoldNode(fact('day'), 'You doubt the mayor.'))
    expect(copy({ language: 'ru' }).parts).toEqual(['You doubt the mayor.'])
    run('chronicle.edit', { id, changes: { secret: true } })
    expect(refusal()).toMatchObject({ code: 'staleWords' })
    run('history.undo', {})
    expect(refusal()).toBeUndefined()
    mark()
    expect(news()).toEqual([])
  })

  test('bring a place’s public text once, and never a hidden place’s', async () => {
    const { run, map: mapId, news, write, text, mark } = await atDesk()
    for (const [name, renown] of [
      ['Ford', 'withHex'],
      ['Lair', 'hidden'],
    ]) {
      const { id: ownerId } = run('place.create', { mapId, name, renown, hex: south(1) })
      run('prose.save', { ownerId, audience: 'public', text: 'Cold [b]water.' })
      run('prose.save', { ownerId, audience: 'secret', text: 'A troll.' })
    }
    const arrive = () => run('group.place', { id: 'party', mapId, hex: south(1) })
    const places = () => news().filter(({ kind }) => kind === 'place')
    expect(places()).toEqual([])
    arrive()
    write(...places().map((each) => factNode(each)))
    expect(text()).toBe('[b]Ford.[/b] Cold [noparse][[/noparse]b]water.')
    const post = mark()
    run('group.place', { id: 'party', mapId, hex: south(2) })
    arrive()
    expect(places()).toEqual([])
    run('post.retract', post)
    expect(places()).toHaveLength(1)
  })

  test('offer a squad’s hidden encounter, and tell it only once it is opened', async () => {
    const week = await atDesk()
    const { run, write, text } = week
    const groupId = sendSquad(week)
    run('encounter.create', { groupId, title: 'Wolves', kind: 'fight', rating: 2 })
    const [hidden] = run('draft.facts', {}).hidden
    write(factNode({ id: hidden.factId, title: '' }))
    expect(text()).not.toContain('Wolves')
    const withheld = run('post.withhold', { id: hidden.id })
    expect(run('draft.facts', {}).hidden).toEqual([])
    run('post.bringBack', withheld)
    for (const { id } of hidden.lines) run('chronicle.edit', { id, changes: { secret: false } })
    expect(text()).toMatch(/Scouts.*Wolves/s)
  })
})

describe('a draft', () => {
  test('keeps private words for their heroes, and secret ones for the GM', async () => {
    const { run, write, copy, page, irma, osk, mark, body } = await atDesk()
    const secret = block('secret', [paragraph('Truth')])
    const readers = [
      { id: irma, name: 'Old name' },
      { id: osk, name: 'Osk' },
    ]
    write(
      block('spoiler', [paragraph('All'), whisper('Hush', ...readers)]),
      block('blockquote', [secret]),
    )
    expect(copy().parts).toEqual(['[spoiler]All[/spoiler]\n\n[private="Irma, Osk"]Hush[/private]'])
    expect(copy({ venue: 'discord' })).toEqual({
      parts: ['||All||'],
      privately: [{ to: 'Irma, Osk', text: 'Hush' }],
    })
    const { document } = page()
    expect([irma, 'other', null].map((id) => makeText(readBy(document, id)))).toEqual([
      'All\n\nHush',
      'All',
      'All',
    ])

    const post = mark('https://forum.example/7')
    expect(body()).toEqual([secret])
    expect(run('post.read', post)).toEqual(document)
    expect(run('post.list', {})).toMatchObject([
      { at: run('campaign.get', {}).now, link: 'https://forum.example/7' },
    ])
  })

  test('is not copied with a private tag or block that could go astray', async () => {
    const { write, refusal, page } = await atDesk()
    expect(refusal()).toMatchObject({ code: 'postEmpty' })
    write(paragraph('Dawn. [pri', bold('vat=Irma]Hush')))
    expect(refusal()).toEqual({ code: 'privateTag', params: { text: '[privat=Irma]Hush' } })
    for (const readers of [[], [{ name: 'Nobody' }], [{ id: 'gone', name: 'Irma' }]]) {
      write(whisper('Hush', ...readers))
      expect(refusal()).toEqual({ code: 'noReader', params: { text: 'Hush' } })
    }
    write(paragraph('[Sic] a [color=red]flag'))
    expect(refusal()).toBeUndefined()
    expect(page().flaws).toEqual([{ kind: 'strayTag', text: '[color=red]flag' }])
  })

  test('loses only what was copied when it is marked, and gets that back on a retraction', async () => {
    const { run, write, copy, mark, body, page } = await atDesk()
    write(paragraph('Dawn.'), paragraph('Rain.'), paragraph('Fog.'))
    copy()
    write(paragraph('Dawn.'), paragraph('Rain. Hail.'), paragraph('Thick fog.'))
    expect(page().copied).toMatchObject({ isStale: true, parts: ['Dawn.\n\nRain.\n\nFog.'] })
    const post = mark()
    expect(body().map(makeText)).toEqual(['Hail.', 'Thick fog.'])
    run('post.retract', post)
    expect(body().map(makeText)).toEqual(['Dawn.', 'Rain.', 'Fog.', 'Hail.', 'Thick fog.'])
  })

  test('is one of several, and a block in two of them is marked once', async () => {
    const { run, fact, ...main } = await atDesk()
    const other = deskOf(run, 'crypt')
    run('chronicle.write', { text: 'A bell.' })
    for (const desk of [main, other]) {
      desk.write(factNode(fact('day')), factNode(fact('day')))
      expect(desk.copy().parts.join().match(/bell/g)).toHaveLength(1)
    }
    for (const desk of [other, main]) desk.mark()
    expect(run('post.list', {})).toMatchObject([{ wrong: 0 }, { wrong: 0 }])

    other.write(paragraph('Dust.'))
    run('draft.remove', { id: 'crypt' })
    expect(run('draft.list', {})).toMatchObject([{ id: 'main' }])
    run('version.restore', { id: run('version.list', { ownerId: 'main', part: 'draft' })[0].id })
    expect(main.body()).toEqual([paragraph('Dust.')])
  })

  test('takes in the words of release 1, which scripts still have until they are posted', async () => {
    const { run, body, append, mark, irma } = await atDesk()
    const type = (place, text) =>
      run('prose.save', { ownerId: `post/${place}`, audience: 'public', text })
    const scripted = () => run('post.draft', { dialect: 'text', sections: [] }).text
    type('end', '[private=Irma]Hush[/private]')
    type('route', '[b]Dawn.[/b]')
    expect(body()).toEqual([paragraph(bold('Dawn.')), whisper('Hush', { id: irma, name: 'Irma' })])
    append(paragraph('Rain.'))
    type('route', '[b]Dawn.[/b]\nNoon.')
    expect(body().map(makeText)).toEqual(['Dawn.', 'Hush', 'Rain.', 'Noon.'])
    expect(scripted()).toContain('Dawn.')
    mark()
    expect([scripted(), body()]).toEqual(['', [paragraph()]])
  })
})
