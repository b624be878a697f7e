import type { Deed } from '@api/play/faction'
import { useCampaign } from '@renderer/base/campaign/store'
import { word } from '@renderer/i18n'
import { useAtlas } from './records'
import { t } from './texts'

/** Gives what a deed does, in words. */
export function useDeedWords(): (deed: Deed) => string {
  const [campaign, { nameOf }] = [useCampaign(), useAtlas()]
  return (deed) => {
    if (deed.kind === 'seize') return t('does.seize', { place: nameOf(deed.placeId) })
    if (deed.kind === 'rumour') return t('does.rumour', { words: nameOf(deed.rumourId) })
    if (deed.kind !== 'grow')
      return t(`does.${deed.kind}`, { force: nameOf(deed.groupId), place: nameOf(deed.placeId) })
    const zone = campaign.zones.find(({ id }) => id === deed.zoneId)?.name ?? ''
    return t('does.grow', { zone, hexes: word('hexes', { n: deed.hexes }) })
  }
}
