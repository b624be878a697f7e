import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['How posts say the name', 'Как имя звучит в постах'],
  short: ['Short name', 'Короткое имя'],
  gender: ['Gender, for Russian', 'Род'],
  unsure: ['Not known', 'Неизвестен'],
  masculine: ['Masculine', 'Мужской'],
  feminine: ['Feminine', 'Женский'],
  genitive: ['Genitive', 'Нет кого, чего'],
  dative: ['Dative', 'Дать кому'],
  accusative: ['Accusative', 'Вижу кого'],
  plural: ['Five of them', 'Пять кого'],
  unknown: ['not known', 'неизвестно'],
  hint: [
    'Type over a wrong guess. Where a form is not known, posts are worded without it.',
    'Впишите верную форму поверх догадки. Где форма неизвестна, пост обходится без неё.',
  ],
})
