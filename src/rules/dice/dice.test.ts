import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { boundsOf } from './bounds'
import { makeNotation } from './expression'
import { oddsOf, OddsTooLargeError } from './odds'
import { parseDice } from './parse'
import { rollDice } from './roll'

const roll = (text, ...faces) => rollDice(parseDice(text), () => faces.shift())
const chanceOf = (text, total) =>
  oddsOf(parseDice(text)).outcomes.find((each) => each.total === total)?.chance

describe('notation', () => {
  test.each([
    ['d20', '1d20'],
    ['1к20 + 5', '1d20+5'],
    ['2Д6', '2d6'],
    ['3К13−1', '3d13-1'],
    ['D%', '1d100'],
    ['4d6kh3', '4d6kh3'],
    ['2d20kl1', '2d20kl1'],
    ['(1d4+1)×2', '(1d4+1)*2'],
    ['3d10!', '3d10!'],
    ['1d1', '1d1'],
    ['К66+1', 'd66+1'],
    ['1d66', '1d66'],
    ['d666', '1d666'],
    ['6к10! ≥ 8', '6d10!>=8'],
    ['3D10\\>=8', '3d10>=8'],
    ['5d6cs<3+1', '5d6<3+1'],
  ])('%s reads as %s', (typed, canonical) => {
    expect(makeNotation(parseDice(typed))).toBe(canonical)
  })

  test.each([
    ['', 'empty', 0],
    ['1d', 'expectedSides', 2],
    ['1d20+', 'expectedValue', 5],
    ['1d20 5', 'expectedOperator', 5],
    ['2*(1d6+1', 'unclosedBracket', 2],
    ['6d10>=', 'expectedFace', 6],
    ['4d6kh3>4', 'keepAndCount', 6],
    ['1d0', 'noSides', 2],
    ['1d1!', 'endlessExplosion', 3],
  ])('the mistake in “%s” is pointed at', (typed, mistake, position) => {
    expect(() => parseDice(typed)).toThrow(expect.objectContaining({ mistake, position }))
  })

  test.each([
    ['1001d6', 'tooManyDice'],
    ['600d6+600d6', 'tooManyDice'],
    ['d1000001', 'tooManySides'],
    ['2d6kh3', 'badKeep'],
    ['d1000000*d1000000*d6', 'tooLarge'],
    ['('.repeat(100_000), 'tooLong'],
  ])('a roll past a limit is refused (%#)', (typed, mistake) => {
    expect(() => parseDice(typed)).toThrow(expect.objectContaining({ mistake }))
  })
})

describe('rolls', () => {
  test('products bind tighter than sums', () => expect(roll('1d6+2*1d4', 5, 3).total).toBe(11))

  test('dropped dice are shown and not counted', () => {
    expect(roll('4d6kh3', 2, 6, 1, 4)).toMatchObject({ total: 12, working: '(2 + 6 + [1] + 4)' })
  })

  test('a d66 reads its dice as tens and ones', () =>
    expect(roll('d66', 3, 5)).toMatchObject({ total: 35, working: '(3, 5)' }))

  test('each throw of an exploded die is a success by itself', () =>
    expect(roll('2d10!>=8', 10, 9, 7)).toMatchObject({ total: 2, working: '(10✓!, 9✓, 7)' }))

  test('a highest face explodes again and again', () =>
    expect(roll('1d6!', 6, 6, 2).total).toBe(14))
})

/** Rolls with every sequence of faces in turn. */
function enumerate(expression) {
  const chances = new Map()
  const visit = (faces, chance) => {
    let [used, missing] = [0, 0]
    const { total } = rollDice(expression, (sides) => faces[used++] ?? ((missing ||= sides) && 1))
    if (!missing) return chances.set(total, (chances.get(total) ?? 0) + chance)
    for (let face = 1; face <= missing; face++) visit([...faces, face], chance / missing)
  }
  visit([], 1)
  return chances
}

describe('odds', () => {
  const term = fc
    .tuple(
      fc.integer({ min: 1, max: 3 }),
      fc.integer({ min: 1, max: 4 }),
      fc.constantFrom('', 'kh', 'kl', '>=', '>', '<=', '<', '='),
      fc.nat(2),
    )
    .map(([count, sides, keep, kept]) => `${count}d${sides}${keep && keep + ((kept % count) + 1)}`)
  const sign = fc.constantFrom('+', '-', '*')
  const notation = fc
    .tuple(term, sign, fc.nat(5), sign, term)
    .map(([a, x, n, y, b]) => `(${a}${x}${n})${y}${b}`)

  test('agree with rolling every way that the dice can fall', () => {
    fc.assert(
      fc.property(notation, (text) => {
        const counted = enumerate(parseDice(text))
        const { outcomes } = oddsOf(parseDice(text))
        expect(outcomes).toHaveLength(counted.size)
        expect(boundsOf(parseDice(text))).toEqual([outcomes[0].total, outcomes.at(-1).total])
        for (const { total, chance } of outcomes) expect(chance).toBeCloseTo(counted.get(total), 12)
      }),
    )
  })

  test('an exploding d6 never totals 6, and averages 4.2', () => {
    expect(chanceOf('d6!', 6)).toBeUndefined()
    expect(chanceOf('d6!', 8)).toBeCloseTo(1 / 36, 14)
    expect(oddsOf(parseDice('d6!')).mean).toBeCloseTo(4.2, 10)
  })

  test('a d66 has 36 even totals', () => {
    const { outcomes } = oddsOf(parseDice('d66'))
    expect(outcomes.map(({ total }) => total)).toEqual([...enumerate(parseDice('d66')).keys()])
    for (const { chance } of outcomes) expect(chance).toBeCloseTo(1 / 36, 14)
  })

  test('an exploding die gives a third of a success on 8 or more, and may give any number', () => {
    expect(chanceOf('d10!>=8', 2)).toBeCloseTo(0.1 * 0.2 + 0.01 * 0.7, 14)
    expect(oddsOf(parseDice('6d10!>=8'))).toMatchObject({
      mean: expect.closeTo(2, 10),
      unbounded: true,
    })
    expect(oddsOf(parseDice('6d10!<3')).unbounded).toBe(false)
  })

  test('a roll with too many outcomes is refused', () => {
    expect(() => oddsOf(parseDice('1000d1000000'))).toThrow(OddsTooLargeError)
  })
})
