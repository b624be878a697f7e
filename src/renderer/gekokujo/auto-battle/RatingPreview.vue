<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import type { EncounterView } from '@api/play/encounter'
import { call } from '@renderer/calls/bridge'
import { word } from '@renderer/i18n'
import BeforeAfter from '@renderer/ui/BeforeAfter.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { t } from './texts'

const { encounter, rating } = defineProps<{ encounter: EncounterView; rating: number }>()

const preview = computedAsync(async () =>
  encounter.isParty && encounter.rating
    ? call('encounter.edit', { id: encounter.id, changes: { rating } }, { preview: true })
    : undefined,
)
</script>

<template>
  <template v-if="preview?.ok">
    <p>{{ t('repriced', { paid: preview.value.paid, rating }) }}</p>
    <p v-for="{ name, ...hp } in preview.value.hp" :key="name" class="row">
      <span class="grow">{{ name }}, {{ word('short.maxHp') }}</span> <BeforeAfter v-bind="hp" />
    </p>
  </template>
  <FailureLine v-else :failure="preview?.error" />
</template>
