<script setup lang="ts">
import { Store } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { useQuery } from '@renderer/calls/queries'
import { marketLink } from './dealing'
import { t } from './texts'

const { groupId } = defineProps<{ groupId: string }>()
const { data: towns } = useQuery('town.list', {})
const here = computed(() =>
  towns.value?.filter(({ shops, groupIds }) => shops.length > 0 && groupIds.includes(groupId)),
)
</script>

<template>
  <RouterLink v-for="{ id, name } in here" :key="id" class="button" :to="marketLink(id)">
    <Store :size="15" /> <span class="clip">{{ t('market', { name }) }}</span>
  </RouterLink>
</template>
