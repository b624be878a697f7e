import { expect, test } from 'vitest'
import { heroIn } from '../../support/campaigns'
import { inboxAt, inboxOf } from '../../support/inbox'
import { skirmish } from '../../support/skirmish'
import { forumPost } from '../../support/threads'

/** What one click would do, with its number, and after `?` what is only asked about. */
const readingOf = ({ proposals }) =>
  proposals().flatMap(({ plan, options }) => {
    const likely = options.filter(({ isLikely }) => isLikely).map(({ title }) => title)
    if (plan) return [plan.title, plan.dial?.value].join(' ').trim()
    return likely.length > 0 ? `? ${likely.join(' | ')}` : []
  })

async function withRussianNames() {
  const inbox = await inboxAt()
  const { run, irma, talen, osk } = inbox
  run('hero.edit', { id: irma, changes: { name: 'Ирма' } })
  run('hero.edit', { id: talen, changes: { name: 'Тален' } })
  run('item.add', { heroId: osk, name: 'Настой', type: 'consumable', quantity: 5 })
  run('item.add', { heroId: osk, name: 'Верёвка', type: 'other' })
  run('money.adjust', { accountId: osk, by: 100 })
  return inbox
}

async function onBoard() {
  const fight = await skirmish()
  const inbox = inboxOf(fight.campaign)
  const maul = { name: 'Maul', type: 'weapon', dice: [6, 6], place: 'worn' }
  inbox.run('item.add', { heroId: fight.irma, ...maul })
  return inbox
}

test('a taker stands in the dative in the clause that gives, and each has a proposal', async () => {
  const { post } = await withRussianNames()
  const [irma, talen] = ['Ирма', 'Тален'].map((name) => `Hand over: coins → ${name}`)
  const stranger = '? Pay coins to someone outside the party'
  for (const [text, reading] of Object.entries({
    'Отдаю торговцу 20 золотых, Ирма смотрит.': [stranger],
    'Отдаю 20 золотых торговцу при Ирме.': [stranger],
    'Отдаю торговцу 20 золотых, Ирме 5.': [stranger, `${irma} 5`],
    'Делю 30 золотых между Ирмой и Таленом.': [`${irma} 15`, `${talen} 15`],
    'Ирме 10 золотых и Талену 20.': [`${irma} 10`, `${talen} 20`],
    'Раздаю по 5 золотых Ирме и Талену.': [`${irma} 5`, `${talen} 5`],
    'Отдаю 10 золотых Ирме и Талену.': [`? ${irma}`, `? ${talen}`],
    'Отдаю Ирме двадцать пять золотых.': [`${irma} 25`],
    'I hand two hundred gold to Veil.': ['Hand over: coins → Veil 200'],
    'Отдаю Ирме 2 настоя, а Талену верёвку.': [
      'Hand over: Настой → Ирма 2',
      'Hand over: Верёвка → Тален',
    ],
    'Отдаю Ирме верёвку за 5 золотых.': ['Hand over: Верёвка → Ирма'],
    'Ирма отдаёт Талену 5 золотых.': [],
    'Я должен Ирме 10 золотых.': [],
  }))
    expect(readingOf(post('Osk', text)), text).toEqual(reading)
})

