import type { EncounterKind } from '@api/encounter'
import type { Stage } from './stage'

type Row = [weight: number, kind: EncounterKind, english: string, russian: string]

const HINTERLAND: Row[] = [
  [3, 'fight', 'Deserters at a toll rope', 'Дезертиры у самодельной заставы'],
  [2, 'fight', 'Wolves with ash in their fur', 'Волки с пеплом в шерсти'],
  [2, 'other', 'Refugees with a broken cart', 'Беженцы со сломанной телегой'],
  [1, 'other', 'A pedlar of false relics', 'Торговец поддельными мощами'],
]

const BORDERLAND: Row[] = [
  [4, 'fight', 'Cultists in ambush', 'Засада культистов'],
  [3, 'fight', 'Ghouls on an old battlefield', 'Упыри на старом поле боя'],
  [2, 'fight', 'A demon scout and its hounds', 'Демон-лазутчик с гончими'],
  [1, 'other', 'A riderless horse with a sealed letter', 'Конь без седока, в суме письмо'],
]

const BURN: Row[] = [
  [4, 'fight', 'A warband out of the Maw', 'Ватага из Зева'],
  [3, 'fight', 'Knights who died here last spring', 'Рыцари, павшие здесь весной'],
  [2, 'fight', 'Something huge beneath the ash', 'Нечто огромное под пеплом'],
  [1, 'other', 'A storm of hot cinders', 'Буря из горячей золы'],
]

export function writeTables({ run, say }: Stage) {
  const write = (name: string, rows: Row[]) => {
    const { id: tableId } = run('table.create', { name })
    for (const [weight, kind, english, russian] of rows) {
      run('table.addRow', { tableId, weight, kind, text: say(english, russian) })
    }
    return tableId
  }
  return {
    hinterland: write(say('Roads of the hinterland', 'Тыловые дороги'), HINTERLAND),
    borderland: write(say('The borderland', 'Пограничье'), BORDERLAND),
    burn: write(say('Near the Maw', 'У Зева'), BURN),
  }
}
