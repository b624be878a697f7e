import type { zoneApi } from '@api/world/zone'
import type { Steps } from '@wording/base/steps'

export const zoneSteps: Steps<typeof zoneApi> = {
  'zone.create': ['New zone', 'Новая зона'],
  'zone.rings': ['Rings of zones', 'Кольца зон'],
  'zone.edit': ['Zone change', 'Правка зоны'],
  'zone.remove': ['Zone deletion', 'Удаление зоны'],
}
