<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Input } from '@api/base/endpoints'
import { MAX_PICTURE_MEGABYTES } from '@api/base/picture'
import { useCampaign } from '@renderer/base/campaign/store'
import { MAP_PICTURE_SIDE, usePictureChoice } from '@renderer/base/picture/choosing'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, orNone } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { LAYOUTS, MAX_GRID_SIDE, type Layout } from '@rules/hex/grid'
import { terrainName } from '@wording/base/names'
import { useMapView } from '../store'
import { t } from './texts'

const STARTS = ['terrain', 'seed', 'picture'] as const

const [campaign, mapView] = [useCampaign(), useMapView()]
const draft = reactive({ name: '', cols: 30, rows: 20, layout: 'odd-q' as Layout, fogged: false })
const kind = ref<(typeof STARTS)[number]>('terrain')
const [terrainId, seed] = [ref(campaign.terrains[0]?.id ?? null), ref('')]

const covers = computed(() =>
  campaign.terrains.map((terrain) => ({
    value: terrain.id,
    label: terrainName(translator, terrain),
  })),
)

async function create(start: Input<'map.create'>['start']): Promise<void> {
  const done = await act('map.create', { ...draft, start })
  if (!done) return
  mapView.mapId = done.value.id
  mapView.tool = start?.kind === 'picture' ? 'fit' : 'terrain'
}

const choosePicture = usePictureChoice(MAP_PICTURE_SIDE, (picture) =>
  create({ kind: 'picture', picture }),
)

function submit(): unknown {
  if (kind.value === 'picture') return choosePicture()
  if (kind.value === 'seed') return create({ kind: 'seed', seed: seed.value || draft.name })
  return create(terrainId.value ? { kind: 'terrain', id: terrainId.value } : { kind: 'blank' })
}
</script>

<template>
  <DraftForm class="stack" @submit="submit">
    <TextField v-model="draft.name" required :label="t('mapName')" />
    <SegmentedChoice
      v-model="kind"
      small
      :label="t('start')"
      :options="optionsOf(STARTS, (each) => t(`start.${each}`))"
    />
    <p v-if="kind === 'picture'" class="quiet">
      {{ t('pictureHint', { limit: MAX_PICTURE_MEGABYTES }) }}
    </p>
    <div v-else class="row top">
      <NumberField
        v-for="side in ['cols', 'rows'] as const"
        :key="side"
        v-model="draft[side]"
        class="narrow"
        :label="t(side)"
        :min="1"
        :max="MAX_GRID_SIDE"
      />
      <TextField
        v-if="kind === 'seed'"
        v-model="seed"
        class="grow"
        :label="t('seed')"
        :placeholder="draft.name"
      />
      <SelectField
        v-else
        v-model="terrainId"
        class="grow"
        :label="t('cover')"
        :options="orNone(covers)"
      />
    </div>
    <SelectField
      v-if="kind !== 'picture'"
      v-model="draft.layout"
      :label="t('layout')"
      :options="optionsOf(LAYOUTS, (layout) => t(`layout.${layout}`))"
    />
    <CheckField v-model="draft.fogged" :label="t('fogged')" />
    <button class="button primary">
      {{ t(kind === 'picture' ? 'choosePicture' : 'createMap') }}
    </button>
  </DraftForm>
</template>
