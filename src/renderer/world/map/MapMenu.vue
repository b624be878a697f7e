<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import type { MapView } from '@api/world/map'
import { useCampaign } from '@renderer/base/campaign/store'
import { actUndoably } from '@renderer/calls/act'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import NewMapForm from './setup/NewMapForm.vue'
import { useMapView } from './store'
import { t } from './texts'

defineProps<{ map: MapView }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
</script>

<template>
  <div class="menu">
    <PopoverButton class="button" :label="t('maps')">
      <template #button>
        <span class="clip">{{ map.name }}</span> <ChevronDown :size="15" />
      </template>
      <div class="stack tight">
        <div v-for="{ id, name, cols, rows } in campaign.maps" :key="id" class="row">
          <button class="choice" :aria-current="id === map.id" @click="mapView.mapId = id">
            <span class="grow clip">{{ name }}</span>
            <span class="quiet fine">{{ cols }} × {{ rows }}</span>
          </button>
          <DeleteButton :name @click="actUndoably('map.remove', { id })" />
        </div>
      </div>
      <details>
        <summary>{{ t('newMap') }}</summary>
        <NewMapForm />
      </details>
    </PopoverButton>
  </div>
</template>

<style scoped>
.menu {
  max-width: 240px;
}

summary {
  margin-bottom: 6px;
}
</style>
