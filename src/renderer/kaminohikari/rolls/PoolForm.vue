<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { Contest, Trial } from '@api/kaminohikari/rolls'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator, word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName, optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { PLAINLY, type Attempt } from '@rules/kaminohikari/attempt'
import { partsOf } from '@rules/kaminohikari/character'
import { NATURES, type Nature } from '@rules/kaminohikari/elements'
import { RANGES } from '@rules/kaminohikari/sight'
import { describeContest, describeTrial } from '@wording/kaminohikari/describe'
import { basisOptions, skillOptions } from '../sheet/parts'
import { useCharacters } from '../sheet/store'
import MannerFields from './MannerFields.vue'
import PoolChances from './PoolChances.vue'
import { t } from './texts'
import ThrownDice from './ThrownDice.vue'

const props = defineProps<{
  character: CharacterView
  skillId?: string
  /** Who may oppose; by default the other heroes and the bestiary. */
  rivals?: { id: string; name: string }[]
  canFocus?: boolean
}>()
const characters = useCharacters()
const { data: foes } = useQuery('foe.list', {})
const rivals = computed(() => {
  const sheets = (foes.value ?? []).map(({ sheetId, name }) => ({ id: sheetId ?? '', name }))
  return (props.rivals ?? [...characters.active, ...sheets]).filter(
    ({ id }) => id !== props.character.id,
  )
})

const style = partsOf(props.character.build, 'style').find(({ id }) => id === props.skillId)
const blank = (): Attempt => ({ ...PLAINLY, basis: 'agility', range: null })
const attempt = reactive<Attempt>({
  ...blank(),
  skillId: props.skillId ?? null,
  ...(style && { styleId: style.id, nature: style.nature, basis: 'fire' }),
})
const terms = reactive({
  need: 2,
  raises: 0,
  retries: 0,
  against: 'none' as Nature,
  focused: false,
})
const [note, theirs] = [reactive({ label: '', secret: false }), reactive(blank())]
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

async function roll(options: CallOptions): Promise<void> {
  result.value = (await act('pool.roll', { ...input.value, ...note }, options))?.value
  if (result.value) terms.focused = false
}
</script>

<template>
  <DraftForm class="stack">
    <div class="fields">
      <SelectField v-model="attempt.basis" :label="t('basis')" :options="basisOptions()" />
      <SelectField
        v-model="attempt.skillId"
        :label="word('source.skill')"
        :options="skillOptions(character.build)"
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
    <div v-if="rival" class="card stack" role="group" :aria-label="rival.name">
      <MannerFields :build="rival.build" :manner="theirs" @change="Object.assign(theirs, $event)">
        <SelectField v-model="theirs.basis" :label="t('basis')" :options="basisOptions()" />
        <SelectField
          v-model="theirs.skillId"
          :label="word('source.skill')"
          :options="skillOptions(rival.build)"
        />
      </MannerFields>
      <CheckField v-model="rerollsTies" :label="t('rerollsTies')" />
    </div>
    <details :open="Boolean(style)">
      <summary class="quiet">{{ t('more') }}</summary>
      <div class="stack">
        <MannerFields
          :build="character.build"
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
      <CheckField v-model="note.secret" :label="t('secret')" />
    </div>
    <div v-if="result" class="card stack tight" role="status">
      <ThrownDice
        v-for="(thrown, index) in 'thrown' in result ? [result.thrown] : result.throws.flat()"
        :key="index"
        :thrown
      />
      <p>
        {{
          'thrown' in result
            ? describeTrial(translator, result)
            : describeContest(translator, result)
        }}
      </p>
      <RollButton
        v-if="'success' in result && !result.success"
        @roll="(terms.retries++, roll($event))"
        >{{ t('retry') }}</RollButton
      >
    </div>
  </DraftForm>
</template>
