import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findRolls } from './roll-lines'

const brief = ({ notation, faces, total, comment, flaw }) =>
  [notation, faces.join(' '), total, comment, flaw?.kind]
    .filter((part) => part || part === 0)
    .join(' | ')

const FORMS = [
  ['1) 1D20: 14', '1d20 | 14 | 14'],
  ['2) 1D20 + 3: 17 + 3 = 20 # атака 2D6: 5', '1d20+3 | 17 | 20 | атака 2D6: 5'],
  ['3) 2D6 + 1: (5 + 4) + 1 = 10', '2d6+1 | 5 4 | 10'],
  ['1*) 1D6: 6', '1d6 | 6 | 6'],
  ['1) 1Д20 − 5: 2 − 5 = −3', '1d20-5 | 2 | -3'],
  ['1) 5D10E100: (*13 + 1 + 3 + 9 + 9) = 35', '5d10! | 10 3 1 3 9 9 | 35'],
  ['1) 1D10E100: **23', '1d10! | 10 10 3 | 23'],
  ['1) 3D10\\>=8: ([9>=8 → 1] + [2>=8 → 0] + [8>=8 → 1]) = 2', '3d10>=8 | 9 2 8 | 2'],
  ['1) 2D10E100\\>=8: ([**23>=8 → 1] + [2>=8 → 0]) = 1', '2d10!>=8 | 10 10 3 2 | 1'],
  ['1) 2D6>=8: [(1 + 1)>=8 → 0] = 0', '2d6>=8 | 1 1 | 0'],
  ['1) 1D20 + 5>=15: [(12 + 5)>=15 → 1] = 1', '1d20+5>=15 | 12 | 1'],
  ['Результат броска 1D100: 60', '1d100 | 60 | 60'],
  ['Результат броска 1D20+7: 18 - "Лук"', '1d20+7 | 11 | 18 | Лук'],
  [
    'Результат броска 5D10E: *13 + 1 + 3 + 9 + 9 = 35 - "прыжок"',
    '5d10! | 10 3 1 3 9 9 | 35 | прыжок',
  ],
  ['5d10 = 8, 9, 2, 4, 1 акробатика', '5d10 | 8 9 2 4 1 | 24 | акробатика'],
  ['Восприятие: 8, 3, 10', '8 3 10 | 21 | Восприятие'],
  ['1d20+15: [7]+15 = 22', '1d20+15 | 7 | 22'],
  ['1d20 (7) + 15 = `22`', '1d20+15 | 7 | 22'],
  ['Miro Roll: [7] Result: 22', '7 | 22'],
  ['@Miro: 1d20+15  = (7)+15 = 22', '1d20+15 | 7 | 22'],
  ['Bow: 1d20 + 15 ⇒ (7) + 15 = 22', '1d20+15 | 7 | 22 | Bow'],
  ['**Stealth**: 2d20kh1 (~~3~~, **20**) + 5\n**Total**: 25', '2d20kh1+5 | 3 20 | 25 | Stealth'],
  ['Damage: 1d8 (5) + 3 [slashing] + 1d6 (2) [fire] = 10', '1d8+3+1d6 | 5 2 | 10 | Damage'],
  ['Result: 3d10e10 (10!, 3, 4, 7)\nTotal: 24', '3d10! | 10 3 4 7 | 24'],
  ['Miro Request: `[1d20+15]` Roll: `[7]` Result: `22` Reason: `bow`', '1d20+15 | 7 | 22 | bow'],
  ['Miro Request: [3d10 t8 ie10] Roll: [2, 3, 8, 10] Result: 2', '3d10!>=8 | 2 3 10 8 | 2'],
  ["'bow', ` 22 ` ⟵ [7] 1d20 + 15", '1d20+15 | 7 | 22 | bow'],
  ['12 ⟵ [5] 1d8 + [4, 3] 2d6', '1d8+2d6 | 5 4 3 | 12'],
  ['rolling 2d6+3\n(\n4\n+\n5\n)+3\n= 12', '2d6+3 | 4 5 | 12'],
  ['rolling 4d6d1 (2+6+1+4) = 12', '4d6kh3 | 2 6 1 4 | 12'],
  ['rolling 3d10!>8\n(10+3+9+1)\n= 2 Successes', '3d10!>8 | 10 3 9 1 | 2'],
  ['2d6 + 3\n2d6 9\n4\n5\n12', '2d6+3 | 4 5 | 12'],
  ['1d20 + 5\n1d20\n7\n7\n12', '1d20+5 | 7 | 12'],
  ['1d20 + 5\n12', '1d20+5 | 7 | 12'],
  ['Miro rolled attack 1d20+5:\n(7)+5 =\n12', '1d20+5 | 7 | 12 | attack'],
  ['Мира бросает 1к20+5 и получает 12 (7+5)', '1d20+5 | 7 | 12'],
  ['🎲 2d6 → 9 [4, 5]', '2d6 | 4 5 | 9'],
  ['Miro rolled 22 (1d20+15)', '1d20+15 | 7 | 22'],
  ['Miro rolled 12 using 2d6+3 with rolls of 4,5. Axe', '2d6+3 | 4 5 | 12 | Axe'],
  ['Axe: 1d20+5: 12 [1d20=7]', '1d20+5 | 7 | 12 | Axe'],
  ['(1d20+5)[12]', '1d20+5 | 7 | 12'],
  ['(1d4+1)*2: (3+1)*2 = 8', '(1d4+1)*2 | 3 | 8'],
  ['d66: 35', 'd66 | 3 5 | 35'],
  ['1D20 + 3: 7 + 3 = 19', '1d20+3 | 7 | 19 | badSum'],
  ['1D20: 27', '1d20 | 27 | badFace'],
  ['2d6+1 = 9', '2d6+1 | 9 | noFaces'],
  ['1d20+5 (12)', '1d20+5 | 12 | faceOrTotal'],
]

