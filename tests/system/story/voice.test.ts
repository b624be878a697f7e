import { nodesIn } from '@formats/document/tree'
import { makeBbcode, makeText } from '@formats/document/writers'
import { describe, expect, test } from 'vitest'
import { newCampaign, seededWorld, stateOf } from '../../support/campaigns'
import { deskOf, factNode, retoldNode } from '../../support/desk'
import { dojo } from '../../support/dojo-campaign'
import { playAtRandom } from '../../support/random-play'
import {
  boardStory,
  dojoStory,
  forgeStory,
  innStory,
  lanternStory,
  riders,
  roadStory,
} from '../../support/stories'

const dueIn = (run, language) =>
  deskOf(run)
    .facts(language)
    .filter(({ urgency }) => urgency !== 'state')
const postOf = ({ run }, language = 'ru') =>
  dueIn(run, language)
    .map(({ document }) => makeBbcode(document))
    .join('\n\n')

async function wholeRoad(language) {
  const scene = await roadStory(language)
  scene.finish()
  return scene
}

describe.each(['en', 'ru'])('a whole post in %s', (language) => {
  test.each([
    ['road', wholeRoad],
    ['board', boardStory],
    ['forge', forgeStory],
    ['dojo', dojoStory],
    ['inn', innStory],
    ['lanterns', lanternStory],
  ])('%s', async (name, play) => {
    const post = `${postOf(await play(language), language)}\n`
    await expect(post).toMatchFileSnapshot(`posts/${name}.${language}.txt`)
  })
})

test('an open battle gives its terms once, and says who is awaited', async () => {
  const scene = await roadStory('ru')
  const terms = () => makeText(dueIn(scene.run, 'ru').find(({ kind }) => kind === 'terms').document)
  expect(terms()).toBe(
    'Условия боя. Набрано 4,5 из 7 БР. Бросок 1D20 + уровень против 7; провал стоит 7 ОЗ, единица БР — 14 ОЗ. К броску: Родерик +4. Жду хода от Родерика.',
  )
})

test('a hex is called a hex, and the stores are told in a sentence', async () => {
  const { run } = await roadStory('ru')
  run('group.place', { id: 'party', mapId: run('map.list', {})[0].id, hex: { col: 9, row: 9 } })
  const facts = deskOf(run).facts('ru')
  const textOf = (kind) => makeText(facts.find((each) => each.kind === kind).document)
  expect(textOf('now')).toMatch(/ · гекс 1010$/)
  expect(textOf('squads')).toContain('Копейщики: гекс 0302, 49 чел.')
  expect(textOf('party')).toMatch(/У партии 12 рационов и 2\s000 монет\.$/)
})

test('an enchantment that fails is told once, with its dice in the spoiler', async () => {
  const scene = await riders('ru')
  scene.run('post.catchUp', {})
  const order = { heroId: scene.talen, itemId: scene.scrolls, spellId: scene.fireball }
  scene.run(
    'workshop.enchant',
    { ...order, approach: { modifier: -9 } },
    { dice: { enchant: [1] } },
  )
  expect(postOf(scene)).toMatch(/\] Лисса плетёт чары, но они не держатся\.\s+\[spoiler\]/)
})

test.each(['Овраг', ''])('what is added by hand is no reward of the fight “%s”', async (title) => {
  const { run } = await riders('ru')
  run('post.catchUp', {})
  const { id } = run('encounter.create', { title, rating: 2 })
  run('encounter.close', { id, outcome: 'won', xp: 0, treasure: 25 })
  run('group.supply', { id: 'party', store: 'rations', by: 63 })
  run('group.supply', { id: 'party', store: 'treasury', by: 7 })
  expect(postOf({ run })).toMatch(/Награда: 25 монет\.\n.*запас идёт 63 рациона.*казну идёт 7/s)
})

test('setting up is never told, and so never corrected', async () => {
  const { run, irma } = await riders('ru')
  run('xp.adjust', { heroId: irma, earned: 520, reason: 'опечатка' })
  expect(postOf({ run })).toBe(
    '[b]16 ародуса.[/b] В запас идёт 9 рационов (подарок), всего теперь 12.',
  )
  const desk = deskOf(run)
  desk.write(...desk.news().map((each) => factNode(each)))
  desk.mark()
  expect(run('post.draft', { dialect: 'text' }).entryIds).toEqual([])
  run('history.undo', {})
  expect(run('post.list', {})).toMatchObject([{ wrong: 0 }])
})

