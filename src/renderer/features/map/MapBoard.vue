<script setup lang="ts">
import type { Forecast } from '@api/travel'
import { Maximize, Minus, Plus } from '@lucide/vue'
import type { Hex } from '@rules/hex/grid'
import type { Point } from '@rules/hex/plane'
import { useDebounceFn } from '@vueuse/core'
import { groupName } from '@wording/names'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import HexBoard from '../../board/HexBoard.vue'
import type { Camera } from '../../board/viewport'
import { act } from '../../calls/act'
import { voice } from '../../i18n'
import IconButton from '../../ui/IconButton.vue'
import { useRemembered } from '../campaign/remembered'
import { useCampaign } from '../campaign/store'
import { useBrush } from './brush'
import type { Land } from './drawing/land'
import { tokenAt, tokensOf } from './drawing/tokens'
import HexSummary from './HexSummary.vue'
import MapMenu from './MapMenu.vue'
import MapToolbar from './MapToolbar.vue'
import { useMapPainters } from './painters'
import { useWarTable } from './store'
import { t } from './texts'

const props = defineProps<{ land: Land; forecast?: Forecast }>()
const [campaign, table, brush] = [useCampaign(), useWarTable(), useBrush()]
const board = useTemplateRef('board')
const mapId = props.land.map.id

const groupsHere = computed(() => campaign.groups.filter((group) => group.mapId === mapId))
const tokens = computed(() => tokensOf(props.land.map.layout, groupsHere.value))
const cursor = shallowRef<Hex>()
const [trail, drying] = [shallowRef<Hex[]>([]), shallowRef<Hex[]>([])]
const painters = useMapPainters({
  land: () => props.land,
  forecast: () => props.forecast,
  tokens,
  cursor,
  wet: computed(() => [...drying.value, ...trail.value]),
})

const camera = useRemembered<Camera>(`camera/${mapId}`, { x: 0, y: 0, k: 0 })
const start = camera.value.k > 0 ? { ...camera.value } : (groupsHere.value[0]?.hex ?? undefined)
const rememberCamera = useDebounceFn((now: Camera) => (camera.value = now), 300)

watch(
  [board, () => table.sought],
  ([shown, sought]) => {
    if (!shown || !sought) return
    shown.centreOn(sought)
    table.sought = undefined
  },
  { flush: 'post' },
)

async function pick(hex: Hex, { point }: { point: Point }): Promise<void> {
  const { tool, group } = table
  const token = tokenAt(tokens.value, point)
  if (tool === 'inspect') table.inspected = hex
  else if (tool === 'put') {
    if (await act('group.place', { id: group.id, mapId, hex })) table.select(group.id)
  } else if (token) table.select(token.group.id)
  else if (tool === 'route' && group.mapId === mapId) table.destination = hex
}

async function paint(hexes: Hex[]): Promise<void> {
  if (!brush.brush) return
  drying.value = hexes
  await act('map.paint', { mapId, brush: brush.brush, hexes: brush.cover(props.land.map, hexes) })
  drying.value = []
}
</script>

<template>
  <HexBoard
    ref="board"
    v-model:cursor="cursor"
    v-model:trail="trail"
    :grid="land.map"
    :label="t('board')"
    :painters
    :start
    :strokes="Boolean(brush.brush)"
    @pick="pick"
    @stroke="paint"
    @look="rememberCamera"
  />
  <div class="over row top">
    <MapToolbar />
    <p v-if="table.tool === 'put'" class="floating bar note warn">
      {{ t('putHint', { group: groupName(voice, table.group) }) }}
    </p>
    <span class="grow" />
    <MapMenu :map="land.map" />
  </div>
  <div class="over low row bottom">
    <HexSummary v-if="cursor" class="floating bar note fine" :land :hex="cursor" />
    <span class="grow" />
    <div class="floating bar stack tight">
      <IconButton small :icon="Plus" :label="t('zoomIn')" @click="board?.zoomIn()" />
      <IconButton small :icon="Minus" :label="t('zoomOut')" @click="board?.zoomOut()" />
      <IconButton small :icon="Maximize" :label="t('fit')" @click="board?.fit()" />
    </div>
  </div>
</template>

<style scoped>
.over {
  position: absolute;
  inset: 12px 12px auto;
  pointer-events: none;

  &.low {
    inset: auto 12px 12px;
  }

  > :deep(:not(.grow, .note)) {
    pointer-events: auto;
  }
}

.bar {
  z-index: 1;
  padding: 4px;

  &.note {
    padding: 4px 10px;
  }
}
</style>
