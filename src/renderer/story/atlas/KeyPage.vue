<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useShell } from '@renderer/base/shell/store'
import { useQuery } from '@renderer/calls/queries'
import EmptyState from '@renderer/ui/EmptyState.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useMapView } from '@renderer/world/map/store'
import GazetteerButton from './GazetteerButton.vue'
import PlaceEntry from './PlaceEntry.vue'
import { useAtlas } from './records'
import { t } from './texts'

const PAGE = 30

const [campaign, mapView, shell, { hexOf }] = [useCampaign(), useMapView(), useShell(), useAtlas()]
const limit = ref(PAGE)
const places = computed(() => campaign.places.filter(({ mapId }) => mapId === mapView.map?.id))
// The newest comes first, so that each row lands under the line where it was typed.
const shown = computed(() => places.value.slice(-limit.value).reverse())
const { data: lines } = useQuery('atlas.lines', () => ({ ids: shown.value.map(({ id }) => id) }))
</script>

<template>
  <div v-if="mapView.map" class="page">
    <header class="row wrap">
      <h1 class="grow">{{ t('key') }}</h1>
      <SelectField
        v-if="campaign.maps.length > 1"
        bare
        :label="t('map')"
        :options="optionsByName(campaign.maps)"
        :model-value="mapView.map.id"
        @update:model-value="mapView.mapId = $event"
      />
      <button class="button" @click="shell.dialog = 'import'">{{ t('importKey') }}</button>
      <GazetteerButton :map-id="mapView.map.id" :disabled="places.length === 0" />
    </header>
    <PlaceEntry :map="mapView.map" />
    <p v-if="places.length === 0" class="quiet">{{ t('keyHint') }}</p>
    <div class="ruled">
      <RouterLink
        v-for="place in shown"
        :key="place.id"
        class="keyed"
        :to="linkTo('prep', place.id)"
      >
        <span class="quiet">{{ hexOf(place) }}</span>
        <span class="row">
          <GlyphIcon :glyph="place.glyph" class="quiet nowrap" />
          <span class="two-lines">{{ place.name }}</span>
        </span>
        <span class="quiet two-lines">{{ lines?.[place.id] }}</span>
      </RouterLink>
    </div>
    <button v-if="places.length > limit" class="button plain start" @click="limit += PAGE">
      {{ t('more', { n: places.length - limit }) }}
    </button>
  </div>
  <div v-else class="page">
    <EmptyState glyph="map" :title="t('noMap')" :text="t('noMapHint')">
      <RouterLink class="button primary" :to="linkTo('map')">{{ t('toMap') }}</RouterLink>
    </EmptyState>
  </div>
</template>

<style scoped>
.keyed {
  display: grid;
  grid-template-columns: 74px minmax(0, 2fr) minmax(0, 4.8fr);
  gap: 8px;
  align-items: center;
  padding-inline: 10px;

  &:hover {
    background: var(--raised);
  }
}
</style>
