<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useQuery } from '@renderer/calls/queries'
import { storeTypedText } from '@renderer/ui/editing'
import { usePieceStyle } from '../post/style'
import { t } from './texts'

const { id } = defineProps<{ id: string; label?: string }>()
const style = usePieceStyle()
const input = () => ({ ...style.value, id })
const { data: article } = useQuery('player.article', input)

async function copy(): Promise<void> {
  storeTypedText()
  const fresh = (await act('player.article', input()))?.value
  if (fresh) await copyText(fresh.text)
}
</script>

<template>
  <button v-if="article" type="button" class="button small" @click="copy">
    <Copy :size="14" /> {{ label ?? t(article.isSheet ? 'asArticle' : 'asPost') }}
  </button>
</template>
