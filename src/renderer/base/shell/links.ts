import type { Screen } from '@api/base/screens'

export const linkTo = (name: Screen, id = '') => ({ name, params: { id } })
