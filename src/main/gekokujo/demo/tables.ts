import type { Changes } from '@api/base/endpoints'
import type { EncounterKind } from '@api/world/event'
import type { Stage } from '@main/engine/demo'
import type { Bestiary } from './bestiary'

type Row = [
  weight: number,
  kind: EncounterKind,
  english: string,
  russian: string,
  more?: Changes<'table.editRow'> & { cast?: Partial<Record<keyof Bestiary, number | null>> },
]

const NIGHT = { hours: { from: 20, to: 6 } }

const HINTERLAND: Row[] = [
  [
    3,
    'fight',
    'Deserters at a toll rope',
    'Дезертиры у самодельной заставы',
    { cast: { deserter: 3, archer: 1 } },
  ],
  [
    2,
    'fight',
    '2d4 wolves with ash in their fur',
    'Волки с пеплом в шерсти, числом 2к4',
    { cast: { wolf: null } },
  ],
  [2, 'other', 'Refugees with a broken cart', 'Беженцы со сломанной телегой'],
  [1, 'other', 'A pedlar of false relics', 'Торговец поддельными мощами'],
]

const BORDERLAND: Row[] = [
  [4, 'fight', 'Cultists in ambush', 'Засада культистов', { cast: { cultist: 4 } }],
  [
    3,
    'fight',
    '1d6+2 ghouls on an old battlefield',
    'Упыри на старом поле боя, числом 1к6+2',
    NIGHT,
  ],
  [
    2,
    'fight',
    'A demon scout and its hounds',
    'Демон-лазутчик с гончими',
    { cast: { imp: 1, wolf: 3 } },
  ],
  [
    1,
    'other',
    'A riderless horse with a sealed letter',
    'Конь без седока, в суме письмо',
    { once: true },
  ],
]

const BURN: Row[] = [
  [4, 'fight', 'A warband out of the Maw', 'Ватага из Зева', { cast: { herald: 1, imp: 3 } }],
  [
    3,
    'fight',
    'Knights who died here last spring',
    'Рыцари, павшие здесь весной',
    { cast: { wight: 3 } },
  ],
  [
    2,
    'fight',
    'Something huge beneath the ash',
    'Нечто огромное под пеплом',
    { minRating: 8, cast: { ox: 1, moth: 2 } },
  ],
  [1, 'other', 'A storm of hot cinders', 'Буря из горячей золы'],
]

export function writeTables({ run, say }: Stage, bestiary: Bestiary) {
  const write = (name: string, rows: Row[]) => {
    const { id: tableId } = run('table.create', { name })
    for (const [weight, kind, english, russian, { cast = {}, ...more } = {}] of rows) {
      const foes = Object.entries(cast).map(([key, count]) => ({
        foeId: bestiary[key as keyof Bestiary],
        count,
      }))
      run('table.addRow', { tableId, weight, kind, text: say(english, russian), foes, ...more })
    }
    return tableId
  }
  return {
    hinterland: write(say('Roads of the hinterland', 'Тыловые дороги'), HINTERLAND),
    borderland: write(say('The borderland', 'Пограничье'), BORDERLAND),
    burn: write(say('Near the Maw', 'У Зева'), BURN),
  }
}
