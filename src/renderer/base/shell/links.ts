import type { Screen } from '@api/app/shell'

export const linkTo = (name: Screen, id = '') => ({ name, params: { id } })
