<script setup lang="ts">
import { computed, reactive } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { Account } from '@api/play/money'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { accountName } from './names'
import { t } from './texts'

type Way = 'add' | 'take' | 'hand' | 'share'

const { account, accounts } = defineProps<{ account: Account; accounts: Account[] }>()
const campaign = useCampaign()
const draft = reactive({ way: 'add' as Way, amount: null as number | null, reason: '', toId: '' })

const others = computed(() => accounts.filter(({ id }) => id !== account.id))
const payee = computed(() => others.value.find(({ id }) => id === draft.toId) ?? others.value[0])
const heads = computed(() => {
  const group = campaign.groups.find(({ id }) => id === account.id)
  return group ? campaign.membersOf(group).length : 0
})
const ways = computed(() =>
  (['add', 'take', 'hand', 'share'] as const).filter(
    (way) => (way !== 'hand' || payee.value) && (way !== 'share' || heads.value > 0),
  ),
)
const by = computed(
  () => (draft.amount ?? 0) * { add: 1, take: -1, hand: -1, share: -heads.value }[draft.way],
)
const after = computed(() => account.coins + by.value)

function send(amount: number) {
  const [{ way, reason }, { id }] = [draft, account]
  if (way === 'share') return act('money.share', { groupId: id, each: amount })
  if (way === 'hand')
    return act('money.hand', { fromId: id, toId: payee.value?.id ?? id, amount, reason })
  return act('money.adjust', { accountId: id, by: by.value, reason })
}

async function submit(): Promise<void> {
  if (draft.amount && (await send(draft.amount))) Object.assign(draft, { amount: null, reason: '' })
}
</script>

<template>
  <DraftForm class="stack tight" @submit="submit">
    <SegmentedChoice
      v-model="draft.way"
      small
      :label="t('what')"
      :options="optionsOf(ways, (way) => t(`do.${way}`))"
    />
    <div class="row bottom wrap">
      <NumberField
        v-model="draft.amount"
        class="sum"
        blank="0"
        :label="t(draft.way === 'share' ? 'each' : 'amount')"
        :max="LIMITS.amount"
      />
      <SelectField
        v-if="draft.way === 'hand'"
        :label="t('to')"
        :options="others.map((each) => ({ value: each.id, label: accountName(each) }))"
        :model-value="payee?.id ?? ''"
        @update:model-value="draft.toId = $event"
      />
      <TextField
        v-if="draft.way !== 'share'"
        v-model="draft.reason"
        class="grow"
        :label="common('reason')"
      />
      <button class="button primary" :disabled="!draft.amount || after < 0">
        {{ common('apply') }}
      </button>
    </div>
    <p v-if="draft.amount" class="fine end" :class="after < 0 ? 'bad' : 'quiet'">
      {{ t('leaves', { name: accountName(account), before: account.coins, after }) }}
    </p>
  </DraftForm>
</template>

<style scoped>
.sum {
  width: 120px;
}
</style>
