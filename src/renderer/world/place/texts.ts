import { texts } from '@renderer/i18n'

export const t = texts({
  safe: ['Friendly: no random events in its hex', 'Свои: в этом гексе нет случайных встреч'],
  hex: ['Hex', 'Гекс'],
  renown: ['The players know of it', 'Игроки знают о нём'],
  'renown.withHex': ['Once its hex is revealed', 'Когда откроют гекс'],
  'renown.heardOf': ['By hearsay, even in fog', 'По слухам, даже в тумане'],
  'renown.hidden': ['Not at all: it is hidden', 'Нет: место скрыто'],
  link: ['Leads to', 'Ведёт на карту'],
  follow: ['Open that map', 'Открыть ту карту'],
})
