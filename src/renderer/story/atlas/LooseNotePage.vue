<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { Note } from '@api/story/note'
import { glyphForPlace } from '@formats/map/guessing'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import HexField from '@renderer/world/map/HexField.vue'
import { useMapView } from '@renderer/world/map/store'
import type { Hex } from '@rules/hex/grid'
import { fold } from '@wording/base/fold'
import NoteBody from '../note/NoteBody.vue'
import MentionList from './MentionList.vue'
import RecordField from './RecordField.vue'
import { useAtlas } from './records'
import { t } from './texts'

const { note } = defineProps<{ note: Note }>()
const [campaign, mapView, { hexOf }] = [useCampaign(), useMapView(), useAtlas()]
const namesake = computed(() => campaign.places.find(({ name }) => fold(name) === fold(note.title)))

const join = (id: string | null) => id && act('place.edit', { id, changes: { noteId: note.id } })

function put(mapId: string, hex: Hex): unknown {
  const renown = note.shared ? 'withHex' : 'hidden'
  return act('place.create', {
    mapId,
    hex,
    name: note.title,
    glyph: glyphForPlace(note.title),
    renown,
    noteId: note.id,
  })
}
</script>

<template>
  <div class="page">
    <h1>{{ note.title }}</h1>
    <div class="card stack">
      <p class="quiet">{{ t('looseHint') }}</p>
      <div class="fields">
        <button v-if="namesake" class="button" @click="join(namesake.id)">
          {{ t('joinNamesake', { hex: hexOf(namesake) }) }}
        </button>
        <HexField
          v-if="mapView.map"
          :map="mapView.map"
          :label="t('putInHex', { map: mapView.map.name })"
          @update:model-value="put(mapView.map.id, $event)"
        />
        <RecordField
          :label="t('joinPlace')"
          :among="['places']"
          :model-value="null"
          @update:model-value="join"
        />
      </div>
    </div>
    <NoteBody :id="note.id" :title="note.title" />
    <RouterLink class="link fine start" :to="linkTo('notes', note.id)">{{
      t('keptAsNote')
    }}</RouterLink>
    <MentionList :id="note.id" />
  </div>
</template>
