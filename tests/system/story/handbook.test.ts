import { block, paragraph } from '@formats/document/tree'
import { makeText } from '@formats/document/writers'
import { handbookHtml } from '@main/story/handbook/page'
import { DomUtils, parseDocument } from 'htmlparser2'
import { expect, test } from 'vitest'
import { newCampaign } from '../../support/campaigns'
import { deskOf, factNode } from '../../support/desk'
import { articlesIn, postOf } from '../../support/handbook'
import { pngOf } from '../../support/pictures'
import { roadCampaign } from '../../support/road-campaign'
import { south } from '../../support/week'
import { sendSquad, weekCampaign } from '../../support/week-campaign'

const textOf = (run, id, language = 'en') =>
  run('player.article', { id, dialect: 'text', language })?.text
const share = (run, id, changes, ...blocks) =>
  run('note.save', { id, changes: { shared: true, body: block('doc', blocks), ...changes } })

test('a Gekokujo sheet has derived values, what is left, and the effects that were told', async () => {
  const { run, talen: id } = await weekCampaign()
  run('hero.changeHp', { id, by: -7 })
  run('hero.spend', { id, pool: 'casts/4' })
  run('hero.override', { id, target: 'perception', value: 3, reason: 'The curse' })
  const lay = (name, more) => run('effect.lay', { ids: [id], effect: { name }, ...more }).ids[0]
  lay('Blessing', { lasts: { kind: 'time', minutes: 90 }, source: 'A stranger' })
  const hidden = lay('Mark of the cult')
  run('chronicle.edit', { id: run('chronicle.list', {}).lines[0].id, changes: { secret: true } })
  run('effect.edit', { id: hidden, changes: { effect: { name: 'Brand of the cult' } } })

  const text = textOf(run, id)
  for (const told of [
    'Talen — level 4, overloaded',
    'Hit points: 33/40',
    'Level 4 spells: 0/1',
    'Evasion 5 (10, overload −5)',
    'Perception 3 (25, ',
    'Blessing (until 16 Arodus, 07:30)',
    'Fireball (spell · level 5)',
    'Scroll × 3',
  ])
    expect(text).toContain(told)
  expect(text).not.toMatch(/curse|stranger|cult/)
})

test('a Kaminohikari sheet has elements, derived values and every part', () => {
  const campaign = newCampaign({ system: 'kaminohikari', demo: 'ru' })
  const run = campaign.run.bind(campaign)
  for (const { id, stats, build } of run('character.list', {})) {
    const text = textOf(run, id, 'ru')
    expect(text).toContain(`Защита ${stats.defence.value}`)
    expect(text).toContain(`Огонь ${stats.fire.value} (Интеллект ${stats.intellect.value}, `)
    for (const { name, count, techniques = [] } of build.parts) {
      expect(text).toContain(count === undefined ? name : `${name} × ${count}`)
      for (const technique of techniques) expect(text).toContain(technique.name)
    }
  }
})

test('a Kaminohikari sheet says how its weapons and arts work, and gives no guess', () => {
  const { run, sayo: id, give } = roadCampaign()
  give({ kind: 'skill', name: 'Longbow' })
  give({ kind: 'weapon', name: 'Longbow', weight: 'bow', reach: 3 })
  give({ kind: 'style', name: 'Tide', techniques: [{ name: 'Wave' }] })
  const changes = { aim: 'party', lasts: { kind: 'time', minutes: 1440 }, backlash: '2d6' }
  run('art.define', { id, art: { partId: give({ kind: 'ritual', name: 'Rain' }) }, changes })
  const text = textOf(run, id)
  expect(text).toContain('Longbow (bow; rolls Agility + Longbow; damage Earth × d6)')
  expect(text).toMatch(/Wave$/m)
  expect(text).toContain(
    'Rain — Works: Wisdom, 2 successes needed; takes 1 h; on the party; reach 1 hex; lays “Rain” for 24 h; backlash 2d6.',
  )
})

test('a Kaminohikari sheet gives times in hours, and a blow as aimed at another', () => {
  const { run, sayo: id, give } = roadCampaign()
  give({ kind: 'artifact', name: 'Mirror', minutes: 150 })
  give({ kind: 'ofuda', name: 'Ward', lasting: true, count: 3, drain: 720 })
  const partId = give({ kind: 'ofuda', name: 'Thunder', count: 1 })
  run('art.define', { id, art: { partId }, changes: { roll: 'defence', reach: 4 } })
  const text = textOf(run, id)
  expect(text).toContain('attuning takes 2 h 30 min')
  expect(text).toContain('a point of energy lasts 12 h')
  expect(text).toContain('on another; reach 4 hexes')
  expect(text).not.toMatch(/150|720/)
})

