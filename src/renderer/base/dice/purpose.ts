import type { RollPurpose } from '@api/base/dice'
import { word } from '@renderer/i18n'
import { t } from './texts'

export const purposeName = (purpose: RollPurpose): string =>
  purpose === 'rating' ? word('ratingName') : t(`purpose.${purpose}`)
