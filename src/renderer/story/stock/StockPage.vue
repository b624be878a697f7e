<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import IconButton from '@renderer/ui/IconButton.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { useMapView } from '@renderer/world/map/store'
import AcceptBar from './AcceptBar.vue'
import { useDraft } from './draft'
import DraftPlacePage from './DraftPlacePage.vue'
import DraftPlaces from './DraftPlaces.vue'
import LibraryButton from './LibraryButton.vue'
import { useOrder } from './order'
import OrderForm from './OrderForm.vue'
import RegionBoard from './RegionBoard.vue'
import { t } from './texts'

const [campaign, mapView, order, draft] = [useCampaign(), useMapView(), useOrder(), useDraft()]
const { data: library } = useQuery('library.state', {})
const draftMap = computed(() => campaign.maps.find(({ id }) => id === draft.region?.mapId))
</script>

<template>
  <div class="page stock">
    <div class="row">
      <h1 class="grow">{{ t('title') }}</h1>
      <IconButton
        v-if="draft.canStepBack"
        :icon="Undo2"
        :label="t('stepBack')"
        @click="draft.stepBack"
      />
    </div>
    <OrderForm v-if="mapView.map" />
    <p v-else class="row">
      {{ t('needsMap') }}
      <RouterLink class="button primary nowrap" :to="linkTo('map')">{{ t('toMap') }}</RouterLink>
    </p>

    <template v-if="draft.region && draftMap && mapView.map">
      <div class="draft">
        <div class="stack">
          <RegionBoard :map="mapView.map" />
          <DraftPlaces :map="draftMap" />
        </div>
        <DraftPlacePage
          v-if="draft.chosen"
          :key="draft.chosen.key"
          class="chosen"
          :place="draft.chosen"
        />
      </div>
      <AcceptBar :map="draftMap" :region="draft.region" />
    </template>
    <template v-else>
      <WarningLine v-if="order.lacksTables">{{ t('noTables') }}</WarningLine>
      <section v-if="library" class="card row" :aria-label="t('library')">
        <p class="grow quiet">{{ t(library.added ? 'libraryHeld' : 'libraryOffer') }}</p>
        <LibraryButton class="nowrap" :class="{ primary: order.lacksTables }" />
      </section>
      <RegionBoard v-if="mapView.map" :map="mapView.map" />
    </template>
  </div>
</template>

<style scoped>
.stock {
  gap: 12px;
  padding-bottom: 14px;

  > .draft {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(240px, 2fr) 3fr;
    gap: 16px;
    min-height: 360px;
  }
}

.chosen {
  padding-right: 6px;
  overflow: auto;
}
</style>
