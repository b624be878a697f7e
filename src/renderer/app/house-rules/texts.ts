import { texts } from '@renderer/i18n'

export const t = texts({
  title: ['House rules', 'Домашние правила'],
  intro: [
    'Where the rules leave a question open, this campaign settles it here. A change holds from now on and never alters what has happened.',
    'Здесь кампания решает то, что правила оставили открытым. Изменение действует с этой минуты и не трогает прошлого.',
  ],
  'section.heroes': ['Heroes and magic', 'Герои и магия'],
  'section.fatigue': ['Fatigue', 'Усталость'],
  'section.rest': ['Rest', 'Отдых'],
  'section.travel': ['Travel and squads', 'Путешествия и отряды'],
  'section.autoBattle': ['Auto-battles', 'Автобои'],
  'section.fights': ['Fights', 'Бои'],
  'section.crafting': ['Crafting', 'Ремесло'],
  'basis.text': ['as written', 'по тексту'],
  'basis.judgement': ['our reading', 'наше прочтение'],
  'basis.house': ['our addition', 'наше дополнение'],
  default: ['Default: {value}', 'По умолчанию: {value}'],
  reset: ['Restore it', 'Вернуть'],
  on: ['Yes', 'Да'],
  off: ['No', 'Нет'],
  link: ['Change the rule', 'Изменить правило'],
})
