<script setup lang="ts">
import { watch } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DocumentView from '@renderer/ui/DocumentView.vue'
import ForumLink from './ForumLink.vue'
import { t } from './texts'

const { id, forPlayers } = defineProps<{ id: string; at: number; forPlayers: boolean }>()
const emit = defineEmits<{ drawn: [] }>()
const { dates } = useCampaign()
const { data: page } = useQuery('book.page', () => ({
  id,
  forPlayers,
  language: translator.language,
}))
watch(page, () => emit('drawn'), { flush: 'post' })
</script>

<template>
  <div v-if="page" class="stack post">
    <div class="row">
      <time class="quiet fine">{{ dates.clock(at) }}</time>
      <span class="grow rule" />
      <ForumLink :link="page.link" />
    </div>
    <DocumentView v-if="page.document.content?.length" :document="page.document" />
    <p v-else class="quiet">{{ t('nothingOpen') }}</p>
  </div>
</template>

<style scoped>
.rule {
  border-top: 1px solid var(--line);
}

.post > .document {
  font-size: 18.5px;
  line-height: 1.5;
  overflow-wrap: anywhere;
}

.post :deep(.document h2) {
  margin-top: 1em;
  font-size: 19px;
}
</style>
