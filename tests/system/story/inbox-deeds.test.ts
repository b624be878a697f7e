import { describe, expect, test } from 'vitest'
import { groupIn, heroIn, refusalOf, stateOf } from '../../support/campaigns'
import { inboxAt, inboxOf } from '../../support/inbox'
import { skirmish } from '../../support/skirmish'
import { south } from '../../support/week'

const lastEntry = ({ run }) => run('chronicle.list', {}).lines[0].entry

describe('in Gekokujo', () => {
  async function inBattle() {
    const inbox = await inboxAt()
    const { id: encounterId } = inbox.run('encounter.create', { title: 'Nave', rating: 9 })
    return { ...inbox, battle: () => inbox.run('autoBattle.get', { encounterId }) }
  }

  test('a spell, a potion and a roll are offers, and nothing is done until they are accepted', async () => {
    const { post, battle, campaign } = await inBattle()
    const posts = [
      post('Talen', 'I throw a fireball.'),
      post('Osk', 'I drink one of my potions.'),
      post('Irma', 'Forward!', '1D20: 14'),
    ]
    const before = stateOf(campaign)
    expect(posts.flatMap(({ meant }) => meant())).toEqual([
      'Offer in “Nave”: “Fireball”',
      'Offer in “Nave”: “Potion”',
      expect.stringMatching(/^Offer in “Nave”: .*roll/),
    ])
    expect(posts[1].plan().notes).toEqual([
      'The last one.',
      expect.stringContaining('Paid 1.5 of 9'),
    ])
    expect(stateOf(campaign)).toEqual(before)
    for (const { accept } of posts) accept()
    expect(battle().lines).toMatchObject([
      { name: 'Fireball' },
      { name: 'Potion' },
      { payment: { face: 14 }, typed: true },
    ])
    expect(posts.flatMap(({ meant }) => meant())).toEqual([])
  })

  test('what is held back is not proposed, and what is conditional is asked about', async () => {
    const { post, battle, run } = await inBattle()
    expect(post('Talen', 'I won’t spend Fireball.').meant()).toEqual([])
    const { meant, proposals } = post('Talen', 'If that is not enough, Fireball.')
    expect(meant()).toEqual([
      ['Offer in “Nave”: “Fireball”, if needed', 'Offer in “Nave”: “Fireball”'],
    ])
    const [{ id, options }] = proposals()
    run('inbox.carryOut', proposals({ [id]: { key: options[0].key } })[0].plan.deed)
    expect(battle()).toMatchObject({ paid: 0, conditionals: [{ name: 'Fireball' }] })
    expect(post('Irma', 'Плачу своими хитами.').plan().deed.order.input.bid.kind).toBe('hp')
  })

  test('a comment makes a roll a check, against what was asked, by the sheet’s bonus', async () => {
    const inbox = await inBattle()
    inbox.run('request.create', { heroId: inbox.veil, what: 'Survival against 18' })
    const { plan, accept, proposals } = inbox.post(
      'Veil',
      'I look.',
      '1D20 + 12: 8 + 12 = 20 # survival',
    )
    expect(plan()).toMatchObject({
      title: 'Check: Survival +9',
      dial: { value: 18 },
      warnings: ['The player added +12; the sheet gives +9, and that is used.'],
    })
    expect(proposals({ [proposals()[1].id]: { dial: 17 } })[1].plan.notes.join()).toMatch(/success/)
    expect(accept()).toMatchObject({ face: 8, total: { value: 17 }, degree: 'failure' })
  })

  test('in an auto-battle, a skill’s name with the battle’s bonus is asked about', async () => {
    const { post } = await inBattle()
    expect(post('Irma', 'Hm.', '1D20 + 5: 3 + 5 = 8 # craft').meant()).toEqual([
      [expect.stringMatching(/^Offer/), 'Check: Craft +18'],
    ])
    expect(post('Veil', 'Hm.', '1D20: 3 # ищу следы').meant()).toEqual(['Check: Survival +9'])
  })

  test('what only the GM was told is proposed with a warning, or in secret', async () => {
    const { post } = await inBattle()
    expect(post('Osk', 'I wait.\nTo GM: I drink a potion.').plan().warnings).toEqual([
      expect.stringContaining('to you alone'),
    ])
    const { plan } = post('Veil', 'I wait.\nTo GM: a look around.\n1d20: 4 # survival')
    expect(plan()).toMatchObject({ warnings: [], deed: { order: { input: { secret: true } } } })
  })

  test('a bare roll with no fight is asked about', async () => {
    const { post } = await inboxAt()
    expect(post('Irma', 'Hm.', '1D20: 3').proposals()).toMatchObject([{ plan: null }])
    expect(post('Irma', 'Hm.', '1D20 + 18: 3 + 18 = 21').meant()).toEqual([['Check: Craft +18']])
    expect(post('Irma', 'Hm.', '1D20: 3 # на восприятие').meant()).toEqual([
      expect.stringMatching(/Perception/),
    ])
  })

  test('on a board a roll is a blow at the foe named, with its damage', async () => {
    const fight = await skirmish()
    const { post, run } = inboxOf(fight.campaign)
    run('item.add', {
      heroId: fight.irma,
      name: 'Long sword',
      type: 'weapon',
      dice: [8],
      place: 'worn',
    })
    const rolls = ['1D20: 15 # attack', '1D8: 7 # damage']
    expect(post('Irma', 'I strike a ghoul with my sword.', ...rolls).meant()).toEqual([
      ['Long sword → Ghoul 1', 'Long sword → Ghoul 2'],
    ])
    const { meant, accept, proposals } = post('Irma', 'I strike Ghoul 2.', ...rolls)
    expect(meant()).toEqual(['Long sword → Ghoul 2'])
    expect(accept()).toMatchObject({
      roll: { total: 7 },
      impacts: [{ name: 'Ghoul 2', hit: { face: 15 } }],
    })
    expect(proposals()).toEqual([])
  })

  test('damage that is given as a total is the player’s, if the dice can give it', async () => {
    const fight = await skirmish()
    const { post, run, waiting } = inboxOf(fight.campaign)
    run('item.add', {
      heroId: fight.irma,
      name: 'Maul',
      type: 'weapon',
      dice: [6, 6],
      place: 'worn',
    })
    const { plan, accept } = post('Irma', 'I strike Ghoul 2.\nатака 1к20 = 15\nурон 2к6 = 9')
    expect(plan().warnings.join()).toContain('only the total, 9')
    expect(accept().roll.total).toBe(9)
    post('Irma', 'урон 2к6 = 13\n5к10 = 30\nурон 1к8+2к4+1 = 17')
    expect(waiting().at(-1)).toMatchObject({ unread: { length: 2 }, rolls: [{ faces: [8, 4, 4] }] })
  })

  test('a post that was pasted before the encounter is an offer only by hand', async () => {
    const { post, run } = await inboxAt()
    const early = post('Talen', 'I light the pyre with a fireball.', '1D20: 14')
    const before = early.meant()
    run('encounter.create', { title: 'Nave', rating: 9 })
    expect(early.meant()).toEqual(before)
    for (const { options } of early.proposals())
      expect(options.map(({ title }) => title).join()).toContain('Offer in “Nave”')
    expect(post('Talen', 'Now a fireball!').meant()).toEqual(['Offer in “Nave”: “Fireball”'])
  })

  test('a camp waits for the encounter, and is made once for all who ask', async () => {
    const { post, run } = await inBattle()
    const [first, second] = [post('Irma', 'Встаём лагерем.'), post('Osk', 'Отдыхаем до утра.')]
    expect(first.plan()).toMatchObject({
      title: 'Make camp and sleep',
      obstacle: { code: 'groupHeld' },
    })
    expect(post('Veil', 'Не отдыхаем, некогда.').meant()).toEqual([])
    run('encounter.close', { id: run('encounter.list', {})[0].id, outcome: 'fled' })
    run('group.supply', { id: 'party', store: 'rations', by: 20 })
    first.accept()
    expect(second.meant()).toEqual([])
    expect(post('Veil', 'Отдыхаем целые сутки.').meant()).toEqual(['Make camp for a whole day'])
  })

  test.each([
    ['in a battle', inBattle, 'other'],
    ['with no fight', inboxAt, 'consumable'],
  ])('arrows are counted off by the number %s', async (_, start, type) => {
    const { post, run, irma, campaign } = await start()
    const { id } = run('item.add', { heroId: irma, name: 'Стрелы', type, quantity: 20 })
    const { meant, accept } = post('Irma', 'Трачу 5 стрел.')
    expect(meant()).toEqual(['Count off: Стрелы'])
    accept()
    expect(heroIn(campaign, irma).items.find((item) => item.id === id).quantity).toBe(15)
    expect(meant()).toEqual([])
  })

  test('with no fight, a spell is counted off', async () => {
    const { post, campaign, talen } = await inboxAt()
    const { meant, accept } = post('Talen', 'I light the pyre with a fireball.')
    expect(meant()).toEqual(['Count off: Fireball'])
    accept()
    expect(Object.values(heroIn(campaign, talen).state.used)).toEqual([1])
  })

  test('a known place that someone goes to is a march', async () => {
    const { post, run, map: mapId, campaign } = await inboxAt()
    run('place.create', { mapId, name: 'Сожжённая застава', hex: south(2), renown: 'heardOf' })
    run('place.create', { mapId, name: 'Логово', hex: south(3), renown: 'hidden' })
    for (const text of ['Идём в логово.', 'Помню Сожжённую заставу.', 'Едем от Сожжённой заставы.'])
      expect(post('Irma', text).meant()).toEqual([])
    const { plan, accept } = post('Irma', 'Едем к Сожжённой заставе.')
    expect(plan()).toMatchObject({ title: 'March: Сожжённая застава', obstacle: null })
    expect(plan().notes[0]).toMatch(/^2 hexes/)
    accept()
    expect(groupIn(campaign).hex).toEqual(south(2))
  })

  test('a town is known by its own name, and one may set out for it in other words', async () => {
    const { post, run, map: mapId } = await inboxAt()
    run('place.create', { mapId, name: 'Город Сиодзири', hex: south(2), renown: 'heardOf' })
    run('place.create', { mapId, name: 'Сиодзири', hex: south(3), renown: 'hidden' })
    for (const text of ['Возвращаемся в Сиодзири.', 'Выходим к городу Сиодзири.'])
      expect(post('Irma', text).meant()).toEqual(['March: Город Сиодзири'])
    expect(post('Irma', 'Выходим из города Сиодзири.').meant()).toEqual([])
  })

  test('a squad that is sent somewhere gets the order, and the party stays', async () => {
    const { post, run, map: mapId, campaign } = await inboxAt()
    run('place.create', { mapId, name: 'Варница', hex: south(2), renown: 'heardOf' })
    const { id } = run('group.create', { name: 'Копейщики', headcount: 20 })
    const { hex } = groupIn(campaign)
    run('group.place', { id, mapId, hex })
    const order = 'Order to Копейщики: march to Варница'
    expect(post('Irma', 'Мы с Копейщиками едем к Варнице.').meant()).toEqual([
      'March: Варница',
      [order],
    ])
    const { meant, accept } = post('Irma', 'Пусть Копейщики идут к Варнице.')
    expect(meant()).toEqual([order])
    accept()
    expect([groupIn(campaign).hex, groupIn(campaign, id).route.at(-1)]).toEqual([hex, south(2)])
    expect(meant()).toEqual([])
  })

  test('a deed that would be refused says why beforehand, and uses nothing', async () => {
    const { post, run, irma, campaign, waiting } = await inBattle()
    run('hero.changeHp', { id: irma, by: -999 })
    const { plan } = post('Irma', 'Forward!', '1D20: 14')
    expect(plan().obstacle.code).toBe('offer.down')
    expect(refusalOf(campaign, 'inbox.carryOut', plan().deed)).toBe('offer.down')
    expect(waiting()[0].rolls).toMatchObject([{ isUsed: false }])
  })
})

