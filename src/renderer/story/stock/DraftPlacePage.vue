<script setup lang="ts">
import { computed } from 'vue'
import type { DraftPlace, Entry } from '@rules/stocking/draft'
import { useDraft } from './draft'
import DraftRooms from './DraftRooms.vue'
import EntryCard from './EntryCard.vue'
import { t } from './texts'

const { place } = defineProps<{ place: DraftPlace }>()
const draft = useDraft()

const isLead = ({ kind }: Entry) => kind === 'rumour' || kind === 'quest'

const sections = computed(() => {
  const { entries } = draft
  const here = entries.filter(({ cast }) => cast.home === place.key)
  return [
    { title: t('whoIsHere'), entries: here.filter((each) => !isLead(each)) },
    {
      title: t('leadsHere'),
      entries: entries.filter((each) => isLead(each) && each.cast.place === place.key),
    },
    { title: t('heardHere'), entries: here.filter(isLead) },
    { title: t('owner'), entries: entries.filter(({ key }) => key === place.cast.faction) },
  ].filter((section) => section.entries.length > 0)
})
</script>

<template>
  <div class="stack">
    <EntryCard :entry="place" />
    <section v-if="place.rooms.length > 0" class="stack tight">
      <h3>{{ t('rooms') }}</h3>
      <DraftRooms :place />
    </section>
    <section v-for="{ title, entries } in sections" :key="title" class="stack tight">
      <h3>{{ title }}</h3>
      <EntryCard v-for="entry in entries" :key="entry.key" :entry />
    </section>
  </div>
</template>
