import { texts } from '@renderer/i18n'

export const t = texts({
  shift: ['Shift, {axis}', 'Сдвиг по {axis}'],
  pitch: ['Step, {axis}', 'Шаг по {axis}'],
  less: ['{what}: less', '{what}: меньше'],
  more: ['{what}: more', '{what}: больше'],
})
