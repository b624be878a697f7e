<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import type { MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { LAYOUTS } from '@rules/hex/grid'
import { useMapView } from '../store'
import NumberingFields from './NumberingFields.vue'
import PictureFit from './PictureFit.vue'
import PictureNudge from './PictureNudge.vue'
import ResizeForm from './ResizeForm.vue'
import { t } from './texts'

const { map } = defineProps<{ map: MapView }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
const edit = (changes: Changes<'map.edit'>) => act('map.edit', { id: map.id, changes })
</script>

<template>
  <TextField
    class="title"
    bare
    required
    :label="t('mapName')"
    :model-value="map.name"
    @update:model-value="edit({ name: $event })"
  />
  <SelectField
    :label="t('layout')"
    :options="optionsOf(LAYOUTS, (layout) => t(`layout.${layout}`))"
    :model-value="map.layout"
    @update:model-value="act('map.setLayout', { id: map.id, layout: $event })"
  />
  <h3>{{ t('picture') }}</h3>
  <PictureFit v-if="mapView.tool === 'fit' && map.backdrop" :map />
  <PictureNudge v-else :map />
  <h3>{{ t('numbering') }}</h3>
  <NumberingFields :map />

  <h3>{{ t('scale') }}</h3>
  <div class="row top">
    <NumberField
      class="grow"
      :label="t('hexHours')"
      :blank="String(campaign.rules.hexHours)"
      :min="0.25"
      :step="0.25"
      :max="240"
      :disabled="map.manual"
      :model-value="map.hexHours"
      @update:model-value="edit({ hexHours: $event })"
    />
    <NumberField
      class="grow"
      :label="t('hexLength')"
      blank="—"
      :min="0.01"
      :step="0.01"
      :max="1_000_000"
      :model-value="map.hexLength"
      @update:model-value="edit({ hexLength: $event })"
    />
    <TextField
      class="narrow"
      :label="t('unit')"
      :model-value="map.unit"
      @update:model-value="edit({ unit: $event })"
    />
  </div>
  <CheckField
    :label="t('manual')"
    :model-value="map.manual"
    @update:model-value="edit({ manual: $event })"
  />
  <h3>{{ t('size', { cols: map.cols, rows: map.rows }) }}</h3>
  <ResizeForm :map />
</template>
