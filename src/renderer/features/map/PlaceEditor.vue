<script setup lang="ts">
import { PLACE_GLYPHS } from '@api/glyphs'
import type { Changes } from '@api/index'
import type { Place } from '@api/map'
import { act, actUndoably } from '../../calls/act'
import { common } from '../../i18n/common'
import DeleteButton from '../../ui/DeleteButton.vue'
import GlyphPicker from '../../ui/GlyphPicker.vue'
import TextField from '../../ui/TextField.vue'
import NotesPair from '../prose/NotesPair.vue'

const { place } = defineProps<{ place: Place }>()
const edit = (changes: Changes<'place.edit'>) => act('place.edit', { id: place.id, changes })
</script>

<template>
  <section class="card stack">
    <div class="row bottom">
      <TextField
        class="grow"
        required
        :label="common('name')"
        :model-value="place.name"
        @update:model-value="edit({ name: $event })"
      />
      <DeleteButton :name="place.name" @click="actUndoably('place.remove', { id: place.id })" />
    </div>
    <GlyphPicker :glyphs="PLACE_GLYPHS" :chosen="place.glyph" @choose="edit({ glyph: $event })" />
    <NotesPair :owner-id="place.id" />
  </section>
</template>