test('a thing may be held out, tossed, shared or taken', async () => {
  const { post, run, talen: talenId } = await withRussianNames()
  run('item.add', { heroId: talenId, name: 'Настой', type: 'consumable' })
  const [irma, talen] = ['Ирма', 'Тален'].map((name) => `Hand over: coins → ${name}`)
  const rope = '? Hand over: Верёвка → Ирма'
  for (const [text, reading] of Object.entries({
    '— Ирма, держи 10 золотых.': [`${irma} 10`],
    'Вот тебе 10 золотых за мазь, Ирма.': [`${irma} 10`],
    'Veil, here’s 4 gold for the ale.': ['Hand over: coins → Veil 4'],
    'Ирма, держи верёвку!': [rope],
    'Ирма, возьми 10 золотых у старосты.': [],
    'Ирма, не бери 10 золотых.': [],
    'Ирма, дай верёвку.': [],
    'Верёвку Ирме, у меня руки заняты.': [rope],
    'Кидаю Ирме верёвку.': [rope],
    'Osk протянул Ирме верёвку.': [rope],
    'Тален протянул Ирме верёвку.': [],
    'Староста заплатил нам 30 золотых.': [],
    'Стражник говорит: Ирма, вот тебе 10 золотых.': [`? ${irma}`],
    'Не делю 30 золотых между Ирмой и Таленом.': [],
    'Вчера отдал Ирме верёвку.': [],
    'Жертвую храму 10 золотых.': ['? Pay coins to someone outside the party'],
    'Делю 30 золотых между собой, Ирмой и Таленом.': [`${irma} 10`, `${talen} 10`],
    'Делю 31 золотой между Ирмой и Таленом.': [`? ${irma}`, `? ${talen}`],
    'Делю 30 золотых между Ирмой и проводником.': [`? ${irma}`],
    'Ирма делит 30 золотых между собой и Таленом.': [],
    'Беру у Талена настой.': ['? Take: Настой ← Тален'],
    'Беру у Ирмы настой.': [],
    'Занимаю 5 золотых у Ирмы.': ['? Take: coins ← Ирма'],
    '> Пью настой и отдаю Ирме 5 золотых.\nНу и зря.': [],
  }))
    expect.soft(readingOf(post('Osk', text)), text).toEqual(reading)
})

test('what is taken leaves its owner, once', async () => {
  const { post, run, campaign, osk, irma } = await withRussianNames()
  const { proposals, meant } = post('Ирма', 'Беру у Osk два настоя.')
  const [{ id, options }] = proposals()
  run('inbox.carryOut', proposals({ [id]: { key: options[0].key } })[0].plan.deed)
  const held = (hero) => heroIn(campaign, hero).items.find(({ name }) => name === 'Настой').quantity
  expect([held(osk), held(irma), meant()]).toEqual([3, 2, []])
})

test('in Kaminohikari a thing that is handed over is not used, and a characteristic is asked', async () => {
  const { run, post, fightId, sayo } = await inboxAt('kaminohikari')
  run('encounter.close', { id: fightId, outcome: 'cancelled' })
  run('character.create', { name: 'Юки' })
  run('character.addPart', { id: sayo, part: { kind: 'ofuda', name: 'Печать', count: 3 } })
  run('character.addPart', { id: sayo, part: { kind: 'skill', name: 'Убеждение', level: 1 } })
  const gift = post('Sayo', 'Отдаю Юки две печати.')
  expect(readingOf(gift)).toEqual(['Hand over: Печать → Юки 2'])
  gift.accept()
  expect(readingOf(gift)).toEqual([])
  expect(readingOf(post('Юки', 'Отдаю Sayo все печати.'))).toEqual(['Hand over: Печать → Sayo 2'])
  expect(
    readingOf(post('Sayo', 'Кланяюсь.', '4D10E100: (8 + 2 + 7 + 5) = 22 # убеждение')),
  ).toEqual([expect.stringMatching(/^\? Roll: Убеждение .+ \| Roll: Убеждение/)])
})

test('each use of a stack is proposed, and carried out, once', async () => {
  const { post, campaign, osk, talen } = await withRussianNames()
  const held = (id) => heroIn(campaign, id).items.find(({ name }) => name === 'Настой').quantity
  const { meant, accept } = post('Osk', 'Выпиваю два настоя, а третий настой отдаю Талену.')
  for (const left of [2, 1, 0]) {
    accept()
    expect(meant()).toHaveLength(left)
  }
  expect([held(osk), held(talen)]).toEqual([2, 1])
})

test('what is only spoken of is not proposed outright', async () => {
  const { post } = await withRussianNames()
  for (const [text, reading] of Object.entries({
    'Вчера выпил настой.': [],
    'У меня есть настой.': ['? Count off: Настой'],
    'Нахожу настой и бросаю его в сумку.': ['? Count off: Настой'],
    'Не раздумывая пью настой.': ['Count off: Настой'],
    'Может, заночуем здесь?': ['? Make camp and sleep'],
  }))
    expect(readingOf(post('Osk', text)), text).toEqual(reading)
})

