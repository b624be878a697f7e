import type { sessionApi, SessionError } from '@api/story/session'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const sessionSteps: Steps<typeof sessionApi> = {
  'session.create': ['New session', 'Новая сессия'],
  'session.start': ['Start of a session', 'Начало сессии'],
  'session.end': ['End of a session', 'Конец сессии'],
  'session.edit': ['Session change', 'Правка сессии'],
  'session.remove': ['Session deletion', 'Удаление сессии'],
  'request.create': ['Request', 'Запрос игроку'],
  'request.edit': ['Request change', 'Правка запроса'],
  'request.remove': ['Answered request', 'Ответ на запрос'],
}

export const sessionErrors: Phrasebook<SessionError> = {
  sessionNotRunning: ['That session is not running.', 'Эта сессия сейчас не идёт.'],
}
