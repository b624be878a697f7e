import type { AreaKind } from '@api/play/fight'

const SIGNS: [AreaKind, RegExp][] = [
  ['smoke', / (smoke|thick fog|дым|густой туман) /],
  ['mist', / (mist|fog|haze|туман|дымка) /],
  ['twilight', / (twilight|dusk|сумерки|полумрак) /],
  ['darkness', / (darkness|dark|темнота|тьма|мрак) /],
  ['light', / (lantern|torch|свет|фонарь|факел) |^ light $/],
]

/** What a new area's name says that it is, of the kinds that the game has. */
export function guessAreaKind(name: string, kinds: readonly AreaKind[]): AreaKind | undefined {
  const words = ` ${name
    .toLowerCase()
    .replaceAll(/\P{L}+/gu, ' ')
    .trim()} `
  return SIGNS.find(([kind, sign]) => kinds.includes(kind) && sign.test(words))?.[0]
}
