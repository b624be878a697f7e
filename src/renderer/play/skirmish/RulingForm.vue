<script setup lang="ts">
import { reactive, ref, watch } from 'vue'
import type { SkirmishView } from '@api/play/skirmish'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { sum } from '@rules/arithmetic'
import { DEGREES, type Degree } from '@rules/degrees'
import { VERDICTS } from '@wording/play/skirmish'
import { t } from './texts'

const { id, skirmish } = defineProps<{ id: string; skirmish: SkirmishView }>()
const degree = ref<Degree>(skirmish.chance >= 0.5 ? 'success' : 'failure')
const dead = reactive({ losses: 0, forceLosses: 0 })
watch(
  degree,
  (chosen) => {
    const outcome = skirmish.outcomes.find((each) => each.degree === chosen)
    dead.losses = outcome?.losses ?? 0
    dead.forceLosses = outcome?.forceLosses ?? 0
  },
  { immediate: true },
)
</script>

<template>
  <DraftForm class="stack" @submit="act('skirmish.fight', { id, degree, ...dead })">
    <SelectField
      v-model="degree"
      :label="t('outcome')"
      :options="optionsOf(DEGREES, (each) => translator.say(VERDICTS[each]))"
    />
    <div class="row top">
      <NumberField
        v-model="dead.losses"
        class="grow"
        :label="t('losses')"
        :max="sum(skirmish.squads.map(({ headcount }) => headcount))"
      />
      <NumberField
        v-if="skirmish.force"
        v-model="dead.forceLosses"
        class="grow"
        :label="t('forceLosses')"
        :max="skirmish.force.headcount"
      />
    </div>
    <button class="button primary">{{ t('soBeIt') }}</button>
  </DraftForm>
</template>
