<script setup lang="ts">
import { BookOpen, ChevronDown, ChevronUp } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { FoldedPost } from '@api/story/book'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import DocumentView from '@renderer/ui/DocumentView.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import ForumLink from '../book/ForumLink.vue'
import { t } from './texts'

const { post } = defineProps<{ post: FoldedPost }>()
const unfolded = defineModel<boolean>('unfolded', { required: true })
const [{ dates }, router] = [useCampaign(), useRouter()]
const { data: page } = useQuery('book.page', () =>
  unfolded.value ? { id: post.id, language: translator.language } : undefined,
)
const title = computed(() =>
  post.author === undefined ? t('post') : post.author || t('playerPost'),
)
</script>

<template>
  <div class="row top line">
    <time class="quiet nowrap beside" :title="dates.date(post.at)">{{ dates.clock(post.at) }}</time>
    <GlyphIcon :glyph="post.author === undefined ? 'scroll' : 'hood'" class="warn beside" />
    <article class="card grow stack tight" :aria-label="title">
      <div class="row">
        <b>{{ title }}</b>
        <span class="quiet fine grow">
          {{ t('posted', { date: translator.realDate(post.realTime) }) }}
        </span>
        <ForumLink :link="post.link" />
        <IconButton
          small
          :icon="BookOpen"
          :label="t('inBook')"
          @click="router.push(linkTo('chronicle', post.id))"
        />
        <IconButton
          small
          :icon="unfolded ? ChevronUp : ChevronDown"
          :label="t('unfold')"
          :aria-expanded="unfolded"
          @click="unfolded = !unfolded"
        />
      </div>
      <DocumentView v-if="page" class="words" :document="page.document" />
      <p v-else class="words opening two-lines" @click="unfolded = true">{{ post.opening }}</p>
    </article>
  </div>
</template>

<style scoped>
.line {
  gap: 12px;
  padding: 6px 0;
  border-top: 1px solid var(--line);
}

.beside {
  margin-top: 11px;
}

article {
  padding: 6px 8px 10px 14px;
}

.words {
  max-width: 720px;
}

.opening {
  font: 17px / 1.4 var(--serif);
  cursor: pointer;
}
</style>
