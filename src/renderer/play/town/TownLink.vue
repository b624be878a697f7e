<script setup lang="ts">
import { Store } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useQuery } from '@renderer/calls/queries'
import { marketLink } from './dealing'
import { t } from './texts'

const { placeId } = defineProps<{ placeId: string }>()
const { data: towns } = useQuery('town.list', {})
const offered = computed(() => {
  const town = towns.value?.find(({ id }) => id === placeId)
  return [...(town?.shops ?? []), ...(town?.hasTools ? [t('toolsShort')] : [])]
})
</script>

<template>
  <p class="row">
    <RouterLink class="button small nowrap" :to="marketLink(placeId)"
      ><Store :size="15" /> {{ t('shopsAndTeachers') }}</RouterLink
    >
    <span class="quiet fine grow two-lines">{{ offered.join(' · ') }}</span>
  </p>
</template>
