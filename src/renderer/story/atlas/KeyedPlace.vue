<script setup lang="ts">
import { computed } from 'vue'
import type { Place } from '@api/world/place'
import { act } from '@renderer/calls/act'
import SitePanel from '@renderer/play/room/SitePanel.vue'
import TownLink from '@renderer/play/town/TownLink.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import FewOf from './FewOf.vue'
import KeyedText from './KeyedText.vue'
import PersonCard from './PersonCard.vue'
import QuestActions from './QuestActions.vue'
import QuestCard from './QuestCard.vue'
import RecordLink from './RecordLink.vue'
import { useAtlas } from './records'
import RumourCard from './RumourCard.vue'
import { t } from './texts'
import { useTies } from './ties'
import ToPost from './ToPost.vue'

const { place, groupId } = defineProps<{ place: Place; groupId: string; folded?: boolean }>()
const { lists, noteOf } = useAtlas()
const ties = useTies(() => place.id)

/** What can be taken, ended or paid here. One that only leads here matters once it is taken. */
const quests = computed(() => [
  ...ties.value.questsLeading.filter(({ state }) => state === 'open'),
  ...ties.value.questsGiven.filter(({ state, paid }) => state !== 'failed' && !paid),
])
/** A rumour of no place in particular is told wherever there is someone to tell it. */
const rumours = computed(() => {
  const { rumoursTold, rumoursPointing, residents } = ties.value
  const isInhabited = place.safe || residents.length > 0
  const common = lists.value.rumours.filter(({ placeId }) => isInhabited && placeId === null)
  return [
    ...rumoursPointing.filter(({ heardAt }) => heardAt !== null),
    ...rumoursTold.filter(({ afoot }) => afoot),
    ...common.filter(({ afoot, heardAt }) => afoot && heardAt === null),
  ]
})
</script>

<template>
  <section class="keyed stack" :aria-label="t('hereNamed', { name: place.name })">
    <div class="row wrap">
      <GlyphIcon :glyph="place.glyph" :size="20" class="quiet nowrap" />
      <h2 class="grow"><RecordLink :id="place.id" /></h2>
      <span v-if="place.renown === 'hidden'" class="chip">{{ t('secret') }}</span>
      <ToPost :it="{ shelf: 'places', record: place }" />
      <slot />
    </div>
    <template v-if="!folded">
      <p v-if="place.factionId" class="quiet fine">
        {{ t('holder') }}: <RecordLink :id="place.factionId" />
      </p>
      <KeyedText :owner-id="place.id" :note-id="noteOf(place.noteId)?.id" />
      <TownLink v-if="place.safe" :place-id="place.id" />
      <SitePanel :place-id="place.id" at-table />
      <FewOf v-slot="{ each }" :title="t('whoIsHere')" :list="ties.residents" :few="3">
        <PersonCard :person="each">
          <KeyedText :owner-id="each.id" :note-id="each.inNote ? each.id : undefined" />
          <div class="row tight wrap"><ToPost :it="{ shelf: 'people', record: each }" /></div>
        </PersonCard>
      </FewOf>
      <FewOf v-slot="{ each }" :title="t('shelf.quests')" :list="quests" :few="3">
        <QuestCard :quest="each">
          <div class="row tight wrap">
            <QuestActions :quest="each" />
            <ToPost :it="{ shelf: 'quests', record: each }" />
          </div>
        </QuestCard>
      </FewOf>
      <FewOf v-slot="{ each }" :title="t('shelf.rumours')" :list="rumours" :few="4">
        <RumourCard :rumour="each">
          <button
            v-if="each.heardAt === null"
            class="button small start"
            @click="act('rumour.hear', { id: each.id, groupId })"
          >
            {{ t('tell') }}
          </button>
        </RumourCard>
      </FewOf>
    </template>
  </section>
</template>

<style scoped>
h2 {
  min-width: 120px;
  font-size: 19px;
}
</style>
