import type { Named } from '@api/base/fields'
import { PARTY_ID } from '@api/play/group'
import { translator, word } from '@renderer/i18n'
import { groupName } from '@wording/base/names'

export const accountName = (owner: Named): string =>
  owner.id === PARTY_ID ? word('store.treasury') : groupName(translator, owner)
