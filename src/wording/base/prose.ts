import type { ProseError } from '@api/base/prose'
import type { Phrasebook } from './phrase'

export const proseErrors: Phrasebook<ProseError> = {
  textUnsaved: [
    'Some of what you typed is not saved yet, so you are still here.',
    'Часть набранного текста ещё не сохранена, поэтому вы остались здесь.',
  ],
}
