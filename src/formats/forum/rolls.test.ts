import { expect, test } from 'vitest'
import { parseDice } from '@rules/dice/parse'
import { facesIn, readRoll } from './rolls'

const read = (text, notation, bonus) => readRoll(text, { expression: parseDice(notation), bonus })

test.each([
  ['1D20 + 3: 17 + 3 = 20 # атака 2D6', '1d20', 3, [17]],
  ['1) 2D6: (3 + 5) = 8', '2d6+4', undefined, [3, 5]],
  ['1*) 1Д20 + 5: 9 + 5 = 14', '1d20', 5, [9]],
  ['[b]1D20 − 2[/b]: 9 − 2 = 7', '1d20', -2, [9]],
  ['Результат броска 5D10E: *13 + 1 + 3 + 9 + 9 = 35', '5d10!', undefined, [10, 3, 1, 3, 9, 9]],
  ['2D10!: *27 + 4 = 31', '2d10!', undefined, [10, 10, 7, 4]],
  ['1D8 + 1D4 + 1: 7 + 2 + 1 = 10', '1d8+1d4+1', undefined, [7, 2]],
  ['8, 10 3 1', '3d10!', undefined, [8, 10, 3, 1]],
  ['1) 1D20: 14', '1d20', 3, [14]],
  ['Miro Roll: [7] Result: 22', '1d20', 15, [7]],
  ['Miro Roll: [15, 3] Result: 20', '2d20kh1', 5, [15, 3]],
  ['Miro Roll: [10, 8, 3] Result: 2', '2d10!', undefined, [10, 8, 3]],
  ['1) 2D10E100\\>=8: ([*13>=8 → 1] + [2>=8 → 0]) = 1', '2d10!', undefined, [10, 3, 2]],
  ['To Hit: 1d20 (7) + 5 = 12 Damage: 1d8 (3) + 2 = 5', '1d8+2', undefined, [3]],
  ['17 + 3 = 20', '1d20', 3, [17]],
  ['(*13 + 4)', '2d10!', undefined, [10, 3, 4]],
  ['35', 'd66', undefined, [3, 5]],
  ['1d20 + 5 1d20 7 7 12', '1d20', 5, [7]],
  ['Результаты бросков: 1) 1D20: 4 # атака 2) 1D8: 6', '1d8', undefined, [6]],
  ['00', '1d100', undefined, [100]],
])('%s', (text, notation, bonus, faces) => expect(read(text, notation, bonus)).toEqual({ faces }))

test.each([
  ['1D12 + 3: 7 + 3 = 10', '1d20', { kind: 'otherDice', found: '1d12' }],
  ['1D20 + 4: 7 + 4 = 11', '1d20', { kind: 'otherBonus', found: 4, wanted: 3 }],
  ['1D20 + 3: 7 + 3 = 19', '1d20', { kind: 'badSum', found: 19, wanted: 10 }],
  ['2D10E: *13 + 4 = 17', '2d10', { kind: 'badFace', face: 13, sides: 10 }],
  ['2D10E: *20 + 4 = 24', '2d10!', { kind: 'badFace', face: 20, sides: 10 }],
  ['1 2 3', '2d6', { kind: 'tooMany', found: 3, wanted: 2 }],
  ['1) 1D20: 4\n2) 1D20: 9', '1d20', { kind: 'several', found: 2 }],
  ['Miro Roll: [7] Result: 22', '1d20', { kind: 'otherBonus', found: 15, wanted: 3 }],
  ['I attack', '1d20', { kind: 'unreadable' }],
])('%s does not fit %s', (text, notation, misfit) =>
  expect(read(text, notation, 3)).toEqual({ misfit }),
)

test('the die that a ten still wants may be a line of its own', () =>
  expect(readRoll('2) 1D10: 6', { expression: parseDice('2d10!') }, [10, 4])).toEqual({
    faces: [6],
  }))

test('a past roll is changed by its faces, or by a line', () => {
  expect(facesIn('4 5', 6)).toEqual([4, 5])
  expect(facesIn('1) 1D8 + 2D6 + 1: 7 + (4 + 5) + 1 = 17', 6)).toEqual([4, 5])
})
