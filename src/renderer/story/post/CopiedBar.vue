<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { ref } from 'vue'
import type { Input } from '@api/base/endpoints'
import type { Page } from '@api/story/desk'
import { act } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { useNotices } from '@renderer/calls/notices'
import { common } from '@renderer/i18n/common'
import { storeTypedText } from '@renderer/ui/editing'
import LinkField from '@renderer/ui/LinkField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import PrivateLines from './PrivateLines.vue'
import { t } from './texts'

const { input } = defineProps<{ copied: NonNullable<Page['copied']>; input: Input<'draft.page'> }>()
const link = ref('')

async function publish(): Promise<void> {
  storeTypedText()
  const done = await act('post.markDraft', { ...input, link: link.value })
  if (!done) return
  useNotices().tell(t('published'), {
    label: common('undo'),
    run: () => act('post.retract', done.value),
  })
}
</script>

<template>
  <section class="copied stack" :aria-label="t('theCopy')">
    <div v-if="copied.parts.length > 1" class="row tight wrap">
      <span class="fine">{{ t('inParts') }}</span>
      <button
        v-for="(part, index) in copied.parts"
        :key="index"
        class="button small"
        @click="copyText(part)"
      >
        <Copy :size="14" /> {{ t('part', { n: index + 1, of: copied.parts.length }) }}
      </button>
    </div>
    <PrivateLines :lines="copied.privately" @copy="copyText" />
    <div class="row top wrap">
      <LinkField v-model="link" class="grow address" bare :label="t('link')" />
      <button class="button" @click="publish">{{ t('publish') }}</button>
      <button class="button plain" @click="act('post.forgetDraftCopy', { id: input.id })">
        {{ t('forgetCopy') }}
      </button>
    </div>
    <WarningLine v-if="copied.isStale" class="fine">{{ t('stale') }}</WarningLine>
  </section>
</template>

<style scoped>
.copied {
  flex: none;
  max-height: 40%;
  padding: 8px 14px;
  overflow: auto;
  border-bottom: 1px solid var(--line);
  background: var(--panel);
}

.address {
  flex-basis: 160px;
}
</style>
