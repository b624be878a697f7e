<script setup lang="ts">
import { computed, nextTick, reactive, ref, shallowRef, watch } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { Contest, Trial } from '@api/kaminohikari/rolls'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Attempt } from '@rules/kaminohikari/attempt'
import { NATURES, type Nature } from '@rules/kaminohikari/elements'
import { RANGES } from '@rules/kaminohikari/sight'
import { skillOptions } from '../sheet/parts'
import { useCharacters } from '../sheet/store'
import MannerFields from './MannerFields.vue'
import PoolChances from './PoolChances.vue'
import PoolOutcome from './PoolOutcome.vue'
import { t } from './texts'
import { statOptions, useUsualAttempts } from './usual'

const props = defineProps<{
  character: CharacterView
  skillId?: string
  /** Who may oppose; by default the other heroes and the bestiary. */
  rivals?: { id: string; name: string }[]
  /** Who may join in a combination; by default a hero's companions. */
  allies?: CharacterView[]
  canFocus?: boolean
}>()
const characters = useCharacters()
const { data: foes } = useQuery('foe.list', {})
const allies = computed(() => {
  const others = characters.active.filter(({ id }) => id !== props.character.id)
  return props.allies ?? (others.length < characters.active.length ? others : [])
})
const rivals = computed(() => {
  const sheets = (foes.value ?? []).map(({ sheetId, name }) => ({ id: sheetId ?? '', name }))
  return (props.rivals ?? [...characters.active, ...sheets]).filter(
    ({ id }) => id !== props.character.id,
  )
})

const usual = useUsualAttempts()
const attempt = reactive(usual.attemptOf(props.character, props.skillId ?? null))
const isOfStyle = attempt.nature !== 'none'
const terms = reactive({
  need: 2,
  raises: 0,
  retries: 0,
  against: 'none' as Nature,
  focused: false,
})
const note = reactive({ label: '', stake: '' })
const theirs = reactive(usual.attemptOf(props.character, null))
const ticked = ref<boolean>()
const [rivalId, rerollsTies] = [ref<string | null>(null), ref(false)]
const { data: rival } = useQuery('character.get', () =>
  rivalId.value ? { id: rivalId.value } : undefined,
)

const input = computed(() => ({
  id: props.character.id,
  attempt,
  ...terms,
  opponent: rivalId.value
    ? { id: rivalId.value, attempt: theirs, rerollsTies: rerollsTies.value }
    : undefined,
}))
const { data: odds, error } = useQuery('pool.odds', input)
const result = shallowRef<Trial | Contest>()

const secret = computed(() => {
  const secrecy = odds.value?.secrecy ?? 'open'
  return secrecy === 'always' || (ticked.value ?? secrecy === 'usually')
})

/** Earlier tries belong to one task, and another skill or need makes it another. */
watch([() => attempt.skillId, () => attempt.basis, () => terms.need, rivalId], () => {
  terms.retries = 0
  result.value = undefined
})
watch(rival, (now, before) => {
  if (now && now.id !== before?.id) Object.assign(theirs, usual.attemptOf(now, null))
})

/** Keeps the GM's own dice and penalty. */
function takeSkill(chosen: Attempt, character: CharacterView, skillId: string | null): void {
  const { basis, styleId, nature, combined } = usual.attemptOf(character, skillId)
  Object.assign(chosen, { skillId, styleId, nature, combined }, skillId && { basis })
}

async function roll(options: CallOptions, harder = 0): Promise<void> {
  const retries = terms.retries + harder
  const order = { ...input.value, ...note, retries, secret: secret.value, openly: !secret.value }
  const done = await act('pool.roll', order, options)
  if (!done) return
  usual.remember(attempt)
  const hasFailed = 'success' in done.value && !done.value.success
  Object.assign(terms, { focused: false, retries: hasFailed ? retries : 0 })
  // A new result is a new card, which scrolls into sight.
  result.value = undefined
  await nextTick()
  result.value = done.value
}
</script>

<template>
  <DraftForm class="stack">
    <div class="fields">
      <SelectField v-model="attempt.basis" :label="t('basis')" :options="statOptions()" />
      <SelectField
        :model-value="attempt.skillId"
        :label="word('source.skill')"
        :options="skillOptions(character.build)"
        @update:model-value="takeSkill(attempt, character, $event)"
      />
      <SelectField
        v-model="rivalId"
        :label="t('opponent')"
        :options="orNone(optionsByName(rivals))"
      />
      <NumberField
        v-if="!rivalId"
        v-model="terms.need"
        :label="t('need')"
        :min="1"
        :max="MAX_SCORE"
      />
      <NumberField v-model="terms.raises" :label="word('source.raises')" :max="MAX_SCORE" />
      <NumberField
        v-if="!rivalId"
        v-model="terms.retries"
        :label="word('source.retries')"
        :max="MAX_SCORE"
      />
    </div>
    <TextField v-if="terms.raises > 0" v-model="note.stake" :label="t('stake')" />
    <div v-if="rival" class="card stack" role="group" :aria-label="rival.name">
      <MannerFields :build="rival.build" :manner="theirs" @change="Object.assign(theirs, $event)">
        <SelectField v-model="theirs.basis" :label="t('basis')" :options="statOptions()" />
        <SelectField
          :model-value="theirs.skillId"
          :label="word('source.skill')"
          :options="skillOptions(rival.build)"
          @update:model-value="takeSkill(theirs, rival, $event)"
        />
      </MannerFields>
      <CheckField v-model="rerollsTies" :label="t('rerollsTies')" />
    </div>
    <details :open="isOfStyle">
      <summary class="quiet">{{ t('more') }}</summary>
      <div class="stack">
        <MannerFields
          :build="character.build"
          :allies
          :manner="attempt"
          @change="Object.assign(attempt, $event)"
        >
          <SelectField
            v-if="!rivalId"
            v-model="terms.against"
            :label="t('against')"
            :options="optionsOf(NATURES, (each) => word(`nature.${each}`))"
          />
          <SelectField
            v-model="attempt.range"
            :label="t('range')"
            :options="orNone(optionsOf(RANGES, (each) => t(`range.${each}`)))"
          />
          <TextField v-model="note.label" :label="t('label')" />
        </MannerFields>
      </div>
    </details>
    <CheckField v-if="canFocus" v-model="terms.focused" :label="t('focused')" />
    <PoolChances v-if="odds" :odds :names="[character.name, rival?.name]" />
    <FailureLine :failure="error" />
    <div class="row">
      <RollButton primary @roll="roll">{{ t('roll') }}</RollButton>
      <CheckField
        :label="t('secret')"
        :disabled="odds?.secrecy === 'always'"
        :model-value="secret"
        @update:model-value="ticked = $event"
      />
    </div>
    <PoolOutcome v-if="result" :result>
      <RollButton v-if="'success' in result && !result.success" @roll="roll($event, 1)">
        {{ t('retry') }}
      </RollButton>
    </PoolOutcome>
  </DraftForm>
</template>
