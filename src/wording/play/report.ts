import type { reportApi } from '@api/play/report'
import type { Steps } from '@wording/base/steps'

export const reportSteps: Steps<typeof reportApi> = {
  'report.dismiss': ['Reports read', 'Прочтение донесений'],
  'report.tell': ['Reports told', 'Рассказ о донесениях'],
  'report.collect': ['Takings', 'Выручка'],
}
