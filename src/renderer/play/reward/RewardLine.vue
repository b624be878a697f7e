<script setup lang="ts">
import { computed } from 'vue'
import type { Reward } from '@api/play/reward'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { t } from './texts'

const { reward } = defineProps<{ reward: Reward }>()
const { data: tables } = useQuery('table.index', () => (reward.tableId ? {} : undefined))

const parts = computed(() => {
  const { xp, coins, items, tableId } = reward
  const table = tables.value?.find(({ id }) => id === tableId)
  return [
    xp > 0 && t('xpOf', { n: xp }),
    coins && t('coinsOf', { sum: translator.dice(coins) }),
    ...items,
    table && t('rollOn', { name: table.name }),
  ].filter(Boolean)
})
</script>

<template>
  <span>{{ parts.join('; ') || t('none') }}</span>
</template>
