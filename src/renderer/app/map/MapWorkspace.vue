<script setup lang="ts">
import type { MapView } from '@api/world/map'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useQuery } from '@renderer/calls/queries'
import TimelinePane from '@renderer/play/clock/TimelinePane.vue'
import GroupPanel from '@renderer/play/group/GroupPanel.vue'
import SiegeList from '@renderer/play/holding/SiegeList.vue'
import MapBoard from '@renderer/play/map/MapBoard.vue'
import { useOrderDraft } from '@renderer/play/travel/draft'
import DueSteps from '@renderer/story/atlas/DueSteps.vue'
import KeyedHex from '@renderer/story/atlas/KeyedHex.vue'
import ChronicleStrip from '@renderer/story/chronicle/ChronicleStrip.vue'
import RequestList from '@renderer/story/session/RequestList.vue'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { useLand } from '@renderer/world/map/land'
import PaintPanel from '@renderer/world/map/painting/PaintPanel.vue'
import MapSetup from '@renderer/world/map/setup/MapSetup.vue'
import { useMapView } from '@renderer/world/map/store'
import { t } from '@renderer/world/map/texts'
import HexInspector from './HexInspector.vue'

const PANES = { chronicle: ChronicleStrip, timeline: TimelinePane }
const PANE_NAMES = ['chronicle', 'timeline'] as const

const { map } = defineProps<{ map: MapView }>()
const [mapView, draft] = [useMapView(), useOrderDraft()]
const land = useLand(() => map)
const pane = useRemembered<keyof typeof PANES>('pane', 'chronicle')
const { data: forecast, error: noWay } = useQuery('travel.forecast', () => draft.plan)
</script>

<template>
  <div class="workspace">
    <div class="map"><MapBoard v-if="land" :land :forecast /></div>
    <aside class="stack">
      <GroupPanel v-if="mapView.tool === 'route' || mapView.tool === 'put'" :forecast :no-way>
        <template #requests><SiegeList /><DueSteps /><RequestList /><KeyedHex /></template>
      </GroupPanel>
      <MapSetup v-else-if="mapView.tool === 'setup' || mapView.tool === 'fit'" :map />
      <HexInspector
        v-else-if="mapView.tool === 'inspect' && land && mapView.inspected"
        :key="`${mapView.inspected.col} ${mapView.inspected.row}`"
        :land
        :hex="mapView.inspected"
      />
      <template v-else-if="mapView.tool === 'inspect' || mapView.tool === 'ruler'">
        <h2>{{ t(`tool.${mapView.tool}`) }}</h2>
        <p class="quiet">{{ t(`hint.${mapView.tool}`) }}</p>
      </template>
      <PaintPanel v-else :tool="mapView.tool" />
    </aside>
    <component :is="PANES[pane]" class="pane">
      <SegmentedChoice
        v-model="pane"
        class="grow"
        small
        :label="t('pane')"
        :options="optionsOf(PANE_NAMES, (name) => t(`pane.${name}`))"
      />
    </component>
  </div>
</template>

<style scoped>
.workspace {
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) 356px;
  height: 100%;
}

.map {
  position: relative;
}

.pane {
  padding: 8px 16px 10px;
  border-top: 1px solid var(--line);
}

aside {
  grid-row: span 2;
  gap: 12px;
  padding: 14px 16px;
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}
</style>
