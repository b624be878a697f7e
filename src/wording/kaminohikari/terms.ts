import type { GameTerms } from '@wording/base/game-terms'

export const TERMS: GameTerms = {
  rating: ['danger {n}', 'опасность {n}'],
  ratingName: ['Danger', 'Опасность'],
  ratingColumn: ['Danger', 'Опасность'],
  'fatigue.fresh': ['fresh', 'бодрость'],
  'fatigue.fatigued': ['tired', 'усталость'],
  'fatigue.exhausted': ['falling asleep', 'клонит в сон'],
  'rest.normal': ['Sleep', 'Сон'],
  'rest.long': ['Long rest', 'Долгий отдых'],
  ratingUpTo: ['danger up to {n}', 'опасность до {n}'],
  ratingAtLeast: ['Danger at least', 'Опасность не ниже'],
  ratingAtMost: ['Danger at most', 'Опасность не выше'],
  highestRating: ['Highest danger', 'Наибольшая опасность'],
  ringRating: ['Danger up to', 'Опасность до'],
  changeRating: ['Change the danger', 'Изменить опасность'],
  squadStrength: ['Strength', 'Сила'],
  strengthAgainstRating: [
    'Strength {strength} against danger {rating}',
    'Сила {strength} против опасности {rating}',
  ],
  tableDie: ['Die', 'Куб'],
  'hint.noZones': [
    'A zone sets the highest danger of its fights, and their table. Name the first one.',
    'Зона задаёт наибольшую опасность боёв и таблицу встреч. Назовите первую.',
  ],
  'hint.hexInNoZone': [
    'This hex is in no danger zone. Name the fight yourself, or paint a zone and reroll.',
    'Гекс вне зон опасности. Назовите бой сами либо нарисуйте зону и перебросьте.',
  ],
  'hint.routeInNoZone': [
    '{hexes} in no danger zone: a fight there will have no name.',
    'Вне зон опасности: {hexes}. Бой там будет безымянным.',
  ],
  'hint.exhausted': [
    '{names}: a day or more without sleep. Rest first?',
    '{names}: сутки или больше без сна. Сначала отдохнуть?',
  ],
  'hint.cancelledEncounter': ['It never happened.', 'Встречи не было.'],
  'hint.foeFiles': ['A spreadsheet of foes', 'Электронная таблица врагов'],
}
