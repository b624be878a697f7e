<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import type { CharacterView } from '@api/kaminohikari/sheet'
import type { Member } from '@api/play/roster'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { act, actUndoably } from '@renderer/calls/act'
import HeroHeader from '@renderer/play/roster/HeroHeader.vue'
import { t as rosterText } from '@renderer/play/roster/texts'
import CopyPiece from '@renderer/story/post/CopyPiece.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import TextField from '@renderer/ui/TextField.vue'
import CharacterSheet from './CharacterSheet.vue'
import StateChips from './StateChips.vue'
import { t } from './texts'

const { character } = defineProps<{ character: CharacterView & Member }>()
const edit = (changes: Changes<'character.edit'>) =>
  act('character.edit', { id: character.id, changes })
</script>

<template>
  <div class="page">
    <HeroHeader :hero="character" @edit="edit">
      <StateChips :character />
      <template #actions>
        <CopyPiece :about="{ kind: 'sheet', id: character.id }" :label="rosterText('copySheet')" />
      </template>
    </HeroHeader>
    <CharacterSheet :character />
    <NotesPair :owner-id="character.id" />
    <div class="row bottom">
      <TextField
        :label="rosterText('player')"
        :model-value="character.player"
        @update:model-value="edit({ player: $event })"
      />
      <NumberField
        :label="t('experience')"
        :max="LIMITS.amount"
        :model-value="character.build.experience"
        @update:model-value="edit({ experience: $event })"
      />
      <button v-if="character.portrait" class="button" @click="edit({ portrait: null })">
        {{ rosterText('removePortrait') }}
      </button>
      <button class="button" @click="actUndoably('hero.remove', { id: character.id })">
        {{ rosterText('deleteHero') }}
      </button>
    </div>
  </div>
</template>
