<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import IconButton from '@renderer/ui/IconButton.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { useMapView } from '@renderer/world/map/store'
import AcceptBar from './AcceptBar.vue'
import { useDraft } from './draft'
import DraftPlacePage from './DraftPlacePage.vue'
import { useOrder } from './order'
import OrderForm from './OrderForm.vue'
import RegionBoard from './RegionBoard.vue'
import { t } from './texts'

const [mapView, order, draft] = [useMapView(), useOrder(), useDraft()]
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

    <template v-if="draft.region && draft.map && mapView.map">
      <div class="draft">
        <RegionBoard :map="mapView.map" />
        <DraftPlacePage
          v-if="draft.chosen"
          :key="draft.chosen.key"
          class="chosen"
          :place="draft.chosen"
        />
      </div>
      <AcceptBar :map="draft.map" :region="draft.region" />
    </template>
    <template v-else>
      <WarningLine v-if="order.lacksTables">{{ t('noTables') }}</WarningLine>
      <RegionBoard v-if="mapView.map" class="alone" :map="mapView.map" />
    </template>
  </div>
</template>

<style scoped>
.stock {
  gap: 12px;
  padding-bottom: 14px;

  > .alone {
    flex: 1;
  }

  > .draft {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(200px, 2fr) minmax(380px, 3fr);
    gap: 16px;
    min-height: 300px;
  }
}

.chosen {
  padding-right: 6px;
  overflow: auto;
}
</style>
