import { texts } from '@renderer/i18n'

export const t = texts({
  spelling: ['Spelling', 'Орфография'],
  isOn: ['Underline misspelt words', 'Подчёркивать ошибки'],
  ownWords: ['Your own words, one to a line', 'Свои слова, по одному в строке'],
  hint: [
    'Right-click an underlined word for suggestions. Your words and the campaign’s names count in any form.',
    'Варианты — по правой кнопке на подчёркнутом слове. Свои слова и имена из кампании узнаются в любом падеже.',
  ],
  thinking: ['Looking for suggestions…', 'Подбираются варианты…'],
  noSuggestions: ['No suggestions', 'Вариантов нет'],
  addWord: ['Add to my words', 'Добавить в свои слова'],
})
