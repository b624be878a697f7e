import { word } from '@renderer/i18n'
import type { GameViews } from '@renderer/play/game'

export const importDetails: GameViews['importDetails'] = {
  foe: ({ block }) => [
    block?.stats?.maxHp ? word('hp', { n: block.stats.maxHp }) : '',
    block?.moves?.map(({ name }) => name).join(', ') ?? '',
  ],
  item: ({ type = 'other', characteristic = '' }) => [word(`itemType.${type}`), characteristic],
}
