import type { NewAbility } from '@api/gekokujo/skill'

export const blankAbility = (): NewAbility => ({
  kind: 'spell',
  name: '',
  level: 1,
  description: '',
  uses: 1,
})
