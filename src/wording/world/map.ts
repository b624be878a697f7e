import type { mapApi, MapError } from '@api/world/map'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const mapSteps: Steps<typeof mapApi> = {
  'map.create': ['New map', 'Новая карта'],
  'map.edit': ['Map change', 'Правка карты'],
  'map.resize': ['Map size', 'Размер карты'],
  'map.fitPicture': ['Fitting the grid', 'Подгонка сетки'],
  'map.setLayout': ['Shape of the hexes', 'Форма гексов'],
  'map.remove': ['Map deletion', 'Удаление карты'],
  'map.paint': ['Brush stroke', 'Мазок кисти'],
  'map.fill': ['Fill', 'Заливка'],
}

export const mapErrors: Phrasebook<MapError> = {
  noPicture: [
    'The map has no picture. Choose one first.',
    'У карты нет картинки. Сначала выберите её.',
  ],
  badMarks: [
    'Those two points do not fit their hexes. Point at two hexes far apart, and check their numbers.',
    'Эти две точки не сходятся со своими гексами. Укажите два далёких гекса и проверьте их номера.',
  ],
  offMap: ['That hex is outside the map.', 'Этот гекс лежит за краем карты.'],
  mapInUse: [
    'Move every group off this map first.',
    'Сначала уберите с этой карты партию и отряды.',
  ],
  mapSize: ['A map has from 1 to {limit} hexes a side.', 'Сторона карты — от 1 до {limit} гексов.'],
  cutsOff: [
    '{name} stands on the part that would be cut off. Move it first.',
    'На отрезаемой части находится «{name}». Сначала перенесите.',
  ],
}
