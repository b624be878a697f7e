import type { GameTerms } from '@wording/base/game-terms'

export const TERMS: GameTerms = {
  rating: ['BR {n}', 'БР {n}'],
  ratingName: ['Battle rating', 'Боевой рейтинг'],
  'fatigue.fresh': ['fresh', 'бодрость'],
  'fatigue.fatigued': ['fatigued', 'утомление'],
  'fatigue.exhausted': ['exhausted', 'бессилие'],
  'rest.normal': ['Normal rest', 'Обычный отдых'],
  'rest.long': ['Long rest', 'Долгий отдых'],
}
