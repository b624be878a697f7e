<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerPost } from '@api/story/inbox'
import { holdsScores } from '@formats/sheet/source'
import { useGame } from '@renderer/play/game'
import { useImport } from '../transfer/importing'
import { offeredText } from '../transfer/offers'
import { t } from './texts'

const { post } = defineProps<{ post: PlayerPost }>()
const [work, { formats }] = [useImport(), useGame()]
/** As it was copied, so that the sheet's reader sees what was private: all of a withheld post. */
const text = computed(() => {
  const written = post.lines.join('\n')
  return post.secret ? `[private]\n${written}\n[/private]` : written
})
const isSheet = computed(() => holdsScores(text.value, formats))
</script>

<template>
  <button v-if="isSheet" class="button small" @click="work.read(offeredText(text), 'hero')">
    {{ t('takeSheet') }}
  </button>
</template>