test.each(FORMS)('%s', (text, roll) => expect(findRolls(text).map(brief)).toEqual([roll]))

test.each([
  'Огненный шар на 8d6, 3 раза в день',
  'Меч 1d8+3 (2 руки)',
  'Кидаю 1d20+5 на атаку, у меня 12 хитов',
  'Бросьте 1D20.\n15',
  'Roll 2d6 and add 3',
  'Маршрут: 0101, 0102, 0103',
  'Цели: 1, 2',
  'Считаю: 1, 2, 3 и прыгаю',
])('“%s” is no roll', (text) => expect(findRolls(text)).toEqual([]))

test('a roll inside a sentence leaves the sentence alone', () => {
  const text = 'Бью орка 1d20+5: 12+5 = 17, урон 1d8: 4'
  expect(findRolls(text).map(({ from, to, comment }) => [text.slice(from, to), comment])).toEqual([
    ['1d20+5: 12+5 = 17', 'Бью орка'],
    ['1d8: 4', 'урон'],
  ])
})

test('a bot names the roller', () =>
  expect(
    ['Miro Roll: [7] Result: 22', '@Miro: 1d6 = 4'].map((text) => findRolls(text)[0].roller),
  ).toEqual(['Miro', 'Miro']))

test('rolls read the same among other rolls and prose, and know their place', () => {
  const forms = fc.array(fc.constantFrom(...FORMS), { maxLength: 6 })
  fc.assert(
    fc.property(forms, fc.constantFrom('\n', '\r\n', '\nИду дальше.\n\n'), (chosen, between) => {
      const text = chosen.map(([form]) => form).join(between)
      const rolls = findRolls(text)
      expect(rolls.map(brief)).toEqual(chosen.map(([, roll]) => roll))
      expect(rolls.map(({ from, to }) => text.slice(from, to).trim())).toEqual(
        chosen.map(([form]) => form),
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})
