import type { Screen } from '@api/shell'

export const linkTo = (name: Screen, id = '') => ({ name, params: { id } })
