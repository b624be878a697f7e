<script setup lang="ts">
import { computed } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import EmptyState from '@renderer/ui/EmptyState.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SessionCard from './SessionCard.vue'
import { t } from './texts'

const { data: sessions } = useQuery('session.list', {})
const [route, router] = [useRoute(), useRouter()]
const chosenId = computed({
  get: () => route.query.session,
  set: (session) => void router.replace({ query: { session } }),
})
const shown = computed(
  () => sessions.value?.find(({ id }) => id === chosenId.value) ?? sessions.value?.[0],
)
const add = async (name: string) =>
  (chosenId.value = (await act('session.create', { name }))?.value.id ?? '')
</script>

<template>
  <div class="split tabbed">
    <div class="sidebar">
      <QuickAdd :label="t('newSession')" :add />
      <button
        v-for="session in sessions"
        :key="session.id"
        class="choice"
        :aria-current="session === shown"
        @click="chosenId = session.id"
      >
        <span class="grow clip">{{ session.name }}</span>
        <span v-if="!session.end" class="chip" :class="{ good: session.start }">{{
          t(session.start ? 'running' : 'planned')
        }}</span>
      </button>
    </div>
    <div class="page">
      <SessionCard v-if="shown" :key="shown.id" :session="shown" />
      <EmptyState
        v-else-if="sessions"
        glyph="hourglass"
        :title="t('emptyTitle')"
        :text="t('emptyText')"
      />
    </div>
  </div>
</template>
