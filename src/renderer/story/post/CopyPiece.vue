<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { Input } from '@api/base/endpoints'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { usePieceStyle } from './style'

const { about } = defineProps<{ about: Input<'post.piece'>['about']; label: string }>()
const style = usePieceStyle()

async function copy(): Promise<void> {
  const done = await act('post.piece', { ...style.value, about })
  if (done) await copyText(done.value.text)
}
</script>

<template>
  <button type="button" class="button small" @click="copy"><Copy :size="14" /> {{ label }}</button>
</template>
