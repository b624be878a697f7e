import type { Forecast } from '@api/play/travel'
import { t } from '../texts'
import { useHeroes } from './store'

/** Names those who will tire on the way and carry too much. */
const overloadWarnings = ({ legs }: Forecast): string[] =>
  useHeroes()
    .active.filter(({ id }) => legs.some(({ tires }) => tires.some(({ who }) => who.id === id)))
    .map(({ name, sheet }) => ({ name, n: sheet.mass.value - sheet.stats.capacity.value }))
    .filter(({ n }) => n > 0)
    .map((hero) => t('overloaded', hero))

const fallenWarnings = (groupId: string): string[] =>
  useHeroes()
    .inGroup({ id: groupId })
    .filter(({ sheet }) => sheet.hp.value === 0)
    .map(({ name }) => t('carried', { name }))

export const marchWarnings = (forecast: Forecast, groupId: string): string[] => [
  ...fallenWarnings(groupId),
  ...overloadWarnings(forecast),
]
