import { computed } from 'vue'
import type { Force } from '@api/play/holding'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import type { Option } from '@renderer/ui/options'
import { groupName } from '@wording/base/names'
import { t } from './texts'

export function useHoldings() {
  const { data } = useQuery('holding.list', {})
  return computed(() => data.value ?? [])
}

export const describeForce = (force: Force): string =>
  force.kind === 'party'
    ? groupName(translator, force)
    : t('force', { name: groupName(translator, force), n: force.headcount, s: force.strength })

export const forceOptions = (forces: Force[]): Option<string>[] =>
  forces.map((force) => ({ value: force.id, label: describeForce(force) }))
