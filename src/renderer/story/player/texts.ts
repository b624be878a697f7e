import { texts } from '@renderer/i18n'

export const t = texts({
  playerView: ['Player view', 'Вид для игроков'],
  back: ['Back to the GM’s view', 'Вернуться к виду мастера'],
  pages: ['What to show', 'Что показать'],
  chronicle: ['Chronicle', 'Хроника'],
  earlier: ['Earlier', 'Раньше'],
  map: ['The map as the players know it', 'Карта, какой её знают игроки'],
})
