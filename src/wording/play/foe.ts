import type { foeApi } from '@api/play/foe'
import type { Steps } from '@wording/base/steps'

export const foeSteps: Steps<typeof foeApi> = {
  'foe.create': ['New foe', 'Новый враг'],
  'foe.edit': ['Foe change', 'Правка врага'],
  'foe.remove': ['Foe deletion', 'Удаление врага'],
}
