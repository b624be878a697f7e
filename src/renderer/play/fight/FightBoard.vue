<script setup lang="ts">
import { BrickWall, Crosshair, Maximize, Move, Settings2 } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { lettered, type FightView } from '@api/play/fight'
import { usePictures } from '@renderer/base/picture/loading'
import HexBoard from '@renderer/board/HexBoard.vue'
import { act } from '@renderer/calls/act'
import IconButton from '@renderer/ui/IconButton.vue'
import { INK } from '@renderer/world/map/drawing/ink'
import { fillPainter, outlinePainter, together } from '@renderer/world/map/drawing/marks'
import { picturePainter } from '@renderer/world/map/drawing/picture'
import { distance, sameHex, type Hex } from '@rules/hex/grid'
import { labelOf } from '@rules/hex/labels'
import type { Point } from '@rules/hex/plane'
import { tokenAt } from '../map/tokens'
import {
  areaPainter,
  castPainter,
  gridPainter,
  groundPainter,
  tokensOf,
  type Reach,
  type Standing,
} from './drawing'
import { useField } from './store'
import { t } from './texts'

const TOOLS = { act: Crosshair, place: Move, paint: BrickWall, setup: Settings2 }

const { fight, standings, reach, measure, isOpen } = defineProps<{
  fight: FightView
  standings: Record<string, Standing>
  /** Where the selected token can go. */
  reach: Reach[]
  /** Words a distance in hexes, and its cost if it can be walked. */
  measure: (hexes: number, cost?: number) => string
  isOpen: boolean
}>()
const emit = defineEmits<{ move: [id: string, to: Hex] }>()

const [field, board] = [useField(), useTemplateRef('board')]
const [cursor, trail] = [shallowRef<Hex>(), shallowRef<Hex[]>([])]
const tokens = computed(() => tokensOf(fight.layout, fight.combatants))
const selected = computed(() => tokens.value.find(({ id }) => id === field.selectedId))
const area = computed(() => fight.areas.find(({ id }) => id === field.areaId) ?? fight.areas[0])
const isFree = computed(() => field.tool === 'place' || fight.round === 0)
const steps = computed(() => (isOpen && field.tool === 'act' && !isFree.value ? reach : []))
const pictures = usePictures(() => [
  fight.backdrop?.hash,
  ...fight.combatants.map((each) => each.portrait),
])
watch(
  () => `${fight.layout} ${fight.cols} ${fight.rows}`,
  () => board.value?.fit(),
  { flush: 'post' },
)

const ground = computed(() => {
  const picture = picturePainter(pictures.get(fight.backdrop?.hash ?? ''), fight.backdrop)
  return together(groundPainter, picture, areaPainter(fight.areas), gridPainter)
})
const pieces = computed(() => {
  const near = steps.value.filter((step) => step.near)
  const { selectedId, targetIds } = field
  return together(
    ...[steps.value, near].map((some) =>
      fillPainter(
        some.map(({ hex }) => hex),
        INK.reach,
        0.18,
      ),
    ),
    castPainter({
      tokens: tokens.value,
      standings,
      portraits: new Map(pictures),
      selectedId,
      targetIds,
    }),
  )
})
const hand = computed(() =>
  together(
    field.tool === 'paint' &&
      fillPainter(trail.value, field.erases ? INK.white : (area.value?.colour ?? INK.dark), 0.6),
    cursor.value && outlinePainter(cursor.value, INK.white),
  ),
)

const summary = computed(() => {
  const [hex, from] = [cursor.value, selected.value?.hex]
  if (!hex)
    return isOpen && ['act', 'place'].includes(field.tool)
      ? t(isFree.value ? 'hint.place' : 'hint.act')
      : ''
  const isHere = (each: Hex) => sameHex(each, hex)
  const cost = steps.value.find((step) => isHere(step.hex))?.cost
  return [
    labelOf(lettered(fight), hex),
    ...fight.combatants.filter((each) => isHere(each.hex)).map(({ name }) => name),
    ...fight.areas
      .filter(({ hexes }) => hexes.some(isHere))
      .map(({ name }) => name || t('obstacles')),
    ...(from && !isHere(from) ? [measure(distance(fight.layout, from, hex), cost)] : []),
  ].join(' · ')
})

function send(id: string, hex: Hex): void {
  if (isFree.value) void act('combatant.edit', { id, changes: { hex } })
  else emit('move', id, hex)
}

function pick(hex: Hex, { point, shift }: { point: Point; shift: boolean }): void {
  const [token, actor] = [tokenAt(tokens.value, point), selected.value]
  if (
    token &&
    actor &&
    field.tool === 'act' &&
    (shift || (token.side !== actor.side && fight.round > 0))
  ) {
    field.aim(token.id, shift)
  } else if (token) field.select(token.id)
  else if (actor && isOpen && (isFree.value || steps.value.some((step) => sameHex(step.hex, hex))))
    send(actor.id, hex)
}

function drop(grabbedAt: Point, hex: Hex): void {
  const token = tokenAt(tokens.value, grabbedAt)
  if (!token) return
  field.select(token.id)
  send(token.id, hex)
}
</script>

<template>
  <div class="field-board">
    <HexBoard
      ref="board"
      v-model:cursor="cursor"
      v-model:trail="trail"
      :grid="fight"
      :label="t('board')"
      :painters="[ground, pieces, hand]"
      :strokes="isOpen && field.tool === 'paint'"
      :grabs="(point) => isOpen && Boolean(tokenAt(tokens, point))"
      @pick="pick"
      @drop="drop"
      @stroke="area && act('area.paint', { id: area.id, hexes: $event, erase: field.erases })"
    />
  </div>
  <div class="row tight tools" role="toolbar" :aria-label="t('tools')">
    <IconButton
      v-for="(icon, tool) in TOOLS"
      :key="tool"
      :icon
      :label="t(`tool.${tool}`)"
      :aria-pressed="field.tool === tool"
      :disabled="!isOpen"
      @click="field.tool = tool"
    />
    <p class="grow quiet fine two-lines">{{ summary }}</p>
    <IconButton :icon="Maximize" :label="t('fit')" @click="board?.fit()" />
  </div>
</template>

<style scoped>
.field-board {
  position: relative;
  flex: 1;
  min-height: 0;
}

.tools {
  padding: 4px 8px;
  border-top: 1px solid var(--line);
  background: var(--panel);

  p {
    padding-left: 8px;
  }
}
</style>
