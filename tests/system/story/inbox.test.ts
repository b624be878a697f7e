import { makeText } from '@formats/document/writers'
import { block, paragraph } from '@formats/document/tree'
import { bookText } from '@main/story/book/export'
import { expect, test } from 'vitest'
import { refusalOf } from '../../support/campaigns'
import { inboxAt } from '../../support/inbox'
import { forumPage, forumPost } from '../../support/threads'

const IRMA = { by: ['Irma', 'iron'], time: '02.11.2026 20:00', text: 'I hold the door.', number: 1 }
const VEIL = {
  by: ['Veil', 'shade'],
  time: '02.11.2026 21:00',
  text: 'I climb the bell tower while they are busy.',
  rolls: ['1D20 + 9: 9 + 9 = 18 # survival'],
  toGm: 'I kept the abbot’s ring.',
  number: 2,
}
const OSK = { by: ['Osk', 'oak'], time: '03.11.2026 08:00', text: 'I pray.', number: 3 }
const textsOf = ({ waiting }) => waiting().map(({ text }) => text)

test('an overlapping page adds nothing twice, wherever it begins and ends', async () => {
  const inbox = await inboxAt()
  const page = forumPage(IRMA, VEIL, OSK)
  expect(inbox.paste(forumPage(IRMA, VEIL))).toMatchObject({ added: 2 })
  expect(inbox.paste(forumPage(VEIL, OSK))).toMatchObject({ added: 1, repeated: 1, changed: 0 })
  const before = inbox.waiting()
  const lines = page.split('\n')
  for (const from of lines.keys()) inbox.paste(`${lines.slice(from).join('\n')}\n${forumPost(OSK)}`)
  inbox.paste(page.slice(0, page.indexOf('tower')))
  expect(inbox.waiting()).toEqual(before)
  expect(before.map(({ heroId }) => heroId)).toEqual([inbox.irma, inbox.veil, inbox.osk])
})

test('a page that begins within an edited post does not add its end again', async () => {
  const inbox = await inboxAt()
  const edited = forumPost(VEIL).replace('ring.', 'ring.\nОтредактировано 02.11.2026 в 21:30')
  inbox.paste(edited)
  const page = `${edited.slice(edited.indexOf('tower'))}\n${forumPost(OSK)}`
  expect(inbox.paste(page)).toMatchObject({ added: 1, repeated: 1, changed: 0 })
})

test('a post that was cut short is made whole, and is not called edited', async () => {
  const inbox = await inboxAt()
  const page = forumPost(VEIL)
  inbox.paste(page.slice(0, page.indexOf('tower')))
  inbox.paste(page)
  expect(inbox.waiting()).toMatchObject([{ text: VEIL.text, rolls: [{ total: 18 }], changes: [] }])
})

test('an edited post waits again and shows what changed; an older page does not undo that', async () => {
  const inbox = await inboxAt()
  inbox.paste(forumPost(VEIL))
  inbox.run('inbox.edit', { id: inbox.waiting()[0].id, changes: { state: 'answered' } })
  const edited = {
    ...VEIL,
    text: VEIL.text.replace('climb', 'leave'),
    edited: '02.11.2026 в 22:00',
  }
  expect(inbox.paste(forumPost(edited))).toMatchObject({ added: 0, changed: 1 })
  inbox.paste(forumPost(VEIL))
  expect(inbox.waiting()).toMatchObject([{ text: edited.text }])
  expect(inbox.waiting()[0].changes.filter(({ kind }) => kind !== 'kept')).toEqual([
    { kind: 'removed', text: 'climb' },
    { kind: 'added', text: 'leave' },
  ])
})

test('a chat’s messages in a row are one post, across pastes and days', async () => {
  const inbox = await inboxAt()
  const said = ['[20:00] Veil: I climb.', '[20:00] Veil: 1d20: 14', '[20:01] Veil: And look down.']
  inbox.paste(said.slice(0, 2).join('\n'))
  inbox.clock.now += 86_400_000
  expect(inbox.paste(said.slice(1).join('\n'))).toMatchObject({ added: 0, changed: 1 })
  expect(inbox.waiting()).toMatchObject([
    { text: 'I climb.\nAnd look down.', rolls: [{ total: 14 }] },
  ])
})

test('a nickname is learned from the forum, and from a mended author', async () => {
  const inbox = await inboxAt()
  inbox.paste(forumPost(IRMA))
  inbox.paste('[10:00] iron: Hello.\n[10:01] kit: Hi.\n[10:02] boss: Roll.\n[10:30] kit: Me again.')
  const [, iron, kit, boss] = inbox.waiting()
  expect([iron.heroId, kit.heroId]).toEqual([inbox.irma, null])
  inbox.run('inbox.edit', { id: kit.id, changes: { heroId: inbox.talen } })
  inbox.run('inbox.takeAsGm', { id: boss.id })
  expect(inbox.paste('[11:00] Kit 🔥: More.\n[11:01] boss: Well?')).toMatchObject({
    added: 1,
    ofGm: 1,
  })
  expect(
    inbox
      .waiting()
      .slice(2)
      .map(({ heroId }) => heroId),
  ).toEqual(Array(3).fill(inbox.talen))

  // One post under the wrong character teaches nothing about that character's name.
  inbox.run('inbox.edit', { id: inbox.waiting()[0].id, changes: { heroId: inbox.osk } })
  inbox.paste(forumPost({ ...IRMA, time: '04.11.2026 11:30', text: 'Again.' }))
  expect(inbox.waiting().at(-1).heroId).toBe(inbox.irma)
})

