<script setup lang="ts">
import { Copy } from '@lucide/vue'
import type { Language } from '@api/base/fields'
import type { SectionPost } from '@api/story/handbook'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { t } from './texts'

const { language } = defineProps<{ language: Language }>()
const { data: posts, error } = useQuery('player.sections', () => ({ language }))

async function copy({ id, text, stamp }: SectionPost): Promise<void> {
  await copyText(text)
  await act('player.markCopied', { id, stamp })
}
</script>

<template>
  <FailureLine v-if="error" :failure="error" role="alert" />
  <ul class="ruled" :aria-label="t('forum')">
    <li v-for="post in posts" :key="post.id" class="row">
      <span class="grow">{{ post.title }}</span>
      <span v-if="post.copied?.changed" class="warn fine">
        {{ t('changed', { moment: translator.realMoment(post.copied.realTime) }) }}
      </span>
      <span v-else class="fine" :class="post.copied ? 'good' : 'quiet'">
        {{ t(post.copied ? 'same' : 'uncopied') }}
      </span>
      <button
        class="button small"
        :aria-label="t('copyOf', { title: post.title })"
        @click="copy(post)"
      >
        <Copy :size="14" /> {{ t('copy') }}
      </button>
    </li>
  </ul>
</template>
