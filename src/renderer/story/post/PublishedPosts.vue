<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import DocumentView from '@renderer/ui/DocumentView.vue'
import LinkField from '@renderer/ui/LinkField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t as sessionText } from '../session/texts'
import PrivateLines from './PrivateLines.vue'
import { usePostStyle } from './style'
import { t } from './texts'

const MOST_LISTED = 50

const [{ dates }, style] = [useCampaign(), usePostStyle()]
const { data: posts } = useQuery('post.list', {})
const { data: copies } = useQuery('post.copies', {})
const copied = computed(() => copies.value?.correction ?? null)
// A correction that was copied may have been sent, even if an undo has since made it needless.
const isWrong = computed(() => copied.value !== null || posts.value?.some(({ wrong }) => wrong > 0))
const { data: correction } = useQuery('post.piece', () =>
  isWrong.value ? { ...style.value, about: { kind: 'correction' as const } } : undefined,
)

async function copy(privateText?: string): Promise<void> {
  const done = await act('post.copyCorrection', style.value)
  if (done) await copyText(privateText ?? done.value.text)
}
</script>

<template>
  <section v-if="correction" class="card stack correction" :aria-label="t('correction')">
    <DocumentView :document="correction.document" />
    <PrivateLines :lines="correction.privately" @copy="copy" />
    <WarningLine v-if="copied !== null && copied !== correction.text">
      {{ t('staleCorrection') }}
      <button class="link" @click="act('post.forgetCopy', { of: 'correction' })">
        {{ t('forgetCopy') }}
      </button>
    </WarningLine>
    <div class="row wrap">
      <button v-if="correction.text" class="button small" @click="copy()">
        <Copy :size="14" /> {{ common('copy') }}
      </button>
      <button class="button small" @click="act('post.acknowledge', {})">
        {{ t('acknowledge') }}
      </button>
    </div>
  </section>
  <slot />
  <section v-if="posts?.length" class="stack tight" :aria-label="t('posts')">
    <h3>{{ t('posts') }}</h3>
    <details
      v-for="post in posts.filter(({ wrong }, index) => wrong > 0 || index < MOST_LISTED)"
      :key="post.id"
      class="card"
    >
      <summary>
        {{ translator.realDate(post.realTime) }}
        <span class="quiet">· {{ dates.moment(post.at) }}</span>
        <span v-if="post.wrong > 0" class="chip bad">{{ t('wrong', { n: post.wrong }) }}</span>
      </summary>
      <div class="stack">
        <div class="row top wrap">
          <LinkField
            class="grow"
            bare
            :label="t('link')"
            :model-value="post.link"
            @update:model-value="act('post.setLink', { id: post.id, link: $event })"
          />
          <button
            v-if="post.link"
            class="button"
            @click="act('shell.openLink', { url: post.link })"
          >
            {{ sessionText('openPost') }}
          </button>
          <button class="button" @click="act('post.retract', { id: post.id })">
            {{ t('retract') }}
          </button>
        </div>
        <p class="prose fine">{{ post.text }}</p>
      </div>
    </details>
  </section>
</template>

<style scoped>
.correction {
  border-color: var(--danger-fill);
}
</style>
