<script setup lang="ts">
import { computed, ref } from 'vue'
import { PARTY_ID } from '@api/play/group'
import type { LedgerLine } from '@api/play/money'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import CoinForm from './CoinForm.vue'
import { accountName } from './names'
import { t } from './texts'

const { accountId = PARTY_ID, lines = 12 } = defineProps<{
  /** The treasury or purse that it opens on. */
  accountId?: string
  /** How many it shows at first. */
  lines?: number
}>()
const campaign = useCampaign()
const [chosenId, limit] = [ref<string | undefined>(accountId), ref(lines)]
const { data: accounts } = useQuery('money.accounts', {})
const account = computed(() => accounts.value?.find(({ id }) => id === chosenId.value))
const { data: ledger } = useQuery(
  'money.ledger',
  () => accounts.value && { accountId: account.value?.id, limit: limit.value },
)

const options = computed(() => [
  ...(accounts.value ?? []).map((each) => ({
    value: each.id,
    label: t('held', { name: accountName(each), n: each.coins }),
  })),
  { value: undefined, label: t('everyone') },
])

function whyOf({ cause, note, from, to }: LedgerLine): string {
  const ends = [from, to].filter((end) => end !== null)
  const who = ends.length > 1 || !account.value ? ends.map(accountName).join(' → ') : ''
  return [cause === 'gm' && note ? '' : t(`cause.${cause}`), note, who].filter(Boolean).join(' · ')
}
</script>

<template>
  <section class="stack" :aria-label="t('ledger')">
    <SegmentedChoice v-model="chosenId" small :label="t('whose')" :options />
    <CoinForm v-if="account && accounts" :key="account.id" :account :accounts />
    <table v-if="ledger?.lines.length" class="fine">
      <thead>
        <tr>
          <th>{{ t('when') }}</th>
          <th>{{ t('why') }}</th>
          <th class="end">{{ t('change') }}</th>
          <th class="end">{{ t('balance') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="line in ledger.lines" :key="line.id">
          <td class="quiet nowrap" :title="campaign.dates.moment(line.at)">
            {{ campaign.dates.day(line.at) }}
          </td>
          <td>{{ whyOf(line) }}</td>
          <td class="end nowrap" :class="{ good: line.by > 0, quiet: line.by === 0 }">
            {{ line.by === 0 ? translator.number(line.amount) : translator.signed(line.by) }}
          </td>
          <td class="end nowrap">{{ translator.number(line.balance) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="ledger" class="quiet">{{ t('empty') }}</p>
    <button
      v-if="ledger && ledger.count > limit"
      class="button plain small start"
      @click="limit *= 4"
    >
      {{ t('more', { n: ledger.count - limit }) }}
    </button>
  </section>
</template>
