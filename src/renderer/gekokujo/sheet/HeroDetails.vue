<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import type { HeroView } from '@api/gekokujo/sheet'
import NotesPair from '@renderer/base/prose/NotesPair.vue'
import { act, actUndoably } from '@renderer/calls/act'
import { t as rosterText } from '@renderer/play/roster/texts'
import CheckField from '@renderer/ui/CheckField.vue'
import TextField from '@renderer/ui/TextField.vue'
import StandingOrderField from '../auto-battle/StandingOrderField.vue'
import MythicFields from './MythicFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const edit = (changes: Changes<'hero.edit'>) => act('hero.edit', { id: hero.id, changes })
</script>

<template>
  <div class="stack loose">
    <NotesPair :owner-id="hero.id" />
    <section class="card stack">
      <div class="fields">
        <TextField
          :label="rosterText('player')"
          :model-value="hero.player"
          @update:model-value="edit({ player: $event })"
        />
        <StandingOrderField :hero-id="hero.id" :order="hero.build.standingOrder" />
      </div>
      <MythicFields :hero />
      <CheckField
        :label="t('demon')"
        :model-value="hero.build.demon"
        @update:model-value="edit({ demon: $event })"
      />
      <CheckField
        :label="t('corrupted')"
        :model-value="hero.state.corrupted"
        @update:model-value="edit({ corrupted: $event })"
      />
    </section>
    <div class="row">
      <button v-if="hero.portrait" class="button" @click="edit({ portrait: null })">
        {{ rosterText('removePortrait') }}
      </button>
      <button class="button" @click="actUndoably('hero.remove', { id: hero.id })">
        {{ rosterText('deleteHero') }}
      </button>
    </div>
  </div>
</template>
