import type { sheetApi, SheetError } from '@api/kaminohikari/sheet'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const sheetSteps: Steps<typeof sheetApi> = {
  'character.create': ['New hero', 'Новый герой'],
  'character.edit': ['Sheet change', 'Правка листа'],
  'character.override': ['Override', 'Ручное значение'],
  'character.addPart': ['Addition to a sheet', 'Дополнение листа'],
  'character.editPart': ['Sheet change', 'Правка листа'],
  'character.removePart': ['Deletion from a sheet', 'Удаление из листа'],
  'character.usePart': ['Ofuda or ritual', 'Офуда или ритуал'],
  'wound.hit': ['Damage', 'Урон'],
  'wound.add': ['Wound', 'Рана'],
  'wound.heal': ['Healing', 'Лечение'],
  'wound.setDying': ['Dying', 'При смерти'],
  'wound.bleed': ['Bleeding', 'Кровотечение'],
  'wound.stanch': ['Stopping the blood', 'Остановка крови'],
  'condition.add': ['Condition', 'Состояние'],
  'condition.remove': ['Lifting a condition', 'Снятие состояния'],
  'condition.recover': ['Recovery roll', 'Бросок на восстановление'],
  'condition.faceFear': ['Roll against fear', 'Бросок против страха'],
}

export const sheetErrors: Phrasebook<SheetError> = {
  notUsable: ['“{name}” cannot be used like that.', '«{name}» так использовать нельзя.'],
  noBandages: [
    '{name} has too few bandages. Add some on the sheet, or stop the bleeding by hand.',
    '{name}: не хватает бинтов. Добавьте их в лист или остановите кровь вручную.',
  ],
  noWayOut: [
    'No roll ends this condition. Lift it when its cause is gone.',
    'Это состояние броском не снимается. Снимите его, когда исчезнет причина.',
  ],
}
