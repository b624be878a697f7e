<script setup lang="ts">
import { computed, reactive, ref, watch } from 'vue'
import type { CallOptions } from '@api/base/contract'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { orNone, toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { canBeAimed, type Art } from '@rules/kaminohikari/arts'
import type { Aim } from '@rules/kaminohikari/location'
import { undertakingOf } from '@rules/kaminohikari/undertaking'
import { aimOf } from '@rules/kaminohikari/working'
import { artTellers } from '@wording/kaminohikari/art'
import AimField from '../combat/AimField.vue'
import { t as combatText } from '../combat/texts'
import ArtChances from './ArtChances.vue'
import { t } from './texts'
import WorkingFields from './WorkingFields.vue'

const { character, art, pointsLeft, aimedIds } = defineProps<{
  character: CharacterView
  art: Art
  /** Those who are aimed at on the board. */
  aimedIds?: string[]
  pointsLeft?: number
  canFocus?: boolean
}>()
const emit = defineEmits<{ done: [told: string] }>()

const isOpen = ref(art.isGuessed)
const ofOneUse = () => ({
  raises: 0,
  aim: 'anywhere' as Aim,
  focused: false,
  partnerId: null as string | null,
})
const terms = reactive(ofOneUse())
const chosen = ref<string[]>()
watch([() => art.works.aim, () => art.works.roll], () => (chosen.value = undefined))

const isAtOthers = computed(() => aimOf(art.works) === 'other')
watch(
  () => aimedIds,
  (ids) => ids?.length && isAtOthers.value && (chosen.value = ids),
  { immediate: true },
)
const { data: around } = useQuery('art.targets', () => ({ id: character.id }))
const candidates = computed(() => around.value?.slice(art.works.roll === 'defence' ? 1 : 0) ?? [])
const isLong = computed(() => art.works.minutes > 0 && !undertakingOf(character, art.ref)?.ready)
const input = computed(() => {
  const targetIds = chosen.value?.filter((id) => candidates.value.some((each) => each.id === id))
  const raises = art.works.roll === 'none' ? 0 : terms.raises
  const { aim, focused, partnerId } = terms
  const combination = partnerId && { combined: true, partnerId }
  return { id: character.id, art: art.ref, targetIds, focused, raises, aim, ...combination }
})
const { data: odds, error } = useQuery('art.odds', input)
const targetIds = computed(() => input.value.targetIds ?? odds.value?.targetIds ?? [])
const partners = computed(() =>
  (odds.value?.partners ?? []).map(({ id, name }) => ({
    value: id,
    label: id === character.id ? combatText('alone') : name,
  })),
)
watch([() => art.works.nature, () => art.works.roll], () => (terms.partnerId = null))
const raisesLabel = computed(() =>
  art.kind === 'making'
    ? t('raisesMake')
    : art.works.die > 0
      ? t('raisesHurt')
      : word('source.raises'),
)

async function use(options: CallOptions = {}): Promise<void> {
  const entries = (await act('art.use', input.value, options))?.value
  if (!entries) return
  Object.assign(terms, ofOneUse())
  emit(
    'done',
    entries.flatMap((entry) => artTellers(translator).art({ kind: 'art', ...entry })).join(' '),
  )
}
</script>

<template>
  <p v-if="art.description" class="quiet fine">{{ art.description }}</p>
  <details :open="isOpen" @toggle="isOpen = ($event.target as HTMLDetailsElement).open">
    <summary class="quiet">{{ t('how') }}</summary>
    <div v-if="isOpen" class="stack">
      <p v-if="art.isGuessed" class="quiet fine">{{ t('guessed') }}</p>
      <WorkingFields :character :art />
    </div>
  </details>
  <DraftForm class="stack">
    <div
      v-if="!isLong && (isAtOthers || art.works.aim === 'party')"
      class="row tight wrap"
      role="group"
      :aria-label="t('targets')"
    >
      <span class="quiet fine">{{ t('targets') }}:</span>
      <button
        v-for="{ id, name } in candidates"
        :key="id"
        type="button"
        class="button small"
        :aria-pressed="targetIds.includes(id)"
        @click="chosen = toggled(targetIds, id)"
      >
        {{ name }}
      </button>
    </div>
    <template v-if="art.works.roll !== 'none' && !isLong">
      <NumberField v-model="terms.raises" class="inline" :label="raisesLabel" :max="MAX_SCORE" />
      <AimField v-if="canBeAimed(art) && targetIds.length > 0" v-model="terms.aim" class="inline" />
      <SelectField
        v-if="partners.length > 0 || terms.partnerId"
        v-model="terms.partnerId"
        class="inline"
        :label="t('combination')"
        :options="orNone(partners)"
      />
      <CheckField v-if="canFocus" v-model="terms.focused" :label="t('focused')" />
    </template>
    <ArtChances v-if="odds" :odds :art :doer="character.name" />
    <WarningLine v-if="odds?.harmless" class="fine">{{ t('harmless') }}</WarningLine>
    <WarningLine v-if="pointsLeft && (odds?.speed?.value ?? 0) > pointsLeft" class="fine">{{
      t('carries')
    }}</WarningLine>
    <FailureLine :failure="error ?? odds?.obstacle ?? undefined" />
    <div class="row">
      <button v-if="isLong" type="button" class="button primary" @click="use()">
        {{ t('begin') }}
      </button>
      <RollButton v-else primary @roll="use">{{
        t(art.works.minutes > 0 ? 'finish' : 'use')
      }}</RollButton>
    </div>
  </DraftForm>
</template>
