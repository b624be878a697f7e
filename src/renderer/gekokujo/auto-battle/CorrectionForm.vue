<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { AutoBattleView, Bid, LineView } from '@api/gekokujo/auto-battle'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DraftForm from '@renderer/ui/DraftForm.vue'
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
const oldFace = line.payment.kind === 'roll' ? line.payment.face : null
const oldWorth = 'worth' in line.bid ? (line.bid.worth ?? null) : null

const draft = reactive({ heroId: line.heroId, link: line.link, note: line.note })
const [newBid, face, worth] = [shallowRef<Bid>(), ref(oldFace), ref(oldWorth)]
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
  const edited = Object.entries(draft).filter(
    ([field, value]) => value !== line[field as keyof typeof draft],
  )
  const isRepaid = newBid.value !== undefined || face.value !== oldFace || worth.value !== oldWorth
  const priced =
    'id' in bid.value || bid.value.kind === 'other'
      ? { ...bid.value, worth: worth.value ?? undefined }
      : bid.value
  const changes = { ...Object.fromEntries(edited), ...(isRepaid && { bid: priced as Bid }) }
  const dice =
    isRepaid && bid.value.kind === 'roll' && face.value ? { roll: [face.value] } : undefined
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
      v-model="face"
      blank=""
      :label="t('face')"
      :min="1"
      :max="CHECK_DIE"
    />
    <NumberField
      v-else-if="'id' in bid || bid.kind === 'other'"
      v-model="worth"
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
