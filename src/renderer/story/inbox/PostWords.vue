<script setup lang="ts">
import { computed, ref } from 'vue'
import type { PlayerPost, Proposal } from '@api/story/inbox'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from './texts'

/** A longer text is folded to its start, and the words around what it names. */
const LONGEST = 420
const [OPENING, AROUND] = [160, 50]
const TAGS = { kept: 'span', added: 'ins', removed: 'del' } as const

const { post, marks } = defineProps<{ post: PlayerPost; marks: Proposal['marks'] }>()
const isWhole = ref(false)

function shortened(text: string, head: number, tail: number): string {
  if (isWhole.value || post.text.length <= LONGEST || text.length < head + tail + AROUND)
    return text
  const [start, end] = [text.slice(0, head), text.slice(text.length - tail)]
  return `${start.replace(/\S*$/, '')}… ${end.replace(/^\S*/, '').trimStart()}`
}

const pieces = computed(() => {
  const all: { text: string; isMarked: boolean }[] = []
  let done = 0
  const plain = (to: number, tail: number) =>
    all.push({
      text: shortened(post.text.slice(done, to), done ? AROUND : OPENING, tail),
      isMarked: false,
    })
  for (const { from, to } of marks.toSorted((a, b) => a.from - b.from)) {
    if (from < done) continue
    plain(from, AROUND)
    all.push({ text: post.text.slice(from, to), isMarked: true })
    done = to
  }
  plain(post.text.length, 2 * AROUND)
  return all
})
</script>

<template>
  <p v-if="post.text" class="prose">
    <component
      :is="isMarked ? 'mark' : 'span'"
      v-for="({ text, isMarked }, index) in pieces"
      :key="index"
      >{{ text }}</component
    >
  </p>
  <button v-if="post.text.length > LONGEST" class="link fine start" @click="isWhole = !isWhole">
    {{ t(isWhole ? 'less' : 'whole') }}
  </button>
  <p v-if="post.comment" class="prose quiet fine">{{ t('comment') }} {{ post.comment }}</p>
  <p v-if="post.changes.length > 0" class="fine changes">
    <b class="warn">{{ t('edited') }}</b>
    <template v-for="({ kind, text }, index) in post.changes" :key="index">
      {{ ' ' }}<component :is="TAGS[kind]">{{ text }}</component>
    </template>
  </p>
  <template v-for="part in ['aside', 'toGm'] as const" :key="part">
    <p v-if="post[part]" class="prose fine secret">{{ t(part) }} {{ post[part] }}</p>
  </template>
  <WarningLine v-for="text in post.unread" :key="text" class="fine">{{
    t('unread', { text })
  }}</WarningLine>
  <WarningLine v-if="post.mayBeTwo" class="fine">{{ t('mayBeTwo') }}</WarningLine>
  <WarningLine v-if="post.isFolded" class="fine">{{ t('folded') }}</WarningLine>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
}

mark {
  padding: 0 2px;
  border-radius: 4px;
  background: var(--ally-wash);
  color: var(--ally-text);
}

.changes {
  color: var(--quiet);
}

ins {
  background: var(--good-wash);
  color: var(--good-text);
}

del {
  color: var(--danger-text);
}

.secret {
  padding: 6px 10px;
  border: 1px dashed var(--accent-text);
  border-radius: var(--radius);
}
</style>
