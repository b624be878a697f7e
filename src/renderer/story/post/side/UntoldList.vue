<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Fact, HiddenNews } from '@api/story/desk'
import { makeText } from '@formats/document/writers'
import { act } from '@renderer/calls/act'
import { claimGesture } from '@renderer/calls/gesture'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from '../texts'
import { useUntold, withhold } from '../untold'

/** News waits until it is on any page, and the rest until it is on this one. */
const { placed, here } = defineProps<{ placed: string[]; here: string[] }>()
const emit = defineEmits<{ add: [facts: Pick<Fact, 'id' | 'title'>[]] }>()
const untold = useUntold()

const unplaced = computed(() =>
  (untold.value?.facts ?? []).filter(
    ({ id, urgency }) => !(urgency === 'news' ? placed : here).includes(id),
  ),
)
const waiting = computed(() => unplaced.value.filter(({ urgency }) => urgency !== 'state'))
const states = computed(() => unplaced.value.filter(({ urgency }) => urgency === 'state'))
const count = computed(() => waiting.value.length + (untold.value?.hidden.length ?? 0))

function gistOf({ title, document }: Fact): string {
  const text = makeText(document).replaceAll('• ', '')
  return (text.startsWith(title) ? text.slice(title.length) : text).replace(/^[\s.,—]+/, '')
}

function add(facts: Fact[]): void {
  if (claimGesture('add')) emit('add', facts)
}

async function reveal({ lines, factId, title }: HiddenNews): Promise<void> {
  for (const { id } of lines)
    if (!(await act('chronicle.edit', { id, changes: { secret: false } }))) return
  if (!placed.includes(factId)) emit('add', [{ id: factId, title }])
}
</script>

<template>
  <section v-if="untold" class="stack list" :aria-label="t('untold')">
    <h3 class="row">
      <span class="grow">{{ t('untold') }}</span> {{ count || '' }}
    </h3>
    <button v-if="waiting.length > 0" class="button" @click="add(waiting)">
      {{ t('addAll') }}
    </button>
    <p v-if="count === 0" class="quiet fine">
      {{ t(placed.length > 0 ? 'allPlaced' : 'allTold') }}
    </p>

    <div
      v-for="fact in waiting"
      :key="fact.id"
      class="card stack tight"
      role="group"
      :aria-label="fact.title"
    >
      <b>{{ fact.title }}</b>
      <p class="quiet fine two-lines" :title="gistOf(fact)">{{ gistOf(fact) }}</p>
      <div class="row tight">
        <button class="button small" @click="add([fact])">{{ t('add') }}</button>
        <button v-if="fact.urgency === 'news'" class="button small" @click="withhold(fact.id)">
          {{ t('withhold') }}
        </button>
      </div>
    </div>

    <div
      v-for="news in untold.hidden"
      :key="news.id"
      class="card stack tight secret"
      role="group"
      :aria-label="news.title"
    >
      <b>{{ news.title }}</b>
      <p v-for="{ id, text } in news.lines" :key="id" class="quiet fine">{{ text }}</p>
      <p class="warn fine">{{ t('stillHidden') }}</p>
      <div class="row tight wrap">
        <button class="button small" @click="reveal(news)">{{ t('reveal') }}</button>
        <button class="button small" @click="withhold(news.id)">{{ t('withhold') }}</button>
      </div>
    </div>

    <div v-for="({ text }, index) in untold.heldBack" :key="index" class="card stack tight fine">
      <WarningLine>{{ t('heldBack') }}</WarningLine>
      <p class="prose">{{ text }}</p>
    </div>
    <WarningLine v-if="untold.remaining > 0" class="fine">
      {{ t('remaining', { n: untold.remaining }) }}
      <button class="link" @click="act('post.catchUp', {})">{{ t('catchUp') }}</button>
    </WarningLine>

    <div class="row tight wrap">
      <button v-for="fact in states" :key="fact.id" class="button plain small" @click="add([fact])">
        <Plus :size="13" /> <span class="clip">{{ fact.title }}</span>
      </button>
    </div>
  </section>
</template>

<style scoped>
.list {
  gap: 8px;
}

.secret {
  border: 1px dashed var(--accent-text);
}

.two-lines {
  margin-bottom: 2px;
  line-height: 1.35;
}
</style>