test('foes are met under the names that the players were given', async () => {
  const { run } = await weekCampaign()
  const [ghoul, vampire, lurker, wolf] = ['Ghoul', 'Vampire', 'Lurker', 'Werewolf'].map(
    (name) => run('foe.create', { name }).id,
  )
  const describe = (ownerId) => run('prose.save', { ownerId, audience: 'public', text: 'Pale.' })
  const met = () => articlesIn(run, 'foes').map(({ title }) => title)
  for (const id of [ghoul, vampire, lurker]) describe(id)
  const { id: fightId } = run('fight.start', { title: 'Graves' })
  run('combatant.add', { fightId, who: { foeId: ghoul, count: 2 } })
  run('combatant.add', { fightId, who: { foeId: lurker }, hidden: true })
  const [masked] = run('combatant.add', { fightId, who: { foeId: vampire } })
  run('combatant.edit', { id: masked.id, changes: { name: 'Stranger' } })
  run('encounter.close', { id: fightId, outcome: 'won' })
  expect(met()).toEqual(['Ghoul', 'Stranger'])
  expect(textOf(run, ghoul)).toBe(
    'Ghoul — 1 meeting\n\nPale.\n\n• 16 Arodus — “Graves”, hex 0302, won',
  )
  expect([textOf(run, vampire), textOf(run, lurker)]).toEqual([undefined, undefined])

  const foes = [{ foeId: wolf, count: 1 }]
  const { id } = run('encounter.create', { title: 'A big dog', rating: 2, foes })
  describe(wolf)
  expect(met()).toEqual(['A big dog', 'Ghoul', 'Stranger'])
  run('encounter.close', { id, outcome: 'fled' })
  expect(met()).toEqual(['Ghoul', 'Stranger', 'Werewolf'])
})

test('a withheld fight is in nothing that the players read, until it is brought back or told', async () => {
  const { run } = await weekCampaign()
  const desk = deskOf(run)
  const shown = () =>
    [articlesIn(run, 'foes'), run('player.chronicle', { language: 'en' })].map((each) =>
      JSON.stringify(each).includes('Graves'),
    )
  const fight = () => desk.news().find(({ kind }) => kind === 'fight')
  run('post.catchUp', {})
  const { id: fightId } = run('fight.start', { title: 'Graves' })
  run('combatant.add', { fightId, who: { foeId: run('foe.create', { name: 'Ghoul' }).id } })
  const marks = run('post.withhold', { id: fight().id })
  expect(shown()).toEqual([false, false])
  run('post.bringBack', marks)
  expect(shown()).toEqual([true, true])

  run('post.withhold', { id: fight().id })
  run('encounter.close', { id: fightId, outcome: 'won' })
  expect(shown()).toEqual([false, false])
  desk.write(factNode(fight()))
  desk.mark('')
  expect(shown()).toEqual([true, true])
})

test('a fight that was told elsewhere is still a meeting, and an uncounted squad has no number', async () => {
  const { run } = await weekCampaign()
  run('encounter.create', { title: 'Wolves' })
  run('post.catchUp', {})
  expect(articlesIn(run, 'foes').map(({ title }) => title)).toEqual(['Wolves'])
  expect(textOf(run, run('group.create', { name: 'Scouts' }).id)).toBe('Scouts')
})

test('the story is the published posts, without private words or what a mention leads to', async () => {
  const { run, irma } = await weekCampaign()
  const story = () => articlesIn(run, 'story').map(({ body }) => makeText(block('doc', body)))
  run('post.catchUp', {})
  const lines = [{}, { forHeroId: irma }, {}].map(
    (more, index) => run('chronicle.write', { text: `Line ${index}`, ...more }).id,
  )
  expect(story()).toEqual([])
  run('post.publish', { text: '[private="Irma"]Line 1[/private]', entryIds: lines })
  run('chronicle.edit', { id: lines[2], changes: { secret: true } })

  const desk = deskOf(run)
  const stranger = {
    type: 'text',
    text: 'Someone',
    marks: [{ type: 'mention', attrs: { id: 'duke' } }],
  }
  const aside = block('private', [paragraph('For Irma')], { readers: [{ id: irma, name: 'Irma' }] })
  desk.write(paragraph(stranger, ' knocks.'), block('blockquote', [aside]))
  desk.copy({ venue: 'bbcode' })
  const { id } = desk.mark('https://forum.example/1')
  expect(story()).toEqual([
    '16 Arodus\n\nLine 0',
    'Someone knocks.\n\nOn the forum (https://forum.example/1)',
  ])
  expect(JSON.stringify(articlesIn(run, 'story'))).not.toContain('duke')
  run('post.retract', { id })
  expect(story()).toHaveLength(1)
})

test('a section says whether it reads as it did when it was copied', async () => {
  const { run, irma } = await weekCampaign()
  const changed = () =>
    run('player.sections', {}).flatMap(({ title, copied }) => (copied.changed ? title : []))
  expect(postOf(run, 'heroes').copied).toBeNull()
  for (const { id, stamp } of run('player.sections', {})) run('player.markCopied', { id, stamp })
  run('clock.advance', { minutes: 5 })
  run('prose.save', { ownerId: irma, audience: 'secret', text: 'A traitor' })
  expect([changed(), postOf(run, 'heroes', 'ru').copied]).toEqual([[], null])

  run('hero.changeHp', { id: irma, by: -1 })
  expect(changed()).toEqual(['Heroes'])
  run('history.undo', {})
  expect(changed()).toEqual([])
})

