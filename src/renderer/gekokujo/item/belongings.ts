import { computed } from 'vue'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { marksOf } from '@rules/gekokujo/item'
import { useHeroes } from '../sheet/store'
import { markedName } from './marks'

/** Every item of the party, with who has it. */
export function useBelongings() {
  const heroes = useHeroes()
  const { data: baggage } = useQuery('item.baggage', {})
  return computed(() =>
    [...heroes.active, { name: word('baggage'), items: baggage.value ?? [] }].flatMap(
      ({ name, items }) =>
        items.map((item) => ({ item, label: markedName(item.name, marksOf(item), name) })),
    ),
  )
}
