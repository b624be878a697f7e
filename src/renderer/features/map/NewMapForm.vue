<script setup lang="ts">
import { LAYOUTS, MAX_GRID_SIDE, type Layout } from '@rules/hex/grid'
import { terrainName } from '@wording/names'
import { computed, reactive } from 'vue'
import { act } from '../../calls/act'
import { voice } from '../../i18n'
import CheckField from '../../ui/CheckField.vue'
import DraftForm from '../../ui/DraftForm.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { useCampaign } from '../campaign/store'
import { useWarTable } from './store'
import { t } from './texts'

const [campaign, table] = [useCampaign(), useWarTable()]
const draft = reactive({
  name: '',
  cols: 30,
  rows: 20,
  layout: 'odd-q' as Layout,
  terrainId: campaign.terrains[0]?.id ?? null,
  fogged: false,
})

const covers = computed(() => [
  ...campaign.terrains.map((terrain) => ({
    value: terrain.id,
    label: terrainName(voice, terrain),
  })),
  { value: null, label: t('blank') },
])

async function create(): Promise<void> {
  const done = await act('map.create', draft)
  if (!done) return
  table.mapId = done.value.id
  table.tool = 'terrain'
}
</script>

<template>
  <DraftForm class="stack" @submit="create">
    <TextField v-model="draft.name" required :label="t('mapName')" />
    <div class="row top">
      <NumberField
        v-model="draft.cols"
        class="narrow"
        :label="t('cols')"
        :min="1"
        :max="MAX_GRID_SIDE"
      />
      <NumberField
        v-model="draft.rows"
        class="narrow"
        :label="t('rows')"
        :min="1"
        :max="MAX_GRID_SIDE"
      />
      <SelectField v-model="draft.terrainId" class="grow" :label="t('cover')" :options="covers" />
    </div>
    <SelectField
      v-model="draft.layout"
      :label="t('layout')"
      :options="optionsOf(LAYOUTS, (layout) => t(`layout.${layout}`))"
    />
    <CheckField v-model="draft.fogged" :label="t('fogged')" />
    <button class="button primary">{{ t('createMap') }}</button>
  </DraftForm>
</template>
