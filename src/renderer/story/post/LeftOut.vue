<script setup lang="ts">
import type { Section } from '@api/story/post'
import { act } from '@renderer/calls/act'
import { useNotices } from '@renderer/calls/notices'
import { useQuery } from '@renderer/calls/queries'
import { language, translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { POST_PHRASES } from '@wording/story/post-phrases'
import { t } from './texts'

const { sections } = defineProps<{ sections: Section[] }>()
const { data: leftOut } = useQuery('post.leftOut', () => ({ sections, language: language.value }))
const nameOf = (section: Section) => translator.say(POST_PHRASES[`section.${section}`])

async function passOver(lines: { id: string }[]): Promise<void> {
  const done = await act('post.passOver', { entryIds: lines.map(({ id }) => id) })
  if (!done) return
  useNotices().tell(t('passedOver'), {
    label: common('undo'),
    run: () => act('post.bringBack', done.value),
  })
}
</script>

<template>
  <section v-if="leftOut?.heldBack.length" class="card stack tight" :aria-label="t('heldBack')">
    <template v-for="({ reason, text }, index) in leftOut.heldBack" :key="index">
      <WarningLine>{{ t(`held.${reason}`) }}</WarningLine>
      <p class="prose fine">{{ text }}</p>
    </template>
  </section>
  <details v-for="{ section, lines } in leftOut?.waiting" :key="section" class="card">
    <summary>{{ t('waiting', { section: nameOf(section), n: lines.length }) }}</summary>
    <div class="stack tight">
      <button class="button small start" @click="passOver(lines)">{{ t('passOver') }}</button>
      <p v-for="{ id, text } in lines" :key="id" class="prose fine">{{ text }}</p>
    </div>
  </details>
</template>
