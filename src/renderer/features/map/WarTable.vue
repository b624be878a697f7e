<script setup lang="ts">
import type { MapView } from '@api/map'
import { useQuery } from '../../calls/queries'
import ChronicleStrip from '../chronicle/ChronicleStrip.vue'
import GroupPanel from '../group/GroupPanel.vue'
import HexInspector from './HexInspector.vue'
import { useLand } from './land'
import MapBoard from './MapBoard.vue'
import PaintPanel from './PaintPanel.vue'
import { useWarTable } from './store'

const { map } = defineProps<{ map: MapView }>()
const table = useWarTable()
const land = useLand(() => map)

const { data: forecast, error: noWay } = useQuery('travel.forecast', () => {
  const { group, destination: to } = table
  const isGoing = group.mapId === map.id && (to ?? group.route.length > 0)
  return isGoing ? { groupId: group.id, to } : undefined
})
</script>

<template>
  <div class="table">
    <div class="map"><MapBoard v-if="land" :land :forecast /></div>
    <aside class="stack">
      <GroupPanel v-if="table.tool === 'route' || table.tool === 'put'" :forecast :no-way />
      <template v-else-if="table.tool === 'inspect'"><HexInspector v-if="land" :land /></template>
      <PaintPanel v-else :tool="table.tool" />
    </aside>
    <ChronicleStrip />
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

aside {
  grid-row: span 2;
  gap: 12px;
  padding: 14px 16px;
  overflow: hidden auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}
</style>
