import { texts } from '@renderer/i18n'

export const t = texts({
  hint: [
    'It meets the party in its hex, or at its time, or with both in that hex from that time on. With neither, it waits to replace a rolled event.',
    'Встреча ждёт партию в своём гексе или в своё время, а если задано и то и другое — в гексе, начиная с этого времени. Без привязки ею можно заменить выпавшую.',
  ],
  used: ['Has been played', 'Уже сыграна'],
  map: ['On the map', 'На карте'],
  hex: ['Hex', 'Гекс'],
  dated: ['At a set time', 'В назначенное время'],
  show: ['Show on the map', 'Показать на карте'],
})
