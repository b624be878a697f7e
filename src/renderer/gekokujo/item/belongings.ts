import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'

/** Every item of the party, with who has it. */
export function useBelongings() {
  const campaign = useCampaign()
  const { data: baggage } = useQuery('item.baggage', {})
  return computed(() =>
    [...campaign.heroes, { name: word('baggage'), items: baggage.value ?? [] }].flatMap(
      ({ name, items }) => items.map((item) => ({ item, label: `${item.name} (${name})` })),
    ),
  )
}
