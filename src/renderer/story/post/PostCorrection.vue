<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useQuery } from '@renderer/calls/queries'
import { common } from '@renderer/i18n/common'
import DocumentView from '@renderer/ui/DocumentView.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import PrivateLines from './PrivateLines.vue'
import { usePieceStyle } from './style'
import { t } from './texts'

const style = usePieceStyle()
const { data: posts } = useQuery('post.list', { withText: false })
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
</template>

<style scoped>
.correction {
  flex: none;
  max-height: 40%;
  margin: 10px 14px 0;
  overflow: auto;
  border-color: var(--danger-fill);
}
</style>
