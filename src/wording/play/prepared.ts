import type { preparedApi } from '@api/play/prepared'
import type { Steps } from '@wording/base/steps'

export const preparedSteps: Steps<typeof preparedApi> = {
  'prepared.create': ['New prepared encounter', 'Новая заготовка'],
  'prepared.edit': ['Prepared encounter change', 'Правка заготовки'],
  'prepared.remove': ['Prepared encounter deletion', 'Удаление заготовки'],
}
