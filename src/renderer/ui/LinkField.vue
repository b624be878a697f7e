<script setup lang="ts">
import { ref } from 'vue'
import { webLink } from '@api/base/document'
import { common } from '@renderer/i18n/common'
import TextField from './TextField.vue'

defineProps<{ label: string; bare?: boolean }>()
const link = defineModel<string>({ required: true })
const isWrong = ref(false)

function type(text: string): void {
  isWrong.value = !webLink.safeParse(text.trim()).success
  if (!isWrong.value) link.value = text.trim()
}
</script>

<template>
  <div class="stack tight">
    <TextField
      :label
      :bare
      :placeholder="bare ? label : 'https://'"
      :model-value="link"
      @update:model-value="type"
    />
    <span v-if="isWrong" class="bad fine" role="alert">{{ common('notLink') }}</span>
  </div>
</template>
