import { expect, test } from 'vitest'
import { AREA_KINDS, PLAIN_AREAS } from '@api/play/fight'
import { guessAreaKind } from './area-guess'

test.each([
  ['Black smoke', 'smoke'],
  ['Густой туман', 'smoke'],
  ['Дымка', 'mist'],
  ['Light', 'light'],
  ['Light rubble', undefined],
])('an area named %s is %s, where the game has that kind', (name, kind) => {
  expect([guessAreaKind(name, AREA_KINDS), guessAreaKind(name, PLAIN_AREAS)]).toEqual([
    kind,
    undefined,
  ])
})
