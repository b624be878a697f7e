import type { GameTerms } from '@wording/base/game-terms'

export const TERMS: GameTerms = {
  rating: ['danger {n}', 'опасность {n}'],
  ratingName: ['Danger', 'Опасность'],
  'fatigue.fresh': ['fresh', 'бодрость'],
  'fatigue.fatigued': ['tired', 'усталость'],
  'fatigue.exhausted': ['falling asleep', 'клонит в сон'],
  'rest.normal': ['Sleep', 'Сон'],
  'rest.long': ['Long rest', 'Долгий отдых'],
}