test('a section that the forum would not take is split, and loses nothing', async () => {
  const { run } = await weekCampaign()
  const paragraphs = Array.from({ length: 150 }, (_, n) =>
    paragraph(`<${n}> ${'word '.repeat(300)}`),
  )
  share(run, 'saga', { title: 'Saga' }, ...paragraphs)
  const posts = run('player.sections', {}).filter(({ id }) => id.includes('/notes/'))
  expect(posts.map(({ title }) => title)).toEqual(['Notes', 'Notes, part 2', 'Notes, part 3'])
  expect(Math.max(...posts.map(({ text }) => text.length))).toBeLessThan(100_000)
  expect(posts.flatMap(({ text }) => text.match(/<\d+>/g))).toEqual(
    paragraphs.map((_, n) => `<${n}>`),
  )
})

test('users’ text stays text, in the page and in BBCode', async () => {
  const week = await weekCampaign()
  const { campaign, run, irma, zone, map: mapId } = week
  const name = `"'><script>x()</script></style><img src=x onerror=x()>[img]x[/b]`
  run('campaign.rename', { name })
  run('hero.edit', { id: irma, changes: { name, player: name } })
  run('skill.add', { heroId: irma, name, level: 1, description: name })
  run('map.edit', { id: mapId, changes: { name, unit: name.slice(0, 12), hexLength: 1 } })
  run('zone.edit', { id: zone, changes: { name } })
  run('disclosure.setZone', { id: zone, renown: 'heardOf' })
  const { id: ownerId } = run('place.create', { mapId, name, hex: south(1), renown: 'heardOf' })
  run('prose.save', { ownerId, audience: 'public', text: name })
  sendSquad(week, null, { name, commander: name })
  const link = (href) => ({ type: 'text', text: 'go', marks: [{ type: 'link', attrs: { href } }] })
  const reference = { type: 'reference', attrs: { id: ownerId, label: 'It' } }
  const words = paragraph(name, link('javascript:x()'), link("https://a.example/'x"), reference)
  share(run, name, { title: name, kind: 'npc' }, words)

  const page = parseDocument(handbookHtml(campaign.store, 'en'))
  const tags = DomUtils.findAll(() => true, page.children)
  expect(tags.filter((tag) => ['script', 'img'].includes(tag.name))).toEqual([])
  expect(tags.flatMap(({ attribs }) => Object.keys(attribs)).join(' ')).not.toMatch(/\bon|["'<]/)
  const addresses = tags.flatMap(({ attribs }) => attribs.href ?? [])
  const ids = new Set(tags.map(({ attribs }) => `#${attribs.id}`))
  expect(addresses.filter((href) => !ids.has(href))).toEqual(["https://a.example/'x"])
  expect(DomUtils.textContent(tags.find((tag) => tag.name === 'h1'))).toBe(name)

  const bbcode = run('player.sections', {})
    .map(({ text }) => text)
    .join('\n')
  expect(bbcode.match(/\[noparse\]\[\[\/noparse\]img\]/g).length).toBeGreaterThan(10)
  expect(bbcode).not.toContain('[img]')
  expect(bbcode.split('[b]').length).toBe(bbcode.split('[/b]').length)
})

test('the page carries small open pictures, and never a secret one or the map’s own', async () => {
  const { campaign, run, irma, map } = await weekCampaign()
  const add = (bytes) => {
    const base64 = bytes.toString('base64')
    return { base64, stored: run('picture.add', { base64 }) }
  }
  const [portrait, open, secret, scan] = [1, 2, 3, 4].map((side) => add(pngOf(side, side)))
  const large = add(Buffer.concat([pngOf(5, 5), Buffer.alloc(2 ** 20)]))
  const node = ({ stored }) => ({ type: 'picture', attrs: { hash: stored.hash } })
  run('hero.edit', { id: irma, changes: { portrait: portrait.stored.hash } })
  const backdrop = { ...scan.stored, origin: { x: 0, y: 0 }, scale: { x: 1, y: 1 } }
  run('map.edit', { id: map, changes: { backdrop } })
  const hidden = block('blockquote', [block('secret', [node(secret)])])
  share(run, 'album', { title: 'Album' }, node(open), node(large), hidden)

  const page = handbookHtml(campaign.store, 'en')
  const carried = [portrait, open, secret, scan, large].map(({ base64 }) => page.includes(base64))
  expect(carried).toEqual([true, true, false, false, false])
  expect(page).toContain('A picture is left out for its size.')
  expect(page).not.toContain('<blockquote')
})
