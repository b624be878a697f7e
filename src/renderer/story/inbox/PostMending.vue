<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerPost } from '@api/story/inbox'
import { act } from '@renderer/calls/act'
import CheckField from '@renderer/ui/CheckField.vue'
import AuthorField from './AuthorField.vue'
import { changeState } from './states'
import { t } from './texts'

const { post } = defineProps<{ post: PlayerPost }>()
const emit = defineEmits<{ done: [] }>()
const cuts = computed(() =>
  post.lines.map((text, line) => ({ text, line })).filter(({ text, line }) => text && line > 0),
)

async function finish(work: Promise<unknown>): Promise<void> {
  if (await work) emit('done')
}
</script>

<template>
  <AuthorField :post />
  <div>
    <CheckField
      :label="t('secret')"
      :model-value="post.secret"
      @update:model-value="act('inbox.edit', { id: post.id, changes: { secret: $event } })"
    />
    <p class="quiet fine">{{ t('secretHint') }}</p>
  </div>
  <template v-if="cuts.length > 0">
    <span class="quiet fine">{{ t('split') }}</span>
    <div class="lines" role="group" :aria-label="t('split')">
      <button
        v-for="{ text, line } in cuts"
        :key="line"
        class="choice fine"
        :title="text"
        @click="finish(act('inbox.split', { id: post.id, line }))"
      >
        <span class="clip">{{ text }}</span>
      </button>
    </div>
  </template>
  <div class="row tight wrap">
    <button class="button small" @click="finish(act('inbox.join', { id: post.id }))">
      {{ t('join') }}
    </button>
    <button
      v-if="post.state === 'dropped'"
      class="button small bad"
      @click="act('inbox.erase', { id: post.id })"
    >
      {{ t('erase') }}
    </button>
    <button v-else class="button small" @click="changeState(post, 'dropped', t('dropped'))">
      {{ t('drop') }}
    </button>
  </div>
</template>

<style scoped>
.lines {
  flex: none;
  max-height: 200px;
  margin-top: -6px;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.choice {
  padding-block: 4px;
}
</style>
