import { computed, watchEffect } from 'vue'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'

export const STEPS = ['map', 'stock', 'hero', 'party', 'march', 'post'] as const
export type Step = (typeof STEPS)[number]

/** A step is offered once the one that it needs is done. */
const NEEDS: Partial<Record<Step, Step>> = {
  stock: 'map',
  party: 'map',
  march: 'party',
  post: 'party',
}

/** The way from an empty campaign to its first post. */
export function useFirstSteps() {
  const campaign = useCampaign()
  const isHidden = useRemembered('firstStepsHidden', false)
  /** Only whoever has seen the campaign unready is led on: a demo or an older one has no need. */
  const isLed = useRemembered('firstStepsLed', false)
  const isShown = computed(() => isLed.value && !isHidden.value)

  const { data: latest } = useQuery('timeline.latest', () => (isShown.value ? {} : undefined))
  const { data: road } = useQuery('chronicle.list', () =>
    isShown.value ? { groupId: campaign.party.id, topic: 'travel' as const } : undefined,
  )
  const done = computed<Record<Step, boolean>>(() => ({
    map: campaign.maps.length > 0,
    stock: campaign.places.length > 0,
    hero: campaign.roster.some(({ status }) => status === 'active'),
    party: campaign.groups.some(({ kind, hex }) => kind === 'party' && hex),
    march: road.value?.lines.some(({ entry }) => entry.kind === 'entered') ?? false,
    post: Boolean(latest.value?.post),
  }))

  watchEffect(() => {
    const { map, hero, party, post } = done.value
    if (!map || !hero || !party) isLed.value = true
    else if (post) isLed.value = false
  })

  const offered = computed(() =>
    STEPS.filter((step) => !done.value[step] && (!NEEDS[step] || done.value[NEEDS[step]])),
  )
  return {
    isShown,
    offered,
    /** A GM who has set the party down on an empty map means to fill it by hand. */
    next: computed(() => offered.value.find((step) => step !== 'stock' || !done.value.party)),
    taken: computed(() => STEPS.filter((step) => done.value[step]).length),
    hide: () => (isHidden.value = true),
  }
}
