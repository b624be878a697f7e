<script setup lang="ts">
import { History } from '@lucide/vue'
import { ref } from 'vue'
import type { TextAddress } from '@api/base/version'
import { useQuery } from '@renderer/calls/queries'
import { useUnsaved } from '@renderer/calls/unsaved'
import IconButton from '@renderer/ui/IconButton.vue'
import { t } from './texts'
import VersionsDialog from './VersionsDialog.vue'

const { ownerId, part } = defineProps<{
  ownerId: string
  part: TextAddress['part']
  label: string
}>()
const { data: versions } = useQuery('version.list', () => ({ ownerId, part }))
const isOpen = ref(false)

function open(): void {
  useUnsaved().conflicts.delete(`${ownerId}/${part}`)
  isOpen.value = true
}
</script>

<template>
  <template v-if="versions?.length">
    <IconButton small :icon="History" :label="t('versions')" @click="open" />
    <VersionsDialog
      v-if="isOpen"
      :label
      :versions
      :is-public="part === 'public'"
      @close="isOpen = false"
    />
  </template>
</template>
