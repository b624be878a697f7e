<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Value } from '@api/base/endpoints'
import type { Failure } from '@api/base/errors'
import { ROOM_PARTS } from '@api/story/backup'
import { call } from '@renderer/calls/bridge'
import { storeTypedText } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import MeterBar from '@renderer/ui/MeterBar.vue'
import { sum } from '@rules/arithmetic'
import { t } from './texts'

const LEAST_SHOWN_BYTES = 2 ** 20 / 20

const [room, failure] = [shallowRef<Value<'shell.room'>>(), shallowRef<Failure>()]
const isBusy = ref(false)

const sizeOf = (bytes: number) => t('megabytes', { n: Math.round((10 * bytes) / 2 ** 20) / 10 })
const parts = computed(() =>
  ROOM_PARTS.map((part) => ({ part, bytes: room.value?.bytes[part] ?? 0 }))
    .filter(({ bytes }) => bytes >= LEAST_SHOWN_BYTES)
    .sort((a, b) => b.bytes - a.bytes),
)
const total = computed(() => sum(parts.value.map(({ bytes }) => bytes)))

async function load(name: 'shell.room' | 'shell.freeRoom'): Promise<void> {
  await storeTypedText()
  isBusy.value = true
  const result = await call(name, {})
  room.value = result.ok ? result.value : room.value
  failure.value = result.ok ? undefined : result.error
  isBusy.value = false
}
</script>

<template>
  <details @toggle="$event.newState === 'open' && load('shell.room')">
    <summary>{{ t('room') }}</summary>
    <div class="stack">
      <FailureLine :failure role="alert" />
      <template v-if="room">
        <p>{{ t('roomTotals', { file: sizeOf(total), backups: sizeOf(room.backups) }) }}</p>
        <div class="parts">
          <template v-for="{ part, bytes } in parts" :key="part">
            <span>{{ t(`part.${part}`) }}</span>
            <MeterBar :value="bytes" :max="total" :label="t(`part.${part}`)" tone="warn" />
            <span class="end nowrap">{{ sizeOf(bytes) }}</span>
          </template>
        </div>
        <div v-if="room.abandonedSteps > 0 || room.bytes.free > 0" class="row">
          <button class="button nowrap" :disabled="isBusy" @click="load('shell.freeRoom')">
            {{ t(room.abandonedSteps > 0 ? 'dropAbandoned' : 'shrink') }}
          </button>
          <p v-if="room.abandonedSteps > 0" class="quiet fine grow">
            {{ t('dropHint', { n: room.abandonedSteps }) }}
          </p>
        </div>
      </template>
      <progress v-if="isBusy" :aria-label="t('room')" />
    </div>
  </details>
</template>

<style scoped>
details > .stack {
  padding-top: 8px;
}

.parts {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 2px 16px;
  align-items: center;
}
</style>
