<script setup lang="ts">
import { computed, ref } from 'vue'
import type { MapView } from '@api/world/map'
import HexBoard from '@renderer/board/HexBoard.vue'
import { useNotices } from '@renderer/calls/notices'
import { optionsOf } from '@renderer/ui/options'
import SegmentedChoice from '@renderer/ui/SegmentedChoice.vue'
import { INK } from '@renderer/world/map/drawing/ink'
import { fillPainter, outlinePainter, together } from '@renderer/world/map/drawing/marks'
import { picturePainter } from '@renderer/world/map/drawing/picture'
import { placePainter } from '@renderer/world/map/drawing/places'
import { terrainPainter } from '@renderer/world/map/drawing/terrain'
import { wayPainter } from '@renderer/world/map/drawing/ways'
import { borderPainter } from '@renderer/world/map/drawing/zones'
import { useLand } from '@renderer/world/map/land'
import { allHexes, hexesWithin, indexOf, sameHex, type Hex } from '@rules/hex/grid'
import { placeKeyOf } from '@rules/stocking/draft'
import { MAX_STOCKED_HEXES } from '@rules/stocking/ground'
import { useDraft } from './draft'
import { useOrder } from './order'
import { t } from './texts'

const RADII = [0, 1, 2, 4]
/** Above so many, names would hide the land. */
const MOST_NAMED = 12

const { map } = defineProps<{ map: MapView }>()
const [order, draft] = [useOrder(), useDraft()]
const land = useLand(() => map)
const [radius, trail] = [ref(2), ref<Hex[]>([])]

const drafted = computed(() => (draft.region?.mapId === map.id ? draft.places : []))
const under = (stroke: Hex[]) => stroke.flatMap((hex) => hexesWithin(map, hex, radius.value))

const marked = computed(() => {
  const [codes, code] = [land.value?.layers.zone, order.zone?.code]
  if (order.isPicking) return order.form.hexes
  return code ? allHexes(map).filter((hex) => codes?.[indexOf(map, hex)] === code) : []
})

const ground = computed(() => {
  const { value } = land
  if (!value) return together()
  const picture = picturePainter(value.picture, map.backdrop)
  return together(picture, terrainPainter(value), wayPainter(value), borderPainter(value))
})
const marks = computed(() => {
  const chosen = drafted.value.find(({ key }) => key === draft.chosen?.key)
  const places = [
    ...drafted.value.map(({ hex, sign, name }) => ({ hex, name, glyph: sign })),
    ...(land.value?.places ?? []),
  ]
  const shown = places.length > MOST_NAMED ? places.map((each) => ({ ...each, name: '' })) : places
  return together(
    fillPainter(marked.value, INK.accent, 0.45),
    fillPainter(under(trail.value), INK.white, 0.2),
    chosen && outlinePainter(chosen.hex, INK.accent),
    land.value && placePainter({ ...land.value, places: shown }),
  )
})

function paint(stroke: Hex[]): void {
  const picked = new Map(order.form.hexes.map((hex) => [placeKeyOf(hex), hex]))
  const erases = stroke.slice(0, 1).some((hex) => picked.has(placeKeyOf(hex)))
  for (const hex of under(stroke)) {
    if (erases) picked.delete(placeKeyOf(hex))
    else picked.set(placeKeyOf(hex), hex)
  }
  if (picked.size <= MAX_STOCKED_HEXES) order.form.hexes = [...picked.values()]
  else useNotices().fail({ code: 'stock.tooLarge', params: { limit: MAX_STOCKED_HEXES } })
}

function choose(hex: Hex): void {
  draft.chosenKey = drafted.value.find((place) => sameHex(place.hex, hex))?.key ?? draft.chosenKey
}
</script>

<template>
  <div class="stack tight">
    <div v-if="order.isPicking" class="row wrap" :title="t('pickHint')">
      <span class="quiet fine">{{ t('brush') }}</span>
      <SegmentedChoice
        v-model="radius"
        small
        :label="t('brush')"
        :options="optionsOf(RADII, (each) => String(2 * each + 1))"
      />
      <button class="button small" @click="order.form.hexes = []">{{ t('clear') }}</button>
    </div>
    <p v-if="order.isPicking && !draft.region" class="quiet fine">{{ t('pickHint') }}</p>
    <div class="frame">
      <HexBoard
        :key="`${map.id} ${Boolean(draft.region)}`"
        v-model:trail="trail"
        :grid="map"
        :label="t('board')"
        :painters="[ground, marks]"
        :strokes="order.isPicking"
        @stroke="paint"
        @pick="choose"
      />
    </div>
  </div>
</template>

<style scoped>
.frame {
  position: relative;
  display: flex;
  flex: 1;
  min-height: 160px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: 10px;
}
</style>
