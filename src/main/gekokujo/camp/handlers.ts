import type { outlookApi } from '@api/gekokujo/camp'
import type { Handlers } from '@main/engine/context'
import { outlookOf } from './outlook'

export const outlookHandlers: Handlers<typeof outlookApi> = { 'camp.outlook': outlookOf }