describe('in Kaminohikari', () => {
  async function atPeace() {
    const inbox = await inboxAt('kaminohikari')
    inbox.run('encounter.close', { id: inbox.fightId, outcome: 'cancelled' })
    inbox.run('character.addPart', {
      id: inbox.sayo,
      part: { kind: 'skill', name: 'Скрытность', level: 1 },
    })
    return inbox
  }

  test('faces with no dice named are a pool, or else are said not to be understood', async () => {
    const inbox = await atPeace()
    const { accept } = inbox.post('Sayo', 'Крадусь.\nСкрытность + восприятие: 8, 3, 9, 2')
    expect(accept().thrown.dice).toEqual([[8], [3], [9], [2]])
    inbox.post('Sayo', 'Слушаю.\nВосприятие: 8, 3')
    expect(inbox.waiting().at(-1).unread).toEqual(['Восприятие: 8, 3'])
  })

  test('a pool is a roll on the skill and characteristic named, with its raises', async () => {
    const inbox = await atPeace()
    const { plan, accept } = inbox.post(
      'Sayo',
      'Крадусь.',
      '4D10E100: (*13 + 1 + 9 + 2) = 25 # скрытность + восприятие, 1 подъём, против 1',
    )
    expect(plan()).toMatchObject({ title: 'Roll: Скрытность + Perception, 4d10', warnings: [] })
    expect(accept()).toMatchObject({
      thrown: { dice: [[10, 3], [1], [9], [2]], successes: 2 },
      need: 2,
      success: true,
    })
  })

  test.each([
    ['5D10E100: (9 + 2 + 3 + 4 + 8) = 26', /first 4 count/, [[9], [2], [3], [4]]],
    ['3D10E100: (9 + 2 + 3) = 14', /throws the rest/, [[9], [2], [3], [1]]],
    ['4D10: (10 + 2 + 3 + 4) = 19', /should explode/, [[10, 1], [2], [3], [4]]],
  ])('%s is pointed out, and no face goes to another die', async (line, warning, dice) => {
    const { plan, accept } = (await atPeace()).post(
      'Sayo',
      'Крадусь.',
      `${line} # скрытность, ловкость`,
    )
    expect(plan().warnings).toEqual([expect.stringMatching(warning)])
    expect(accept().thrown.dice).toEqual(dice)
  })

  test('in a fight a pool is a blow, and a blow that is carried over keeps its roll', async () => {
    const inbox = await inboxAt('kaminohikari')
    const { run, post, fightId, Sayo } = inbox
    run('clash.next', { fightId })
    run('clash.adjust', { id: Sayo, changes: { pointsLeft: 1 } })
    const { meant, accept, plan } = post('Sayo', 'Рублю.', '6D10E100: (9 + 9 + 9 + 9 + 2 + 3) = 41')
    expect(meant()).toEqual(['Katana → Ronin'])
    expect(plan().warnings).toEqual([expect.stringContaining('stays unused')])
    accept()
    run('clash.next', { fightId })
    expect(meant()).toEqual(['The action that was carried over'])
    accept()
    const { entry } = run('chronicle.list', {}).lines.find((line) => line.entry.kind === 'attack')
    expect(entry.contest.throws[0][0].dice).toEqual([[9], [9], [9], [9], [2], [3]])
    expect(meant()).toEqual([])
  })

  test('an ofuda that is named is used, once', async () => {
    const inbox = await atPeace()
    inbox.run('character.addPart', {
      id: inbox.sayo,
      part: { kind: 'ofuda', name: 'Печать света', count: 2 },
    })
    const { meant, accept } = inbox.post('Sayo', 'Срываю печать света.')
    expect(meant()).toEqual(['Печать света'])
    accept()
    expect(lastEntry(inbox)).toMatchObject({ kind: 'art', spent: [{ left: 1 }] })
    expect(meant()).toEqual([])
  })
})
