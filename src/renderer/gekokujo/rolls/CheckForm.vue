<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { Approach, CheckResult } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import { vInView } from '@renderer/ui/in-view'
import { optionsOf, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DERIVED, type Derived } from '@rules/gekokujo/stats'
import ApproachFields from './ApproachFields.vue'
import { blankApproach, USUAL_DIFFICULTY } from './blank'
import CheckChances from './CheckChances.vue'
import CheckOutcome from './CheckOutcome.vue'
import DifficultyField from './DifficultyField.vue'
import { t } from './texts'

const { hero, skillIds, stat } = defineProps<{
  hero: HeroView
  skillIds: string[]
  stat?: Derived
}>()
const approach = ref<Approach>({ ...blankApproach(skillIds), stat })
const difficulty = ref(USUAL_DIFFICULTY)
const note = reactive({ label: '', secret: false })
const result = shallowRef<CheckResult>()

const check = computed(() => ({
  heroId: hero.id,
  approach: approach.value,
  difficulty: difficulty.value,
}))
const { data: odds } = useQuery('check.odds', check)

async function roll(options?: CallOptions): Promise<void> {
  result.value = undefined
  result.value = (await act('check.roll', { ...check.value, ...note }, options))?.value
}
</script>

<template>
  <DraftForm class="stack" @submit="roll()">
    <ApproachFields v-model="approach" :hero>
      <SelectField
        :label="t('stat')"
        :options="orNone(optionsOf(DERIVED, (name) => word(`source.${name}`)))"
        :model-value="approach.stat ?? null"
        @update:model-value="approach.stat = $event ?? undefined"
      />
      <DifficultyField v-model="difficulty" />
      <TextField v-model="note.label" :label="t('label')" />
    </ApproachFields>
    <CheckChances v-if="odds" :odds :takes-half="approach.takeHalf" />
    <div class="row">
      <button v-if="approach.takeHalf" class="button primary">{{ t('settle') }}</button>
      <RollButton v-else primary @roll="roll">{{ t('roll') }}</RollButton>
      <CheckField v-model="note.secret" :label="common('gmOnly')" />
    </div>
    <CheckOutcome v-if="result" v-in-view :result />
  </DraftForm>
</template>
