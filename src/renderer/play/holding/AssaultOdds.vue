<script setup lang="ts">
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { t } from './texts'

const { id, groupId } = defineProps<{ id: string; groupId: string }>()
const { data: odds } = useQuery('holding.odds', () => ({ id, groupId }))
</script>

<template>
  <p v-if="odds?.defence === 0 && odds.takes === 1" class="fine">{{ t('walkIn') }}</p>
  <p v-else-if="odds" class="fine">
    {{
      t('odds', {
        ...odds,
        wins: translator.percent(odds.wins),
        takes: translator.percent(odds.takes),
      })
    }}
  </p>
</template>
