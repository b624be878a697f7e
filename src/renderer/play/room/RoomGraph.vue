<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { promisesAny } from '@api/play/reward'
import type { RoomView, SiteView } from '@api/play/room'
import { word } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { layOut } from './layout'
import { t } from './texts'

const [WIDTH, HEIGHT, GAP_ACROSS, GAP_DOWN] = [136, 64, 28, 12]

const { site } = defineProps<{ site: SiteView }>()
const chosenId = defineModel<string | undefined>({ required: true })

const cells = computed(() => layOut(site.rooms, site.ways))
function cornerOf(id: string) {
  const { column = 0, row = 0 } = cells.value.get(id) ?? {}
  return { x: column * (WIDTH + GAP_ACROSS), y: row * (HEIGHT + GAP_DOWN) }
}
const size = computed(() => {
  const corners = site.rooms.map(({ id }) => cornerOf(id))
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)]
  return { width: Math.max(...xs) + WIDTH + GAP_ACROSS, height: Math.max(...ys) + HEIGHT }
})

// The chosen room is kept in the middle, so that the ways on from it show in a narrow panel.
const frame = useTemplateRef('frame')
watch(
  [frame, chosenId],
  ([box, id]) => id && box?.scrollTo({ left: cornerOf(id).x + (WIDTH - box.clientWidth) / 2 }),
  { flush: 'post' },
)

/** A way within one column bows out, so that it passes the rooms between its ends. */
function pathOf(fromId: string, toId: string): string {
  const [from, to] = [cornerOf(fromId), cornerOf(toId)]
  const [left, right] = from.x <= to.x ? [from, to] : [to, from]
  const [x, y1, y2] = [left.x + WIDTH, left.y + HEIGHT / 2, right.y + HEIGHT / 2]
  const [bend, end] = [x + GAP_ACROSS / 2, left.x === right.x ? x : right.x]
  return `M${x},${y1} C${bend},${y1} ${bend},${y2} ${end},${y2}`
}

function summaryOf(room: RoomView): string {
  const rating = !room.won && room.fightRating && word('rating', { n: room.fightRating })
  const marks = [
    room.cleared && t('cleared'),
    rating,
    room.encounterId && t('fighting'),
    room.trap && !room.disarmed && t('trapMark'),
    !room.rewarded && !rating && promisesAny(room.reward) && t('rewardMark'),
  ]
  return marks.filter(Boolean).join(' · ') || t(room.seen ? 'barred' : 'unseen')
}
const isVisited = ({ id }: RoomView) => site.visitors.some(({ roomId }) => roomId === id)
</script>

<template>
  <div ref="frame" class="scroll">
    <div
      class="graph"
      role="group"
      :aria-label="t('rooms')"
      :style="{ width: `${size.width}px`, height: `${size.height}px` }"
    >
      <svg v-bind="size" aria-hidden="true">
        <path
          v-for="way in site.ways"
          :key="way.id"
          :d="pathOf(way.fromId, way.toId)"
          :class="{ hidden: way.check && !way.found }"
        />
      </svg>
      <button
        v-for="room in site.rooms"
        :key="room.id"
        class="room"
        :class="{ cleared: room.cleared, far: !room.reachable, fighting: room.encounterId }"
        :aria-pressed="room.id === chosenId"
        :title="room.name"
        :style="{
          left: `${cornerOf(room.id).x}px`,
          top: `${cornerOf(room.id).y}px`,
          width: `${WIDTH}px`,
          height: `${HEIGHT}px`,
        }"
        @click="chosenId = room.id"
      >
        <span class="row tight">
          <span class="two-lines grow">{{ room.name }}</span>
          <span v-if="isVisited(room)" class="warn" role="img" :aria-label="t('here')">
            <GlyphIcon glyph="heroes" :size="16" />
          </span>
        </span>
        <span class="quiet fine clip">{{ summaryOf(room) }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.scroll {
  padding: 3px;
  overflow: auto hidden;
}

.graph {
  position: relative;
}

path {
  fill: none;
  stroke: var(--edge);
  stroke-width: 2;

  &.hidden {
    stroke: var(--accent-text);
    stroke-dasharray: 4 4;
  }
}

.room {
  position: absolute;
  display: flex;
  flex-direction: column;
  justify-content: center;
  padding: 0 9px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--card);
  text-align: start;

  > * {
    width: 100%;
  }

  &.far {
    border-style: dashed;
  }

  &.cleared {
    background: var(--good-wash);
  }

  &.fighting {
    background: var(--accent-wash);
  }

  &[aria-pressed='true'] {
    border-color: var(--accent-text);
    box-shadow: 0 0 0 1px var(--accent-text);
  }
}
</style>
