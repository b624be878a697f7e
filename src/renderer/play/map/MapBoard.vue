<script setup lang="ts">
import { Maximize, Minus, Plus } from '@lucide/vue'
import { useDebounceFn } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import type { Forecast } from '@api/play/travel'
import { useRemembered } from '@renderer/base/campaign/remembered'
import { useCampaign } from '@renderer/base/campaign/store'
import HexBoard from '@renderer/board/HexBoard.vue'
import type { Camera } from '@renderer/board/viewport'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import IconButton from '@renderer/ui/IconButton.vue'
import type { Land } from '@renderer/world/map/drawing/land'
import HexField from '@renderer/world/map/HexField.vue'
import HexSummary from '@renderer/world/map/HexSummary.vue'
import MapMenu from '@renderer/world/map/MapMenu.vue'
import { useBrush } from '@renderer/world/map/painting/brush'
import { useMapView } from '@renderer/world/map/store'
import { t } from '@renderer/world/map/texts'
import { pixelAt } from '@rules/hex/backdrop'
import type { Hex } from '@rules/hex/grid'
import type { Point } from '@rules/hex/plane'
import { groupName } from '@wording/base/names'
import MapLayers from './MapLayers.vue'
import MapToolbar from './MapToolbar.vue'
import { useMapPainters } from './painters'
import { useSelection } from './selection'
import { tokenAt, tokensOf } from './tokens'

const props = defineProps<{ land: Land; forecast?: Forecast }>()
const [campaign, mapView, brush] = [useCampaign(), useMapView(), useBrush()]
const selection = useSelection()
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
  wet: computed(() => (trail.value.length > 0 ? trail.value : drying.value)),
})

const camera = useRemembered<Camera>(`camera/${mapId}`, { x: 0, y: 0, k: 0 })
const start = camera.value.k > 0 ? { ...camera.value } : (groupsHere.value[0]?.hex ?? undefined)
const rememberCamera = useDebounceFn((now: Camera) => (camera.value = now), 300)

watch(
  [board, () => mapView.sought],
  ([shown, sought]) => {
    if (!shown || !sought) return
    shown.centreOn(sought)
    mapView.sought = undefined
  },
  { flush: 'post' },
)

watch(
  () => mapView.tool,
  (_, before) => {
    drying.value = []
    // Fitting rescales the picture under the camera.
    if (before === 'fit') board.value?.fit()
  },
  { flush: 'post' },
)

async function pick(hex: Hex, { point, shift }: { point: Point; shift: boolean }): Promise<void> {
  const [{ tool }, { group, stops }] = [mapView, selection]
  const token = shift ? undefined : tokenAt(tokens.value, point)
  if (tool === 'inspect') mapView.inspected = hex
  else if (tool === 'fit') mark(hex, point)
  else if (tool === 'put') {
    if (await act('group.place', { id: group.id, mapId, hex })) selection.select(group.id)
  } else if (token) selection.select(token.group.id)
  else if (tool === 'route' && group.mapId === mapId)
    selection.stops = shift ? [...stops, hex] : [hex]
}

function mark({ col, row }: Hex, point: Point): void {
  const { backdrop } = props.land.map
  const hex = { col: Math.max(0, col), row: Math.max(0, row) }
  const earlier = mapView.marks.length === 1 ? mapView.marks : []
  if (backdrop) mapView.marks = [...earlier, { hex, pixel: pixelAt(backdrop, point) }]
}

const grabs = (point: Point) => mapView.tool === 'route' && Boolean(tokenAt(tokens.value, point))

/** A dragged squad has its order at once; a party's route is shown first. */
async function drop(grabbedAt: Point, to: Hex): Promise<void> {
  const group = tokenAt(tokens.value, grabbedAt)?.group
  if (!group) return
  selection.select(group.id)
  if (group.kind === 'party' || props.land.map.manual) selection.stops = [to]
  else await act('travel.order', { groupId: group.id, to })
}

async function draw(hexes: Hex[]): Promise<void> {
  drying.value = hexes
  if (mapView.tool === 'ruler') return
  await brush.paint(props.land.map, hexes)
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
    :grabs
    :strokes="Boolean(brush.brush) || mapView.tool === 'ruler'"
    :unbounded="mapView.tool === 'fit'"
    @drop="drop"
    @pick="pick"
    @stroke="draw"
    @look="rememberCamera"
  />
  <div class="over row top">
    <MapToolbar><MapLayers :land /></MapToolbar>
    <span class="grow" />
    <MapMenu :map="land.map" />
  </div>
  <div v-if="mapView.tool === 'put'" class="over second row">
    <p class="floating bar note warn">
      {{ t('putHint', { group: groupName(translator, selection.group) }) }}
    </p>
  </div>
  <div class="over low row bottom">
    <HexSummary v-if="cursor" class="floating bar note fine" :land :hex="cursor" />
    <span class="grow" />
    <HexField
      class="floating bar seek fine"
      bare
      :map="land.map"
      :label="t('goTo')"
      @update:model-value="mapView.inspect({ mapId, hex: $event })"
    />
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

  &.second {
    top: 64px;
  }

  &.low {
    inset: auto 12px 12px;
  }

  > :deep(:not(.grow, .note)) {
    pointer-events: auto;
  }
}

.seek {
  width: 116px;
}

.bar {
  z-index: 1;
  padding: 4px;

  &.note {
    padding: 4px 10px;
  }
}
</style>
