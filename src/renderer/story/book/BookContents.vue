<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import type { BookChapter } from '@api/story/book'
import { useCampaign } from '@renderer/base/campaign/store'
import { t } from './texts'

/** The ids are of posts. */
const { current } = defineProps<{ chapters: BookChapter[]; current: string }>()
defineEmits<{ open: [id: string] }>()
const { dates } = useCampaign()
const list = useTemplateRef('list')
watch(
  () => current,
  () => list.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="list" class="contents" role="group" :aria-label="t('contents')">
    <div v-for="({ name, days }, index) in chapters" :key="index" class="chapter">
      <b v-if="name" class="name">{{ name }}</b>
      <button
        v-for="{ at, posts } in days"
        :key="at"
        class="choice"
        :aria-current="posts.some(({ id }) => id === current)"
        @click="$emit('open', posts[0]?.id ?? '')"
      >
        {{ dates.date(at) }}
        <span v-if="posts.length > 1" class="quiet fine">×{{ posts.length }}</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.contents {
  flex: 1;
  min-height: 0;
  overflow: auto;
}

.chapter + .chapter {
  margin-top: 10px;
}

.name {
  display: block;
  padding: 4px 10px;
  font: 600 16.5px / 1.2 var(--serif);
  overflow-wrap: anywhere;
}

.choice {
  padding-block: 4px;
}
</style>
