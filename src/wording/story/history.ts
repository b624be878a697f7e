import type { HistoryError } from '@api/story/history'
import type { Phrasebook } from '@wording/base/phrase'

export const historySteps: Phrasebook<'history.retcon'> = {
  'history.retcon': ['Retcon', 'Правка прошлого'],
}

export const historyErrors: Phrasebook<HistoryError> = {
  nothingToUndo: ['There is nothing to undo.', 'Отменять нечего.'],
  nothingToRedo: ['There is nothing to redo.', 'Повторять нечего.'],
  headMoved: [
    'The campaign was changed elsewhere in the meantime. Look again and repeat.',
    'Кампанию тем временем изменили в другом месте. Посмотрите ещё раз и повторите.',
  ],
  stepOutOfReach: [
    'That step is not in the part of the history that can be changed.',
    'Этот шаг лежит вне той части истории, которую можно менять.',
  ],
  conflicts: [
    'The change conflicts with later steps. Preview it and accept each conflict.',
    'Правка расходится с более поздними шагами. Просмотрите и примите каждое расхождение.',
  ],
  onlyAdditions: [
    'Only a missed action can be done in the present instead.',
    'В настоящем можно выполнить только пропущенное действие.',
  ],
  inThePast: [
    'That cannot be done while you look at the past. Come back to the present first.',
    'Пока открыто прошлое, этого сделать нельзя. Сначала вернитесь в настоящее.',
  ],
}
