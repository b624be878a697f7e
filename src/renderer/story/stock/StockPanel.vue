<script setup lang="ts">
import { RouterLink, useRouter } from 'vue-router'
import { linkTo } from '@renderer/base/shell/links'
import { useQuery } from '@renderer/calls/queries'
import { useDraft } from './draft'
import LibraryButton from './LibraryButton.vue'
import { useOrder } from './order'
import { t } from './texts'

const [order, draft, router] = [useOrder(), useDraft(), useRouter()]
const { data: library } = useQuery('library.state', {})

async function open(): Promise<void> {
  await router.push(linkTo('prep', 'stock'))
  if (!draft.region && order.region && order.canDraw) await draft.draw(order.region, order.place())
}
</script>

<template>
  <section class="card stack tight" :aria-label="t('title')">
    <RouterLink :to="linkTo('prep', 'stock')"
      ><b>{{ t('title') }}</b></RouterLink
    >
    <template v-if="order.lacksTables && !draft.region">
      <p class="quiet fine">{{ t('noTables') }}</p>
      <LibraryButton class="small start" />
    </template>
    <template v-else-if="order.region">
      <p class="quiet fine">{{ draft.region ? t('waiting') : order.estimate }}</p>
      <button class="button small primary start" @click="open">
        {{ t(draft.region ? 'backToDraft' : order.canDraw ? 'showDraft' : 'chooseRegion') }}
      </button>
    </template>
    <template v-else>
      <p class="quiet fine">{{ t('needsMap') }}</p>
      <LibraryButton v-if="library && !library.added" class="small start" />
    </template>
  </section>
</template>

<style scoped>
a {
  color: inherit;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
}
</style>
