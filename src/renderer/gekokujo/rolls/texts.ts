import { texts } from '@renderer/i18n'

export const t = texts({
  skills: ['Skills that stack', 'Навыки, которые складываются'],
  attribute: ['Untrained, by', 'Без навыка, по'],
  subject: ['A check on', 'Что проверяем'],
  stat: ['Add the value', 'Прибавить параметр'],
  label: ['What for', 'Ради чего'],
  checkOn: ['Check: {name}', 'Проверка: {name}'],
  modifier: ['Modifier', 'Модификатор'],
  modifierReason: ['Its reason', 'Его причина'],
  takeHalf: ['Take half, with no roll', 'Взять половину, без броска'],
  roll: ['Roll', 'Бросить'],
  settle: ['Take half', 'Взять половину'],
  half: ['Taking half gives', 'Половина навыка даёт'],
  impossible: ['No face of the die succeeds.', 'Успеха не даёт ни одна грань.'],
  certain: ['Every face of the die succeeds.', 'Успех даёт любая грань.'],
  betterUntrained: [
    'The attribute alone would give {bonus}, which is better than these skills.',
    'Одна характеристика дала бы {bonus}, а это лучше выбранных навыков.',
  ],
})
