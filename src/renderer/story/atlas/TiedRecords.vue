<script setup lang="ts">
import { act } from '@renderer/calls/act'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import FewOf from './FewOf.vue'
import PersonCard from './PersonCard.vue'
import QuestCard from './QuestCard.vue'
import RecordLink from './RecordLink.vue'
import { useAtlas, type Shelved } from './records'
import RumourCard from './RumourCard.vue'
import { t } from './texts'
import { useTies } from './ties'

const { it } = defineProps<{ it: Shelved }>()
const { hexOf } = useAtlas()
const ties = useTies(() => it.record.id)

const addResident = (name: string) => act('person.create', { name, placeId: it.record.id })
const addMember = (name: string) => act('person.create', { name, factionId: it.record.id })
const addQuest = (name: string) => act('quest.create', { name, giverId: it.record.id })
const addRumour = (name: string) => act('rumour.create', { name, targetId: it.record.id })
</script>

<template>
  <FewOf v-if="it.shelf === 'places'" :title="t('whoIsHere')" :list="ties.residents">
    <template #default="{ each }"><PersonCard :person="each" /></template>
    <template #foot><QuickAdd :label="t('new.resident')" :add="addResident" /></template>
  </FewOf>
  <FewOf v-if="it.shelf === 'factions'" :title="t('members')" :list="ties.members">
    <template #default="{ each }"><PersonCard :person="each" /></template>
    <template #foot><QuickAdd :label="t('new.member')" :add="addMember" /></template>
  </FewOf>
  <FewOf v-slot="{ each }" :title="t('holdings')" :list="ties.holdings">
    <p>
      <span class="quiet fine">{{ hexOf(each) }}</span> <RecordLink :id="each.id" />
    </p>
  </FewOf>
  <FewOf v-slot="{ each }" :title="t('tiedTo')" :list="ties.acquaintances">
    <p>
      <RecordLink :id="each.id" />
      <span class="quiet">
        · {{ each.ties.find(({ toId }) => toId === it.record.id)?.label || t('aTie') }}
      </span>
    </p>
  </FewOf>
  <FewOf :title="t('questsGiven')" :list="ties.questsGiven">
    <template #default="{ each }"><QuestCard :quest="each" /></template>
    <template v-if="it.shelf === 'people' || it.shelf === 'factions'" #foot>
      <QuickAdd :label="t('new.errand')" :add="addQuest" />
    </template>
  </FewOf>
  <FewOf v-slot="{ each }" :title="t('questsLeading')" :list="ties.questsLeading">
    <QuestCard :quest="each" />
  </FewOf>
  <FewOf :title="t('rumoursPointing')" :list="ties.rumoursPointing">
    <template #default="{ each }"><RumourCard :rumour="each" /></template>
    <template v-if="it.shelf !== 'rumours'" #foot>
      <QuickAdd :label="t('new.gossip')" :add="addRumour" />
    </template>
  </FewOf>
  <FewOf v-slot="{ each }" :title="t('rumoursTold')" :list="ties.rumoursTold">
    <RumourCard :rumour="each" />
  </FewOf>
</template>
