<script setup lang="ts">
import type { MapView } from '@api/world/map'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { LABEL_STYLES, labelOf, type Numbering } from '@rules/hex/labels'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const edit = (numbering: Partial<Numbering>) =>
  act('map.edit', { id: map.id, changes: { numbering } })
const sampleOf = (style: Numbering['style']) =>
  labelOf({ ...map, numbering: { ...map.numbering, style } }, { col: 2, row: 4 })
</script>

<template>
  <div class="row top">
    <SelectField
      class="narrow"
      :label="t('style')"
      :options="optionsOf(LABEL_STYLES, sampleOf)"
      :model-value="map.numbering.style"
      @update:model-value="edit({ style: $event })"
    />
    <NumberField
      v-for="field in ['firstCol', 'firstRow'] as const"
      :key="field"
      class="grow"
      :label="t(field)"
      :min="-9999"
      :max="9999"
      :model-value="map.numbering[field]"
      @update:model-value="edit({ [field]: $event })"
    />
  </div>
  <div class="row wrap">
    <CheckField
      v-for="field in ['rowFirst', 'fromBottom'] as const"
      :key="field"
      :label="t(field)"
      :model-value="map.numbering[field]"
      @update:model-value="edit({ [field]: $event })"
    />
  </div>
</template>
