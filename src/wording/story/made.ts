import type { madeApi, MadeError } from '@api/story/made'
import type { Phrasebook } from '@wording/base/phrase'
import type { Steps } from '@wording/base/steps'

export const madeSteps: Steps<typeof madeApi> = {
  'made.keep': ['Kept from a table', 'Взято из таблицы'],
}

export const madeErrors: Phrasebook<MadeError> = {
  wrongHome: ['“{name}” cannot be kept there.', '«{name}» нельзя туда поместить.'],
}
