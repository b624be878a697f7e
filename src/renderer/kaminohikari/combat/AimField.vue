<script setup lang="ts">
import { computed } from 'vue'
import { word } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { AIM_RAISES, AIMS, type Aim } from '@rules/kaminohikari/location'
import { t } from './texts'

const aim = defineModel<Aim>({ required: true })
const options = computed(() =>
  optionsOf(
    AIMS,
    (each) => word(`body.${each}`) + (AIM_RAISES[each] ? `, ${AIM_RAISES[each]}` : ''),
  ),
)
</script>

<template>
  <SelectField v-model="aim" :label="t('aim')" :options />
</template>
