<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { AutoBattleView, Bid, LineView } from '@api/gekokujo/auto-battle'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { useFormDraft } from '@renderer/ui/form-draft'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, type Option } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { CHECK_DIE } from '@rules/gekokujo/check'
import { describeBid } from '@wording/gekokujo/describe'
import { isPostLink } from './links'
import { t } from './texts'

const { line, battle } = defineProps<{ line: LineView; battle: AutoBattleView }>()
const emit = defineEmits<{ done: [] }>()

const PLAIN_BIDS: Bid[] = [
  { kind: 'roll' },
  { kind: 'hp', helpers: [] },
  { kind: 'mythic' },
  { kind: 'pass' },
]

const { draft, changes: edited } = useFormDraft(() => ({
  heroId: line.heroId,
  link: line.link,
  note: line.note,
  face: line.payment.kind === 'roll' ? line.payment.face : null,
  worth: 'worth' in line.bid ? (line.bid.worth ?? null) : null,
}))
const newBid = shallowRef<Bid>()
const bid = computed(() => newBid.value ?? line.bid)
watch(
  () => draft.heroId,
  () => (newBid.value = undefined),
)

const bids = computed((): Option<Bid | undefined>[] => [
  { value: undefined, label: `${t('asItIs')}: ${describeBid(translator, line.bid, line.name)}` },
  ...PLAIN_BIDS.map((value) => ({ value, label: describeBid(translator, value, '') })),
  ...(battle.fighters.find(({ id }) => id === draft.heroId)?.means ?? []).map((means) => ({
    value: means.bid,
    label: means.name,
  })),
])

async function correct(): Promise<void> {
  const { face, worth, ...rest } = edited()
  const isRepaid = [newBid.value, face, worth].some((each) => each !== undefined)
  const priced =
    'id' in bid.value || bid.value.kind === 'other'
      ? { ...bid.value, worth: draft.worth ?? undefined }
      : bid.value
  const changes = { ...rest, ...(isRepaid && { bid: priced as Bid }) }
  const dice =
    isRepaid && bid.value.kind === 'roll' && draft.face ? { roll: [draft.face] } : undefined
  if (await act('autoBattle.correct', { id: line.id, changes }, { dice })) emit('done')
}
</script>

<template>
  <DraftForm class="stack" @submit="correct">
    <SelectField
      v-model="draft.heroId"
      :label="common('hero')"
      :options="optionsByName(battle.fighters)"
    />
    <SelectField v-model="newBid" :label="t('payment')" :options="bids" />
    <NumberField
      v-if="bid.kind === 'roll'"
      v-model="draft.face"
      blank=""
      :label="t('face')"
      :min="1"
      :max="CHECK_DIE"
    />
    <NumberField
      v-else-if="'id' in bid || bid.kind === 'other'"
      v-model="draft.worth"
      :blank="'id' in bid ? t('byLevel') : undefined"
      :label="t('worth')"
      :step="0.5"
      :max="LIMITS.level"
    />
    <TextField v-model="draft.link" :label="t('link')" />
    <p v-if="!isPostLink(draft.link)" class="bad fine">{{ t('badLink') }}</p>
    <TextField v-model="draft.note" :label="t('note')" />
    <button class="button primary" :disabled="!isPostLink(draft.link)">
      {{ common('apply') }}
    </button>
  </DraftForm>
</template>
