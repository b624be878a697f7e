import { block, paragraph } from '@formats/document/tree'
import { bookText } from '@main/story/book/export'
import { DAY } from '@rules/calendar/time'
import { describe, expect, test } from 'vitest'
import { deskOf } from '../../support/desk'
import { weekCampaign } from '../../support/week-campaign'

async function writer() {
  const week = await weekCampaign()
  const { run, irma } = week
  const desk = deskOf(run)
  run('post.catchUp', {})
  const news = () =>
    desk.news().map(({ id, title }) => ({ type: 'fact', attrs: { id, label: title } }))
  function post(words, ...more) {
    desk.write(...(words ? [paragraph(words)] : []), ...more)
    return desk.mark('https://forum.example/1').id
  }
  const aside = (words) =>
    block('private', [paragraph(words)], { readers: [{ id: irma, name: 'Irma' }] })
  const session = (name) => {
    const { id } = run('session.create', { name })
    run('session.start', { id })
    return id
  }
  const listed = (filter) =>
    run('timeline.list', filter).items.flatMap(
      ({ opening, entry }) => opening?.split(' ')[0] ?? (entry.kind === 'note' ? entry.text : []),
    )
  return { ...week, post, news, aside, session, listed }
}

describe('the chronicle', () => {
  test('has each post after what it told, and before what came later in the same minute', async () => {
    const { run, post, news, listed } = await writer()
    run('chronicle.write', { text: 'blow' })
    post('First', ...news())
    post('Afterthought')
    const { id } = run('chronicle.write', { text: 'parry' })
    post('Second', ...news())
    run('chronicle.write', { text: 'flight' })
    const order = ['flight', 'Second', 'parry', 'Afterthought', 'First', 'blow']
    expect(listed({})).toEqual(order)
    expect(order.flatMap((_, offset) => listed({ offset, limit: 1 }))).toEqual(order)
    expect(run('timeline.offsetOf', { id })).toBe(2)
    expect(run('timeline.list', {}).total).toBe(run('chronicle.list', {}).total + 3)
    expect(run('chronicle.list', {}).lines.every(({ entry }) => entry)).toBe(true)
  })

  test('filters posts by their session and by whom they are about', async () => {
    const { run, irma, post, news, aside, session, listed } = await writer()
    post('Prologue', aside('A dream'))
    run('clock.advance', { minutes: 60 })
    const sessionId = session('One')
    run('check.roll', { heroId: irma, approach: {}, difficulty: 5 })
    run('session.end', { id: sessionId })
    post('Trial', ...news())
    run('clock.advance', { minutes: 60 })
    const last = post('Weather')
    expect(listed({ sessionId })).toEqual(['Trial'])
    expect(listed({ heroId: irma })).toEqual(['Trial', 'Prologue'])
    expect([listed({ secret: true }), listed({ topic: 'travel' })]).toEqual([[], []])
    run('post.retract', { id: last })
    expect(listed({ secret: false, topic: 'story' })).toEqual(['Trial', 'Prologue'])
    expect(run('timeline.latest', {}).post.opening).toMatch(/^Trial/)
  })
})

describe('the book', () => {
  test('is in the order of game time, by session and day', async () => {
    const { run, post, session } = await writer()
    const first = post('One')
    run('clock.advance', { minutes: DAY })
    session('The ford')
    const [second, third] = [post('Two'), post('Three')]
    run('clock.advance', { minutes: DAY })
    const fourth = post('Four')
    run('history.undo', {})
    const fifth = post('Five')
    const outline = (forPlayers) =>
      run('book.contents', { forPlayers }).map(({ name, days }) => [
        name,
        ...days.map(({ posts }) => posts.map(({ id }) => id)),
      ])
    expect(outline(false)).toEqual([
      ['', [first]],
      ['The ford', [second, third, fifth], [fourth]],
    ])
    // Nothing open has happened in that session.
    expect(outline(true).map(([name]) => name)).toEqual([''])
  })

  test.each(['markdown', 'pdf'])('as %s has private words only in the GM’s copy', async (as) => {
    const { campaign, run, post, aside, session } = await writer()
    session('<b>Ford</b> [1]')
    run('chronicle.write', { text: 'A heron' })
    post('Mist <script>', aside('a whisper'), block('spoiler', [paragraph('sums'), aside('a nod')]))
    const { entryIds } = run('post.draft', { dialect: 'text' })
    run('post.publish', { text: '[b]Old[/b] [private=Irma]a wink[/private]', entryIds })
    run('clock.advance', { minutes: DAY })
    post('', aside('a letter'))
    const [own, theirs] = [false, true].map((forPlayers) =>
      bookText(campaign.store, { as, forPlayers, language: 'en' }),
    )
    expect(own).toMatch(
      /Ford.*Ford.*forum\.example.*Mist.*Only for: Irma.*whisper.*sums.*nod.*Old.*wink.*letter/s,
    )
    expect(own).not.toMatch(/\[b\]|(?<!\\)<(script|b>Ford)/)
    expect(theirs).toMatch(/Ford.*Mist.*sums.*A heron/s)
    expect(theirs).not.toMatch(/whisper|nod|wink|letter|Irma/)
    expect([own, theirs].map((text) => text.match(/^### |<h3>/gm).length)).toEqual([2, 1])
  })
})
