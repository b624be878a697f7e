<script setup lang="ts">
import { computed, ref } from 'vue'
import type { DocNode } from '@api/base/document'
import { useCampaign } from '@renderer/base/campaign/store'
import { useQuery } from '@renderer/calls/queries'
import { usePasting } from './pasting'
import PostCard from './PostCard.vue'
import SilentHero from './SilentHero.vue'
import { t } from './texts'

/** Each card asks for its own proposals, so a long backlog is shown by parts. */
const PAGE = 20

const emit = defineEmits<{ quote: [blocks: DocNode[]] }>()
const [campaign, { paste }] = [useCampaign(), usePasting()]
const [waitingShown, earlierShown] = [ref(PAGE), ref(0)]
const { data: inbox } = useQuery('inbox.list', {})
const { data: earlier } = useQuery('inbox.earlier', () =>
  earlierShown.value > 0 ? { limit: earlierShown.value } : undefined,
)
const active = computed(() => campaign.roster.filter(({ status }) => status === 'active').length)
const isUnused = computed(() => inbox.value?.waiting.length === 0 && inbox.value.earlier === 0)

function take({ clipboardData }: ClipboardEvent): void {
  void paste(clipboardData?.getData('text/plain') ?? '')
}
</script>

<template>
  <section v-if="inbox" class="stack inbox" :aria-label="t('title')">
    <h3 class="row">
      <span class="grow">{{ t('title') }}</span>
      <template v-if="!isUnused">
        {{ t('written', { n: active - inbox.silent.length, all: active }) }}
      </template>
    </h3>
    <input
      class="input"
      :aria-label="t('paste')"
      :placeholder="t('paste')"
      @beforeinput.prevent
      @paste.prevent="take"
    />
    <p v-if="inbox.waiting.length === 0" class="quiet fine">
      {{ t(isUnused ? 'empty' : 'allAnswered') }}
    </p>

    <PostCard
      v-for="post in inbox.waiting.slice(0, waitingShown)"
      :key="post.id"
      :post
      @quote="emit('quote', $event)"
    />
    <button v-if="inbox.waiting.length > waitingShown" class="button" @click="waitingShown += PAGE">
      {{ t('more', { n: inbox.waiting.length - waitingShown }) }}
    </button>
    <SilentHero v-for="each in inbox.silent" :key="each.heroId" v-bind="each" />

    <template v-if="inbox.earlier > 0">
      <button
        class="link fine start"
        :aria-expanded="earlierShown > 0"
        @click="earlierShown = earlierShown > 0 ? 0 : PAGE"
      >
        {{ t('earlier', { n: inbox.earlier }) }}
      </button>
      <PostCard v-for="post in earlier" :key="post.id" :post @quote="emit('quote', $event)" />
      <button
        v-if="earlier && inbox.earlier > earlierShown"
        class="button"
        @click="earlierShown += PAGE"
      >
        {{ t('more', { n: inbox.earlier - earlierShown }) }}
      </button>
    </template>
  </section>
</template>

<style scoped>
.inbox {
  gap: 8px;
}

h3 {
  padding-top: 12px;
}

.inbox :deep(.card) {
  padding: 10px 12px;
}
</style>
