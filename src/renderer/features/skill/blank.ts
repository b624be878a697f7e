import type { NewAbility } from '@api/skill'

export const blankAbility = (): NewAbility => ({
  kind: 'spell',
  name: '',
  level: 1,
  description: '',
  uses: 1,
})
