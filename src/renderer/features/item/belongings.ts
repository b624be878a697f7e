import { computed } from 'vue'
import { useQuery } from '../../calls/queries'
import { word } from '../../i18n'
import { useCampaign } from '../campaign/store'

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
