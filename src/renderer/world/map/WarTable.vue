<script setup lang="ts">
import type { MapView } from '@api/world/map'
import { useRemembered } from '@renderer/base/campaign/remembered'
import ChronicleStrip from '@renderer/base/chronicle/ChronicleStrip.vue'
import { useQuery } from '@renderer/calls/queries'
import TimelinePane from '@renderer/play/clock/TimelinePane.vue'
import GroupPanel from '@renderer/play/group/GroupPanel.vue'
import { useOrderDraft } from '@renderer/play/travel/draft'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import HexInspector from './HexInspector.vue'
import { useLand } from './land'
import MapBoard from './MapBoard.vue'
import PaintPanel from './painting/PaintPanel.vue'
import MapSetup from './setup/MapSetup.vue'
import { useWarTable } from './store'
import { t } from './texts'

const PANES = { chronicle: ChronicleStrip, timeline: TimelinePane }
const PANE_NAMES = ['chronicle', 'timeline'] as const

const { map } = defineProps<{ map: MapView }>()
const [table, draft] = [useWarTable(), useOrderDraft()]
const land = useLand(() => map)
const pane = useRemembered<keyof typeof PANES>('pane', 'chronicle')
const { data: forecast, error: noWay } = useQuery('travel.forecast', () => draft.plan)
</script>

<template>
  <div class="table">
    <div class="map"><MapBoard v-if="land" :land :forecast /></div>
    <aside class="stack">
      <GroupPanel v-if="table.tool === 'route' || table.tool === 'put'" :forecast :no-way />
      <MapSetup v-else-if="table.tool === 'setup' || table.tool === 'fit'" :map />
      <HexInspector
        v-else-if="table.tool === 'inspect' && land && table.inspected"
        :key="`${table.inspected.col} ${table.inspected.row}`"
        :land
        :hex="table.inspected"
      />
      <template v-else-if="table.tool === 'inspect' || table.tool === 'ruler'">
        <h2>{{ t(`tool.${table.tool}`) }}</h2>
        <p class="quiet">{{ t(`hint.${table.tool}`) }}</p>
      </template>
      <PaintPanel v-else :tool="table.tool" />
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
.table {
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
