<script setup lang="ts">
import { computed } from 'vue'
import type { Glyph } from '@api/base/glyphs'
import EmptyState from '@renderer/ui/EmptyState.vue'
import FactionPage from './FactionPage.vue'
import KeyPage from './KeyPage.vue'
import LooseNotePage from './LooseNotePage.vue'
import PersonPage from './PersonPage.vue'
import PlacePage from './PlacePage.vue'
import QuestPage from './QuestPage.vue'
import { useAtlas, type Shelf } from './records'
import RumourPage from './RumourPage.vue'
import { t } from './texts'

const GLYPHS: Record<Exclude<Shelf, 'places'>, Glyph> = {
  people: 'hood',
  factions: 'banner',
  quests: 'flag',
  rumours: 'question',
}

const { id } = defineProps<{ shelf: Shelf; id?: string }>()
const { find, looseNotes } = useAtlas()
const it = computed(() => find(id))
const note = computed(() => looseNotes.value.find((each) => each.id === id))
</script>

<template>
  <PlacePage v-if="it?.shelf === 'places'" :place="it.record" />
  <PersonPage v-else-if="it?.shelf === 'people'" :person="it.record" />
  <FactionPage v-else-if="it?.shelf === 'factions'" :faction="it.record" />
  <QuestPage v-else-if="it?.shelf === 'quests'" :quest="it.record" />
  <RumourPage v-else-if="it?.shelf === 'rumours'" :rumour="it.record" />
  <LooseNotePage v-else-if="note" :note />
  <KeyPage v-else-if="shelf === 'places'" />
  <div v-else class="page">
    <EmptyState :glyph="GLYPHS[shelf]" :title="t(`shelf.${shelf}`)" :text="t(`empty.${shelf}`)" />
  </div>
</template>