test('a missed header is split off, and stays so when the page comes again, edited or not', async () => {
  const inbox = await inboxAt()
  const joint = { ...VEIL, toGm: 'The ring.\nOsk\nI pray.\n1d20: 5' }
  inbox.paste(forumPost(joint))
  const [{ id, lines }] = inbox.waiting()
  inbox.run('inbox.split', { id, line: lines.indexOf('Osk') })
  inbox.paste(forumPost(joint))
  inbox.paste(forumPost({ ...joint, text: 'I stay.', edited: '02.11.2026 в 22:00' }))
  expect(inbox.waiting()).toMatchObject([
    { text: 'I stay.', toGm: 'The ring.', rolls: [{ total: 18 }] },
    { heroId: inbox.osk, text: 'I pray.', rolls: [{ total: 5 }], secret: false },
  ])
})

test('a false header is joined back with its words, as secret as they were', async () => {
  const inbox = await inboxAt()
  inbox.paste(
    forumPage(IRMA, { ...VEIL, toGm: 'My diary.\nDear diary\n01.01.2020 10:00\nI lied.' }),
  )
  const stray = inbox.waiting().find(({ heroId }) => !heroId)
  inbox.run('inbox.join', { id: stray.id })
  expect(inbox.waiting().at(-1)).toMatchObject({
    text: VEIL.text,
    toGm: 'My diary.\nDear diary\n01.01.2020 10:00\nI lied.',
  })
  expect(refusalOf(inbox.campaign, 'inbox.join', { id: inbox.waiting()[0].id })).toBe(
    'noPostBefore',
  )
})

test('the GM’s post answers those that it was written after, unless a roll is left', async () => {
  const inbox = await inboxAt()
  const gm = { by: 'DungeonMaster', time: '01.11.2026 10:00', text: 'Well?' }
  const old = { ...IRMA, time: '01.11.2026 09:00', text: 'Old news.' }
  expect(inbox.paste(forumPage(old, gm, IRMA, VEIL))).toMatchObject({
    added: 3,
    answered: 1,
    ofGm: 1,
  })
  inbox.run('draft.save', { changes: { body: block('doc', [paragraph('Dawn.')]) } })
  inbox.run('post.copyDraft', {})
  inbox.paste(forumPost(OSK))
  const { id } = inbox.run('post.markDraft', {})
  expect(textsOf(inbox)).toEqual([VEIL.text, OSK.text])
  expect(inbox.run('inbox.list', {}).silent).toEqual([
    { heroId: inbox.irma, since: new Date('2026-11-02T20:00').getTime() },
    { heroId: inbox.talen, since: expect.any(Number) },
  ])
  inbox.run('post.retract', { id })
  expect(textsOf(inbox)).toEqual([IRMA.text, VEIL.text, OSK.text])
})

test('a post closes its player’s request, and one to all waits for all', async () => {
  const inbox = await inboxAt()
  const asked = () => inbox.run('request.list', {}).map(({ what }) => what)
  const { id: requestId } = inbox.run('request.create', { heroId: inbox.veil, what: 'Climb' })
  inbox.run('request.create', { what: 'Where to?' })
  inbox.paste(forumPage(IRMA, VEIL, OSK))
  expect(asked()).toEqual(['Where to?'])
  expect(inbox.run('post.draft', { dialect: 'text' }).text).not.toContain('Climb')
  const { id } = inbox.waiting()[1]
  inbox.run('inbox.edit', { id, changes: { heroId: inbox.talen } })
  expect(asked()).toEqual(['Climb', 'Where to?'])
  inbox.paste(forumPost({ ...VEIL, time: '03.11.2026 09:00', number: 4 }))
  expect(asked()).toEqual([])
  inbox.run('inbox.askAgain', { requestId })
  expect(asked()).toEqual(['Climb'])
})

test('a post is in the chronicle, search and the book, and its message only in the GM’s', async () => {
  const inbox = await inboxAt()
  const { run, campaign } = inbox
  run('chronicle.write', { text: 'Before.' })
  inbox.paste(forumPage(IRMA, VEIL))
  run('chronicle.write', { text: 'After.' })
  const { id } = inbox.waiting()[1]
  const listed = (filter) =>
    run('timeline.list', filter).items.map((item) => item.author ?? item.entry.text)
  const found = (text) => run('search.find', { text }).map((hit) => hit.id)
  const book = (forPlayers) =>
    bookText(campaign.store, { as: 'markdown', forPlayers, language: 'en' })
  expect(listed({ limit: 4 })).toEqual(['After.', 'Veil', 'Irma', 'Before.'])
  expect(listed({ heroId: inbox.veil, topic: 'story' })).toEqual(['Veil'])
  expect([found('towers'), found('abbot')]).toEqual([[id], [id]])
  expect(book(false)).toContain('ring')
  expect(book(true)).toMatch(/I hold the door[^]*bell tower/)
  expect(book(true)).not.toContain('ring')

  const quoted = (words) => makeText(block('doc', run('inbox.quote', { id, words })))
  expect(quoted('bell tower')).toMatch(/Veil[\s>]+bell tower$/)
  expect(quoted('abbot’s ring')).toBe(quoted(''))
  run('inbox.edit', { id, changes: { secret: true } })
  expect(run('inbox.quote', { id })).toMatchObject([{ type: 'private' }])
  expect(book(true)).not.toContain('tower')

  run('inbox.edit', { id, changes: { state: 'dropped' } })
  inbox.paste(forumPost(VEIL))
  expect([found('towers'), listed({ limit: 2 })]).toEqual([[], ['After.', 'Irma']])
})
