<script setup lang="ts">
import type { Editor } from '@tiptap/core'
import type { Flaw } from '@api/story/desk'
import { translator } from '@renderer/i18n'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { describeFailure } from '@wording/base/failures'
import { t } from './texts'

const { editor } = defineProps<{ flaws: Flaw[]; editor: Editor | undefined }>()

const inWords = ({ kind, text }: Flaw) =>
  kind === 'strayTag' || kind === 'secretName' || kind === 'localPicture'
    ? t(`flaw.${kind}`, { text })
    : describeFailure(translator, { code: kind, params: { text } })

function show({ kind, text }: Flaw): void {
  const words = text.replace(/…$/, '')
  const found: number[] = []
  editor?.state.doc.descendants((node, at) => {
    const { type, attrs, isTextblock, textContent } = node
    if (kind === 'localPicture' || kind === 'staleWords') {
      if (text ? attrs.label === text : type.name === 'picture') found.push(at + 1)
    } else if (isTextblock && textContent.includes(words))
      found.push(at + 1 + node.textBetween(0, node.content.size, '\n', '\n').indexOf(words))
  })
  editor?.commands.focus(found[0])
}
</script>

<template>
  <section class="banner stack tight fine" :aria-label="t('flaws')">
    <WarningLine v-for="(flaw, index) in flaws" :key="index">
      {{ inWords(flaw) }}
      <button class="link" @click="show(flaw)">{{ t('show') }}</button>
    </WarningLine>
  </section>
</template>

<style scoped>
.banner {
  flex: none;
  max-height: 110px;
  overflow: auto;
  border-top: 1px solid var(--accent-text);
  border-bottom: 0;
}
</style>
