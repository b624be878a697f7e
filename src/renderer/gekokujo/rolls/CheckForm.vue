<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { CheckResult } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ApproachFields from './ApproachFields.vue'
import { blankApproach, USUAL_DIFFICULTY } from './blank'
import CheckChances from './CheckChances.vue'
import CheckOutcome from './CheckOutcome.vue'
import DifficultyField from './DifficultyField.vue'
import { t } from './texts'

const { hero, skillIds } = defineProps<{ hero: HeroView; skillIds: string[] }>()
const [approach, difficulty, secret] = [
  ref(blankApproach(skillIds)),
  ref(USUAL_DIFFICULTY),
  ref(false),
]
const result = shallowRef<CheckResult>()

const check = computed(() => ({
  heroId: hero.id,
  approach: approach.value,
  difficulty: difficulty.value,
}))
const { data: odds } = useQuery('check.odds', check)

async function roll(options?: CallOptions): Promise<void> {
  result.value = (await act('check.roll', { ...check.value, secret: secret.value }, options))?.value
}
</script>

<template>
  <DraftForm class="stack" @submit="roll()">
    <ApproachFields v-model="approach" :hero
      ><DifficultyField v-model="difficulty"
    /></ApproachFields>
    <CheckChances v-if="odds" :odds :takes-half="approach.takeHalf" />
    <div class="row">
      <button v-if="approach.takeHalf" class="button primary">{{ t('settle') }}</button>
      <RollButton v-else primary @roll="roll">{{ t('roll') }}</RollButton>
      <CheckField v-model="secret" :label="common('gmOnly')" />
    </div>
    <CheckOutcome v-if="result" :result />
  </DraftForm>
</template>
