import type { HISTORY_ERRORS } from '@api/history-errors'

export const RUSSIAN_HISTORY_ERRORS: Record<keyof typeof HISTORY_ERRORS, string> = {
  nothingToUndo: 'Отменять нечего.',
  nothingToRedo: 'Повторять нечего.',
  headMoved: 'Кампанию тем временем изменили в другом месте. Посмотрите ещё раз и повторите.',
  stepOutOfReach: 'Этот шаг лежит вне той части истории, которую можно менять.',
  conflicts: 'Правка расходится с более поздними шагами. Просмотрите и примите каждое расхождение.',
  onlyAdditions: 'В настоящем можно выполнить только пропущенное действие.',
  inThePast: 'Пока открыто прошлое, этого сделать нельзя. Сначала вернитесь в настоящее.',
}
