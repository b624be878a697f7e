import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['House rules', 'Домашние правила'],
  intro: [
    'Where the rules leave a question open, this campaign settles it here. A change holds from now on and never alters what has happened.',
    'Здесь кампания решает то, что правила оставили открытым. Изменение действует с этой минуты и не трогает прошлого.',
  ],
  'basis.text': ['as written', 'по тексту'],
  'basis.judgement': ['our reading', 'наше прочтение'],
  'basis.house': ['our addition', 'наше дополнение'],
  default: ['Default: {value}', 'По умолчанию: {value}'],
  reset: ['Restore it', 'Вернуть'],
  on: ['Yes', 'Да'],
  off: ['No', 'Нет'],
})
