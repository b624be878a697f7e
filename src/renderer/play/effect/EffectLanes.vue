<script setup lang="ts">
import { computed } from 'vue'
import type { LaidEffect } from '@api/play/effect'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { groupName, stockName } from '@wording/base/names'
import { useEffectWords } from './words'

/** The game times at the timeline's two edges. */
const { start, end } = defineProps<{ start: number; end: number }>()
const { figuresOf, endOf } = useEffectWords()
const { data: effects } = useQuery('effect.list', {})

const nameOf = ({ name, nameKey = '' }: LaidEffect) => name || stockName(translator, nameKey)

/** One that was laid on several at once has one lane. */
const lanes = computed(() =>
  Map.groupBy(effects.value ?? [], (each) => JSON.stringify([nameOf(each), each.began, each.ends])),
)

function over({ began, lapses }: LaidEffect) {
  const share = (time: number) => Math.min(1, Math.max(0, (time - start) / (end - start)))
  const [from, to] = [share(began ?? start), share(lapses ?? end)]
  return { marginLeft: `${100 * from}%`, width: `${100 * (to - from)}%` }
}

const bearersOf = (alike: LaidEffect[]) =>
  translator.list(alike.map(({ bearer }) => groupName(translator, bearer)))
</script>

<template>
  <template v-for="[key, alike] in lanes" :key>
    <div v-if="alike[0]" class="lane" role="listitem" :title="figuresOf(alike[0])">
      <span class="clip">{{ nameOf(alike[0]) }}</span>
      <div class="track">
        <i :style="over(alike[0])" :class="{ open: alike[0].lapses === null }" />
        <span class="clip quiet">{{ bearersOf(alike) }} · {{ endOf(alike[0]) }}</span>
      </div>
    </div>
  </template>
</template>

<style scoped>
.lane {
  display: grid;
  grid-template-columns: 130px minmax(0, 1fr);
  gap: 8px;
  align-items: center;
}

.track {
  display: grid;
  overflow: hidden;

  i {
    min-width: 4px;
    border-bottom: 3px solid var(--ally-text);

    &.open {
      border-bottom-style: dashed;
    }
  }
}
</style>
