import type { itemApi, ItemError, ItemEntries } from '@api/gekokujo/item'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'
import { sentence } from '@wording/base/telling'
import type { Tellers, Translator } from '@wording/base/translator'

export const itemSteps: Steps<typeof itemApi> = {
  'item.add': ['New item', 'Новый предмет'],
  'item.edit': ['Item change', 'Правка предмета'],
  'item.remove': ['Item deletion', 'Удаление предмета'],
  'item.give': ['Handing over', 'Передача предмета'],
  'item.poolRations': ['Pooling of rations', 'Рационы в общий запас'],
  'item.use': ['Item use', 'Использование предмета'],
  'item.harm': ['Item damage', 'Повреждение предмета'],
}

export const itemErrors: Phrasebook<ItemError> = {
  itemDestroyed: ['{name} is destroyed.', 'Предмет «{name}» уничтожен.'],
  itemProtected: [
    '{name} is harmed only in an exceptional case. Give the reason.',
    'Предмет «{name}» повреждается лишь в исключительном случае. Укажите причину.',
  ],
  notOnSheet: [
    '{name} has no such spell, technique or item at hand. Choose what this hero pays with.',
    '{name}: такого заклинания, приёма или предмета под рукой нет. Выберите, чем платит этот герой.',
  ],
  notDamaged: ['{name} is not damaged.', 'Предмет «{name}» не повреждён.'],
}

const PHRASES = {
  itemUsed: ['{hero}: uses {item}.', '{hero}: использован предмет {item}.'],
  itemHarmed: ['{item} is {condition}.', 'Предмет {item} {condition}.'],
} as const satisfies Phrasebook

export function itemTellers(translator: Translator): Tellers<keyof ItemEntries> {
  const [say, { word }] = [translator.using(PHRASES), translator]
  const quoted = (text: string) => word('quoted', { text })
  return {
    itemGiven: ({ item, quantity, from, to }) => [
      `${quoted(item)}${quantity > 1 ? ` × ${quantity}` : ''}:`,
      `${from ?? word('baggage')} → ${to ?? word('baggage')}.`,
    ],
    itemUsed: (e) => [
      say('itemUsed', {
        hero: e.hero ?? word('party'),
        item: quoted(e.item) + (e.quantity ? ` × ${e.quantity}` : ''),
      }),
    ],
    itemHarmed: (e) => [
      say('itemHarmed', { item: quoted(e.item), condition: word(`condition.${e.condition}`) }),
      sentence(e.reason),
    ],
  }
}
