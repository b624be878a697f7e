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
  newRules: ['New house rules', 'Новые домашние правила'],
  offer: [
    'Stavka has new house rules that act by themselves. They stay off here until you choose.',
    'В Ставке появились домашние правила, которые действуют сами. Пока вы не решите, здесь они выключены.',
  ],
  lookOver: ['Look them over', 'Посмотреть'],
  turnOnTicked: ['Turn on those that are ticked', 'Включить отмеченные'],
  asBefore: ['Play as before', 'Играть по-старому'],
  on: ['Yes', 'Да'],
  off: ['No', 'Нет'],
})
