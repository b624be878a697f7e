<script setup lang="ts">
import { useRouter } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { FOE_GLYPHS } from '@api/base/glyphs'
import type { Foe } from '@api/play/foe'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { linkTo } from '@renderer/base/shell/links'
import FormsButton from '@renderer/base/name/FormsButton.vue'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { readTags } from '@renderer/ui/options'
import TextField from '@renderer/ui/TextField.vue'
import { useGame } from '../game'
import { t } from './texts'

const { foe } = defineProps<{ foe: Foe }>()
const router = useRouter()
const game = useGame()
const edit = (changes: Changes<'foe.edit'>) => act('foe.edit', { id: foe.id, changes })

async function remove(): Promise<void> {
  if (await actUndoably('foe.remove', { id: foe.id })) await router.push(linkTo('prep', 'bestiary'))
}
</script>

<template>
  <div class="page">
    <header class="row">
      <TextField
        class="title grow"
        bare
        required
        :label="t('name')"
        :model-value="foe.name"
        @update:model-value="edit({ name: $event })"
      />
      <FormsButton kind="foe" :name="foe.name" />
      <DeleteButton :name="foe.name" @click="remove" />
    </header>
    <div class="row bottom wrap">
      <NumberField
        blank="—"
        :label="word('ratingName')"
        :min="1"
        :max="LIMITS.level"
        :model-value="foe.rating"
        @update:model-value="edit({ rating: $event })"
      />
      <TextField
        :label="t('tags')"
        :model-value="foe.tags.join(', ')"
        @update:model-value="edit({ tags: readTags($event) })"
      />
      <GlyphPicker :glyphs="FOE_GLYPHS" :chosen="foe.glyph" @choose="edit({ glyph: $event })" />
    </div>
    <component :is="game.foeEditor" :foe />
    <NotesPair :owner-id="foe.id" />
  </div>
</template>
