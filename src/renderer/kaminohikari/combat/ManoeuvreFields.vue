<script setup lang="ts">
import { computed } from 'vue'
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { partsOf } from '@rules/kaminohikari/character'
import type { Manoeuvres } from '@rules/kaminohikari/combat'
import AimField from './AimField.vue'
import type { Fighter } from './fighter'
import { t } from './texts'

const { target } = defineProps<{ target: Fighter }>()
const manoeuvres = defineModel<Manoeuvres>({ required: true })
const bleeds = defineModel<boolean>('bleeds', { required: true })
const disarmsId = defineModel<string | null>('disarmsId', { required: true })
const breaks = defineModel<boolean>('breaks', { required: true })

const change = (changes: Partial<Manoeuvres>) =>
  (manoeuvres.value = { ...manoeuvres.value, ...changes })
const held = computed(() =>
  partsOf(target.build, 'weapon').filter(({ inHand, broken }) => inHand && !broken),
)
const inUse = computed(() => held.value.find(({ id }) => id === target.weaponId) ?? held.value[0])
</script>

<template>
  <div class="fields">
    <AimField :model-value="manoeuvres.aim" @update:model-value="change({ aim: $event })" />
    <NumberField
      :label="t('extraDamage')"
      :max="MAX_SCORE"
      :model-value="manoeuvres.extraDamage"
      @update:model-value="change({ extraDamage: $event })"
    />
  </div>
  <div class="row tight wrap">
    <button
      v-for="each in ['feint', 'disarm', 'knockdown', 'grapple'] as const"
      :key="each"
      type="button"
      class="button small"
      :aria-pressed="manoeuvres[each]"
      @click="change({ [each]: !manoeuvres[each] })"
    >
      {{ t(each, { n: target.build.legs }) }}
    </button>
    <button type="button" class="button small" :aria-pressed="bleeds" @click="bleeds = !bleeds">
      {{ t('bleeds') }}
    </button>
  </div>
  <template v-if="manoeuvres.disarm">
    <div v-if="inUse" class="fields">
      <SelectField
        :label="t('disarms')"
        :options="optionsByName(held)"
        :model-value="disarmsId ?? inUse.id"
        @update:model-value="disarmsId = $event"
      />
      <CheckField v-model="breaks" :label="t('breaks')" />
    </div>
    <p v-else class="quiet fine">{{ t('nothingHeld', { name: target.name }) }}</p>
  </template>
</template>
