<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import SelectField from '@renderer/ui/SelectField.vue'
import { terrainName } from '@wording/base/names'
import { useImport } from './importing'
import { useTerrainColours } from './terrain-colours'
import { t } from './texts'

const [work, campaign, colours] = [useImport(), useCampaign(), useTerrainColours()]
const options = computed(() => [
  ...campaign.terrains.map((each) => ({ value: each.id, label: terrainName(translator, each) })),
  { value: 'new', label: t('newTerrain') },
  { value: 'none', label: t('noTerrain') },
])
</script>

<template>
  <h3>{{ t('terrains') }}</h3>
  <div class="choices">
    <div v-for="(terrain, index) in work.preview?.parcel.terrains" :key="terrain.key" class="row">
      <span class="swatch" :style="{ background: colours[index] }" />
      <span class="clip grow">{{ terrain.name }}</span>
      <SelectField
        bare
        :label="terrain.name"
        :options
        :model-value="terrain.becomes"
        @update:model-value="work.amend(terrain, { becomes: $event })"
      />
    </div>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 4px 24px;
}

.swatch {
  flex: none;
  width: 16px;
  height: 16px;
  border: 1px solid var(--edge);
  border-radius: 4px;
}
</style>
