<script setup lang="ts">
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { terrainName } from '@wording/base/names'
import { useBrush } from './brush'
import TerrainEditor from './TerrainEditor.vue'
import TerrainSwatch from './TerrainSwatch.vue'
import { t } from './texts'

const [campaign, brush] = [useCampaign(), useBrush()]

function choose(id: string): void {
  brush.terrainId = id
  brush.erases = false
}

async function add(name: string) {
  const done = await act('terrain.create', { name })
  if (done) choose(done.value.id)
  return done
}
</script>

<template>
  <div class="palette">
    <button
      v-for="terrain in campaign.terrains"
      :key="terrain.id"
      class="choice"
      :aria-current="terrain === brush.terrain"
      @click="choose(terrain.id)"
    >
      <TerrainSwatch :terrain />
      <span class="clip">{{ terrainName(translator, terrain) }}</span>
    </button>
  </div>
  <QuickAdd :label="t('newTerrain')" :add />
  <TerrainEditor v-if="brush.terrain" :key="brush.terrain.id" :terrain="brush.terrain" />
</template>

<style scoped>
.palette {
  display: grid;
  grid-template-columns: 1fr 1fr;
}

.choice {
  padding: 4px 8px;
}
</style>