describe('the forms of a name', () => {
  const grun = { kind: 'hero', name: 'Грун Камнерук' }

  test('are corrected once, outlast undo, and are exported', async () => {
    const scene = await wholeRoad('ru')
    scene.run('name.correct', { ...grun, changes: { genitive: 'Груни' } })
    expect(postOf(scene)).toContain('раны Груни')
    scene.run('name.correct', { ...grun, changes: { short: 'Камнерук' } })
    expect(postOf(scene)).toContain('раны Камнерука')
    scene.run('history.undo', {})
    expect(postOf(scene)).toContain('Камнерук платит')
    expect(JSON.stringify(stateOf(scene.campaign))).toContain('hero/Грун Камнерук')
    scene.run('name.correct', { ...grun, changes: { short: '' } })
    expect(postOf(scene)).toContain('Грун платит')
  })

  test('make no reworded block stale, and draft no correction', async () => {
    const { run } = await wholeRoad('ru')
    const desk = deskOf(run)
    desk.write(...desk.news().map((each) => retoldNode(each, 'Своими словами.')))
    run('name.correct', { ...grun, changes: { short: 'Камнерук' } })
    expect(desk.page().flaws).toEqual([])
    desk.mark()
    run('name.correct', { ...grun, changes: { short: 'Гном' } })
    expect(run('post.list', {})).toMatchObject([{ wrong: 0 }])
  })

  test('give way to the whole name where two heroes would share one', async () => {
    const scene = await wholeRoad('ru')
    scene.run('hero.edit', { id: scene.osk, changes: { name: 'Кайра Младшая' } })
    expect(postOf(scene)).toMatch(/Кайра Следопыт бросает.*Кайра Младшая залечивает раны/s)
  })

  test('follow a hero through two renames, and back through undo', async () => {
    const scene = await wholeRoad('ru')
    const before = postOf(scene)
    for (const name of ['Борис Камнерук', 'Богдан Камнерук'])
      scene.run('hero.edit', { id: scene.osk, changes: { name } })
    expect(postOf(scene)).toBe(before.replaceAll('Грун', 'Богдан'))
    scene.run('history.undo', {})
    scene.run('history.undo', {})
    expect(postOf(scene)).toBe(before)
  })

  test('do not give away the new name of a foe', async () => {
    const scene = await dojo()
    const { run, sheet } = scene
    run('pool.roll', { id: sheet, attempt: { basis: 'fire' } })
    const { id } = run('chronicle.list', {}).lines.find(({ entry }) => entry.kind === 'trial')
    run('chronicle.edit', { id, changes: { secret: false } })
    run('character.edit', { id: sheet, changes: { name: 'Daimyo' } })
    expect(postOf(scene, 'en')).toContain('Ronin, Fire')
    expect(postOf(scene, 'en')).not.toContain('Daimyo')
  })

  test('stay with their heroes when two of them trade names', async () => {
    const scene = await wholeRoad('ru')
    scene.run('hero.edit', { id: scene.osk, changes: { name: 'Лисса' } })
    scene.run('hero.edit', { id: scene.talen, changes: { name: 'Грун Камнерук' } })
    expect(postOf(scene)).toMatch(/Грун творит.*Лисса платит кровью/s)
  })

  test('make a count agree with its foe', async () => {
    const { run } = await riders('ru')
    for (const name of ['Шир', 'Пепельный волк']) run('foe.create', { name })
    const title = '1 шира, 3 дретчей, 5 шира и 2 голодных гуля у логова 2 широв'
    run('encounter.create', { groupId: 'party', title, kind: 'other' })
    expect(postOf({ run })).toContain('1 шир, 3 дретча, 5 широв и 2 голодных гуля у логова 2 широв')
    const { id: fightId } = run('fight.start', { title: 'Овраг' })
    run('tactics.next', { fightId })
    const { id: foeId } = run('foe.list', {}).find(({ name }) => name === 'Пепельный волк')
    run('combatant.add', { fightId, who: { foeId, count: 3 } })
    expect(postOf({ run })).toContain('Пепельный волк ×3')
  })
})

const BLEMISHES = {
  'a raw key': /[{}]|undefined|null|NaN|\[object|\b[a-z]+[A-Z.][a-zA-Z]{2}/,
  'empty quotes or brackets': /«\s*»|“\s*”|\(\s*\)/,
  'doubled punctuation': /[.,:;] ?[,:;]|[.,:;!?] ?\.|— —|[:,] —| [.,:;]| {2}|[,:;—]$/m,
}

/** The rolls are the chronicle's exact lines, which may be alike. */
const isSums = ({ type, content }) => type === 'spoiler' && content[0].type === 'paragraph'

test.each([
  ['gekokujo', 'ru'],
  ['kaminohikari', 'en'],
])('no post of random play in %s has a blemish or says a thing twice', (system, demo) => {
  const campaign = newCampaign({ system, demo, environment: seededWorld(7) })
  playAtRandom(campaign, 7)
  const facts = ['en', 'ru'].flatMap((language) => dueIn(campaign.run.bind(campaign), language))
  expect(facts.length).toBeGreaterThan(20)
  for (const { document } of facts) {
    for (const [name, pattern] of Object.entries(BLEMISHES))
      expect(makeText(document).replace(/^ +/gm, ''), name).not.toMatch(pattern)
    const sentences = document.content
      .filter((each) => !isSums(each))
      .flatMap((each) => [...nodesIn(each)].flatMap(({ text }) => text ?? []))
      .flatMap((text) => text.trim().split(/(?<=\.) (?=\p{Lu}|[«“])/u))
      .filter((text) => text.endsWith('.'))
    expect(sentences).toEqual([...new Set(sentences)])
  }
})
