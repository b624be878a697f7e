<script setup lang="ts">
import type { CharacterView } from '@api/kaminohikari/sheet'
import { useNotices } from '@renderer/calls/notices'
import { word } from '@renderer/i18n'
import type { Art } from '@rules/kaminohikari/arts'
import ArtForm from './ArtForm.vue'

defineProps<{ character: CharacterView; art: Art }>()
const emit = defineEmits<{ done: [] }>()
const notices = useNotices()

function tell(told: string): void {
  if (told) notices.tell(told)
  emit('done')
}
</script>

<template>
  <h3>{{ word(`art.${art.kind}`) }}: {{ art.name }}</h3>
  <ArtForm :character :art @done="tell" />
</template>
