<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import type { Prepared } from '@api/play/prepared'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import { optionsByName, orNone } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import HexField from '@renderer/world/map/HexField.vue'
import { useMapView } from '@renderer/world/map/store'
import { DAY } from '@rules/calendar/time'
import MomentField from '../clock/MomentField.vue'
import PreparedFields from './PreparedFields.vue'
import { t } from './texts'

const { prepared } = defineProps<{ prepared: Prepared }>()
const [campaign, mapView] = [useCampaign(), useMapView()]
const map = computed(() => campaign.maps.find(({ id }) => id === prepared.mapId))
const edit = (changes: Changes<'prepared.edit'>) =>
  act('prepared.edit', { id: prepared.id, changes })
</script>

<template>
  <div class="page">
    <h1>{{ prepared.name }}</h1>
    <div class="columns">
      <section class="card stack"><PreparedFields :prepared /></section>
      <section class="card stack">
        <p class="quiet">{{ t('hint') }}</p>
        <div class="row bottom">
          <SelectField
            class="grow"
            :label="t('map')"
            :options="orNone(optionsByName(campaign.maps))"
            :model-value="prepared.mapId"
            @update:model-value="
              edit({ site: $event ? { mapId: $event, hex: { col: 0, row: 0 } } : null })
            "
          />
          <template v-if="map && prepared.hex">
            <HexField
              class="narrow"
              :map
              :label="t('hex')"
              :model-value="prepared.hex"
              @update:model-value="edit({ site: { mapId: map.id, hex: $event } })"
            />
            <RouterLink
              class="button"
              :to="linkTo('map')"
              @click="mapView.inspect({ mapId: map.id, hex: prepared.hex })"
            >
              {{ t('show') }}
            </RouterLink>
          </template>
        </div>
        <CheckField
          :label="t('dated')"
          :model-value="prepared.at !== null"
          @update:model-value="edit({ at: $event ? campaign.now + DAY : null })"
        />
        <MomentField
          v-if="prepared.at !== null"
          :label="t('dated')"
          :model-value="prepared.at"
          @update:model-value="edit({ at: $event })"
        />
      </section>
    </div>
  </div>
</template>
