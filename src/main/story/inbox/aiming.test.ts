import { expect, test } from 'vitest'
import type { PlayerMove } from '@main/engine/intent'
import { aimAmong } from './aiming'
import { Text } from './words'

test.each([
  ['Луч в пикинёра 2!', [2]],
  ['Стреляю в третьего пикинёра 1к20+13', [3]],
  ['Бью первого беглого пикинёра', [1]],
  ['Бью пикинёра', [1, 2, 3]],
  ['Бью пикинёра 2 раза', [1, 2, 3]],
  ['Бью пикинёра второй раз', [1, 2, 3]],
  ['Бью пикинёра, 2 с плеча', [1, 2, 3]],
  ['Бью пикинёра 2 мечом', [2]],
  ['Отскакиваю от пикинёра 1 и добиваю третьего', [3]],
  ['Пикинёр 1 мёртв, бью другого', [1, 2, 3]],
])('%s', (text, numbers) => {
  const foes = [1, 2, 3].map((number) => ({ number, name: `Беглый пикинёр ${number}` }))
  const move = { words: new Text(text), rolls: [] } as unknown as PlayerMove
  const likeliest = aimAmong(move, foes, () => 5).filter(({ lag }) => lag === 0)
  expect(likeliest.map(({ target }) => target.number)).toEqual(numbers)
})
