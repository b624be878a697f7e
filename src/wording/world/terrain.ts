import type { terrainApi } from '@api/world/terrain'
import type { Steps } from '@wording/base/steps'

export const terrainSteps: Steps<typeof terrainApi> = {
  'terrain.create': ['New terrain', 'Новая местность'],
  'terrain.edit': ['Terrain change', 'Правка местности'],
  'terrain.remove': ['Terrain deletion', 'Удаление местности'],
}
