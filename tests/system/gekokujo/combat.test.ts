import { expect, test } from 'vitest'
import { heroIn, refusalOf } from '../../support/campaigns'
import { skirmish } from '../../support/skirmish'
import { ambushed } from '../../support/week-campaign'

test('the shown chance and mean are those of every face of the dice', async () => {
  const { run, Irma, Ghoul1, fighter } = await skirmish()
  const strike = {
    id: Irma,
    meansId: 'other',
    targetIds: [Ghoul1],
    move: { attack: { modifier: 1 }, dice: '1d6' },
  }
  let [hits, lost] = [0, 0]
  for (let face = 1; face <= 20; face++) {
    const play = (damage) =>
      run('tactics.strike', strike, {
        preview: true,
        dice: { [`hit/${Ghoul1}`]: [face], ...damage },
      }).impacts[0].amount
    if (!play()) continue
    hits++
    for (let die = 1; die <= 6; die++) lost += play({ damage: [die] }).value
  }
  const [odds] = run('tactics.odds', strike)
  expect(hits).toBeGreaterThan(5)
  expect(odds.hit.chances.anySuccess).toBeCloseTo(hits / 20, 12)
  expect(odds.expected).toBeCloseTo(lost / 120, 12)
  expect(fighter(Ghoul1).hp.value).toBe(30)
})

test('a third action is refused, unless the turn began in hiding', async () => {
  const { campaign, run, Irma, Veil, next, fighter } = await skirmish()
  for (const text of ['Shouts', 'Waves']) run('tactics.act', { id: Irma, text })
  expect(refusalOf(campaign, 'tactics.act', { id: Irma, text: 'Sings' })).toBe('noActions')
  run('tactics.hide', { id: Veil, observerIds: [] })
  expect(fighter(Veil).actionsLeft).toBe(1)
  next()
  next()
  expect([Irma, Veil].map((id) => fighter(id).actionsLeft)).toEqual([2, 3])
})

test('obstacles are walked around, and each stretch of initiative is an action', async () => {
  const { campaign, run, fightId, Osk, fighter } = await skirmish()
  run('combatant.edit', { id: Osk, changes: { hex: { col: 0, row: 0 } } })
  const costTo = (col) =>
    run('tactics.reach', { id: Osk }).find(({ hex }) => hex.col === col && hex.row === 0)?.cost
  expect([costTo(8), costTo(9), costTo(17)]).toEqual([1, 2, undefined])
  const [walls] = run('fight.get', { id: fightId }).areas
  run('area.paint', { id: walls.id, hexes: [0, 1, 2].map((row) => ({ col: 4, row })) })
  expect([costTo(4), costTo(8)]).toEqual([undefined, 2])
  expect(refusalOf(campaign, 'tactics.move', { id: Osk, to: { col: 4, row: 0 } })).toBe(
    'outOfReach',
  )
  run('tactics.move', { id: Osk, to: { col: 8, row: 0 } })
  expect(fighter(Osk).actionsLeft).toBe(0)
})

test('a made save halves the damage and cuts the effect to a round', async () => {
  const { campaign, run, talen, magic, flame, Talen, Ghoul1, Ghoul2, fighter, next } =
    await skirmish()
  const casts = () => heroIn(campaign, talen).reserves.find(({ level }) => level === 4).left
  const before = casts()
  const move = {
    dice: '4d6',
    kind: 'magical',
    save: { kind: 'halves', skillIds: [magic] },
    effect: { name: 'Burning', hpPerRound: '-2', rounds: 2 },
  }
  const dice = { damage: [5, 5, 5, 5], [`save/${Ghoul1}`]: [15], [`save/${Ghoul2}`]: [16] }
  run('tactics.strike', { id: Talen, meansId: flame, move, targetIds: [Ghoul1, Ghoul2] }, { dice })
  const hp = () => [Ghoul1, Ghoul2].map((id) => fighter(id).hp.value)
  expect([hp(), casts()]).toEqual([[14, 24], before - 1])
  for (let turn = 0; turn < 6; turn++) next()
  expect(hp()).toEqual([10, 22])
  expect(fighter(Talen).means.find(({ id }) => id === flame).move).toMatchObject(move)
})

