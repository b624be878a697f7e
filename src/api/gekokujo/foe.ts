import { z } from 'zod'
import { command } from '@api/base/contract'
import { id } from '@api/base/fields'

export const foeSheetApi = {
  'foe.setSheet': command('Gives a foe a full sheet, or takes it away', { id, full: z.boolean() }),
}
