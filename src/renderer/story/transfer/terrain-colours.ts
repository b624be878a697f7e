import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useImport } from './importing'

/** The colour that each of the source's terrains will have, in the parcel's order. */
export function useTerrainColours() {
  const [work, campaign] = [useImport(), useCampaign()]
  return computed(() =>
    (work.preview?.parcel.terrains ?? []).map(({ becomes, colour }) =>
      becomes === 'new' ? colour : campaign.terrains.find(({ id }) => id === becomes)?.colour,
    ),
  )
}
