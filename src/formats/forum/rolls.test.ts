import { expect, test } from 'vitest'
import { parseDice } from '@rules/dice/parse'
import { readRoll } from './rolls'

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
  ['00', '1d100', undefined, [100]],
])('%s', (text, notation, bonus, faces) => expect(read(text, notation, bonus)).toEqual({ faces }))

test.each([
  ['1D12 + 3: 7 + 3 = 10', '1d20', { kind: 'otherDice', found: '1d12' }],
  ['1D20 + 4: 7 + 4 = 11', '1d20', { kind: 'otherBonus', found: 4, wanted: 3 }],
  ['1D20 + 3: 7 + 3 = 19', '1d20', { kind: 'badSum', found: 19, wanted: 10 }],
  ['2D10E: *13 + 4 = 17', '2d10', { kind: 'badFace', face: 13, sides: 10 }],
  ['2D10E: *20 + 4 = 24', '2d10!', { kind: 'badFace', face: 20, sides: 10 }],
  ['1 2 3', '2d6', { kind: 'tooMany', found: 3, wanted: 2 }],
  ['I attack', '1d20', { kind: 'unreadable' }],
])('%s does not fit %s', (text, notation, misfit) =>
  expect(read(text, notation, 3)).toEqual({ misfit }),
)