test('hit points are offered by the unit, and another sum is pointed out', async () => {
  const { post, run } = await inboxAt()
  run('encounter.create', { title: 'Nave', rating: 3 })
  expect(post('Irma', 'Плачу 12 ОЗ.').meant()).toHaveLength(2)
  expect(post('Irma', 'Плачу 5 ОЗ.').plan().warnings).toEqual([expect.stringContaining('costs 6')])
})

test('a post that was written before the encounter is offered with a warning', async () => {
  const { post, run, paste, waiting } = await inboxAt()
  run('encounter.create', { title: 'Nave', rating: 9 })
  paste(forumPost({ by: 'Talen', time: '04.11.2026 11:30', text: 'A fireball at the pyre.' }))
  const [{ plan }] = run('inbox.proposals', { id: waiting()[0].id })
  expect(plan.warnings).toEqual([expect.stringContaining('written before')])
  expect(post('Talen', 'Now a fireball!').plan().warnings).toEqual([])
})

test('a hunt is asked about, and takes the player’s die', async () => {
  const { post, run } = await inboxAt()
  run('group.supply', { id: 'party', store: 'rations', by: 20 })
  const hunt = 'Hunt, with a whole day in camp for all'
  expect(post('Veil', 'Поохочусь.').meant()).toEqual([[hunt, expect.stringMatching(/check/)]])
  const { proposals, meant } = post('Veil', 'Иду на охоту.', '1D20 + 9: 12 + 9 = 21 # survival')
  expect(meant()).toEqual([['Check: Survival +9', hunt]])
  const [{ id }] = proposals()
  run('inbox.carryOut', proposals({ [id]: { key: 'hunt/camp' } })[0].plan.deed)
  const entries = run('chronicle.list', {}).lines.map(({ entry }) => entry)
  expect(entries.find(({ purpose }) => purpose === 'hunt').result).toMatchObject({
    face: 12,
    total: { value: 21 },
  })
  expect(meant()).toEqual([])
})

test('on a board only a blow is taken for one, at the foe that its roll names', async () => {
  const { post } = await onBoard()
  const rolls = ['1D20: 15 # at Ghoul 2', '1D20: 9 # at Ghoul 1']
  expect(post('Irma', 'I strike both.', ...rolls).proposals()).toMatchObject([
    { plan: { title: 'Maul → Ghoul 2' } },
    { plan: { title: 'Maul → Ghoul 1' } },
  ])
  expect(post('Irma', 'I hide from Ghoul 2.', '1D20: 15').meant()).toEqual(['Hiding'])
  expect(post('Irma', 'Irma strikes Ghoul 2 twice.').meant()).toEqual([
    'Maul → Ghoul 2',
    'Maul → Ghoul 2',
  ])
  expect(post('Irma', 'The attack of Ghoul 2 hurt.').meant()).toEqual([['Maul → Ghoul 2']])
})

test('damage on other dice is pointed out, and damage alone is a blow', async () => {
  const { post } = await onBoard()
  const other = post('Irma', 'I strike Ghoul 2.', '1D20: 15', '1D12: 9 # damage')
  expect(other.plan().warnings.join()).toContain('threw 1d12; the sheet gives 2d6')
  const { plan, accept, meant } = post('Irma', 'I strike Ghoul 2.', '2D6: (5 + 4) = 9 # damage')
  expect(plan().warnings.join()).toContain('no roll to hit')
  expect(plan().deed.rolls).toMatchObject([
    { key: 'damage', dice: [{ faces: [5] }, { faces: [4] }] },
  ])
  expect(accept().impacts).toMatchObject([{ name: 'Ghoul 2' }])
  expect(meant()).toEqual([])
})

test('and so in Kaminohikari', async () => {
  const { run, post, fightId } = await inboxAt('kaminohikari')
  run('clash.next', { fightId })
  const { plan, accept, meant } = post('Sayo', 'Рублю.', '2D4: (1 + 4) = 5 # урон')
  expect(plan()).toMatchObject({
    title: 'Katana → Ronin',
    warnings: [expect.stringContaining('no roll to hit'), expect.stringContaining('threw 2d4')],
  })
  accept()
  expect(meant()).toEqual([])
})