test('nobody dies unasked, healing starts from 0, and the sheet keeps it all', async () => {
  const { campaign, run, fightId, irma, Irma, fighter } = await skirmish()
  run('tactics.changeHp', { id: Irma, by: -500 })
  expect(heroIn(campaign, irma)).toMatchObject({ status: 'active', sheet: { hp: { value: 0 } } })
  expect(refusalOf(campaign, 'tactics.act', { id: Irma, text: 'Rises' })).toBe('outOfFight')
  run('tactics.changeHp', { id: Irma, by: 7 })
  run('tactics.addEffect', {
    id: Irma,
    effect: { name: 'Curse', rounds: null, bonuses: [{ stat: 'evasion', value: -2 }] },
  })
  expect(fighter(Irma).stats.evasion.value).toBe(9)
  run('encounter.close', { id: fightId, outcome: 'won', xp: 10 })
  expect(heroIn(campaign, irma)).toMatchObject({
    earnedXp: 460,
    sheet: { hp: { value: 7 }, stats: { evasion: { value: 9 } } },
  })
  expect(refusalOf(campaign, 'tactics.next', { fightId })).toBe('encounterClosed')
})

test('an item is damaged, then destroyed', async () => {
  const { campaign, run, irma, Irma, Ghoul1 } = await skirmish()
  const { id } = run('item.add', {
    heroId: irma,
    name: 'Shield',
    durability: 2,
    mass: 1,
    place: 'worn',
  })
  const strike = { id: Ghoul1, meansId: 'own1', targetIds: [Irma], item: { id } }
  expect(run('tactics.odds', strike)[0].hit.difficulty.value).toBe(13)
  const conditions = [1, 2].map(() => {
    run('tactics.strike', strike, { dice: { [`hit/${Irma}`]: [10] } })
    return heroIn(campaign, irma).items.find((item) => item.id === id).condition
  })
  expect(conditions).toEqual(['damaged', 'destroyed'])
})

test('the open log tells nothing of a hidden token or of a foe’s hit points', async () => {
  const { run, fightId, foeId, Irma, Ghoul1, log } = await skirmish()
  run('foe.edit', { id: foeId, changes: { name: 'Lurker' } })
  const [{ id: lurker }] = run('combatant.add', { fightId, who: { foeId }, hidden: true })
  run('tactics.act', { id: lurker, text: 'Creeps' })
  run('tactics.strike', {
    id: Irma,
    meansId: 'other',
    targetIds: [Ghoul1, lurker],
    move: { dice: '7' },
  })
  const open = log()
    .filter(({ secret }) => !secret)
    .map(({ text }) => text)
  expect(open[0]).toBe('Irma → Ghoul 1: damage 7 − 2 = 5.')
  expect(open.join()).not.toMatch(/Lurker|25|30/)
  expect(log().filter(({ text }) => text.includes('Lurker'))).toHaveLength(3)
})

test('a row’s foes take their number from its dice', async () => {
  const { run, encounterId } = await ambushed()
  const { id: foeId } = run('foe.create', { name: 'Wolf' })
  const { id: tableId } = run('table.create', { name: 'Woods' })
  const { id: rowId } = run('table.addRow', {
    tableId,
    text: '1d4+2 wolves',
    foes: [{ foeId, count: null }],
  })
  run('encounter.replace', { id: encounterId, by: { rowId } })
  run('fight.start', { encounterId })
  expect(
    run('fight.get', { id: encounterId })
      .combatants.slice(4)
      .map(({ name }) => name),
  ).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3'])
})

test('each foe with a full sheet fights on its own copy', async () => {
  const { run, fightId, foeId, fighter } = await skirmish()
  run('foe.setSheet', { id: foeId, full: true })
  const [{ sheetId }] = run('foe.list', {})
  run('item.add', { heroId: sheetId, name: 'Cleaver', type: 'weapon', dice: [8, 8], place: 'worn' })
  const [first, second] = run('combatant.add', { fightId, who: { foeId, count: 2 } })
  run('tactics.changeHp', { id: first.id, by: -5 })
  expect([first, second].map(({ id }) => fighter(id).hp.value)).toEqual([25, 30])
  expect(fighter(first.id).means[1]).toMatchObject({ name: 'Cleaver', move: { dice: '2d8' } })
  expect(run('hero.list', {})).toHaveLength(4)
})
