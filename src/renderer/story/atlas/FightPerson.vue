<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { Person } from '@api/play/person'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { t } from './texts'

const { person } = defineProps<{ person: Person }>()
const router = useRouter()
const { data: foes } = useQuery('foe.list', () => (person.foeId ? {} : undefined))

async function fight(foeId: string): Promise<void> {
  const { name = '', rating } = foes.value?.find(({ id }) => id === foeId) ?? {}
  // The players read an encounter's title, and may not have learnt this name.
  const title = person.known ? person.name : name
  const done = await act('encounter.create', {
    title,
    ...(rating && { rating }),
    foes: [{ foeId, count: 1 }],
  })
  if (done) await router.push(linkTo('encounters', done.value.id))
}
</script>

<template>
  <button v-if="person.foeId && foes" class="button" @click="fight(person.foeId)">
    {{ t('fight') }}
  </button>
</template>
