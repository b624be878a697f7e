import type { foeSheetApi } from '@api/gekokujo/foe'
import type { Steps } from '@wording/base/steps'

export const foeSteps: Steps<typeof foeSheetApi> = {
  'foe.setSheet': ['Foe’s sheet', 'Лист врага'],
}
