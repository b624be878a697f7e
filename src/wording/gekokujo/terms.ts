import type { GameTerms } from '@wording/base/game-terms'

export const TERMS: GameTerms = {
  rating: ['BR {n}', 'БР {n}'],
  ratingName: ['Battle rating', 'Боевой рейтинг'],
  ratingColumn: ['BR', 'БР'],
  'fatigue.fresh': ['fresh', 'бодрость'],
  'fatigue.fatigued': ['fatigued', 'утомление'],
  'fatigue.exhausted': ['exhausted', 'бессилие'],
  'rest.normal': ['Normal rest', 'Обычный отдых'],
  'rest.long': ['Long rest', 'Долгий отдых'],
  ratingUpTo: ['BR up to {n}', 'БР до {n}'],
  ratingAtLeast: ['BR at least', 'БР не ниже'],
  ratingAtMost: ['BR at most', 'БР не выше'],
  highestRating: ['Highest BR', 'Наибольший БР'],
  ringRating: ['BR up to', 'БР до'],
  changeRating: ['Change the battle rating', 'Изменить БР'],
  squadStrength: ['Strength, BR', 'Сила, БР'],
  strengthAgainstRating: [
    'Strength {strength} against BR {rating}',
    'Сила {strength} против БР {rating}',
  ],
  tableDie: ['Die', 'Кость'],
  'hint.noZones': [
    'A zone sets how dangerous its fights are and which table names them. Name the first one.',
    'Зона задаёт наибольший БР боёв и таблицу встреч. Назовите первую.',
  ],
  'hint.hexInNoZone': [
    'This hex is in no danger zone. Name the fight and its BR yourself, or paint a zone and reroll.',
    'Гекс вне зон опасности. Задайте бой и его БР сами либо нарисуйте зону и перебросьте.',
  ],
  'hint.routeInNoZone': [
    '{hexes} in no danger zone: you will be asked for the BR of a fight there.',
    'Вне зон опасности: {hexes}. БР боя там придётся назвать самому.',
  ],
  'hint.exhausted': [
    '{names}: already exhausted. Rest first?',
    '{names}: уже без сил. Сначала отдохнуть?',
  ],
  'hint.cancelledEncounter': [
    'It never happened: all that was paid comes back.',
    'Встречи не было: всё потраченное вернётся.',
  ],
  'hint.foeFiles': [
    'A spreadsheet of foes, or of items',
    'Электронная таблица врагов или предметов',
  ],
}
