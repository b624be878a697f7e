<script setup lang="ts">
import { LIMITS } from '@api/fields'
import { GROUP_GLYPHS } from '@api/glyphs'
import type { GroupView } from '@api/group'
import type { Changes } from '@api/index'
import { RouterLink } from 'vue-router'
import { act, actUndoably } from '../../calls/act'
import CheckField from '../../ui/CheckField.vue'
import GlyphPicker from '../../ui/GlyphPicker.vue'
import NumberField from '../../ui/NumberField.vue'
import TextField from '../../ui/TextField.vue'
import FatigueClock from '../hero/FatigueClock.vue'
import { useWarTable } from '../map/store'
import NotesPair from '../prose/NotesPair.vue'
import { linkTo } from '../shell/links'
import FoodChip from './FoodChip.vue'
import ModeField from './ModeField.vue'
import { whereabouts } from './status'
import StoreFields from './StoreFields.vue'
import { t } from './texts'

const { squad } = defineProps<{ squad: GroupView }>()
const table = useWarTable()
const edit = (changes: Changes<'group.edit'>) => act('group.edit', { id: squad.id, changes })
</script>

<template>
  <div class="page">
    <header class="row">
      <div class="grow">
        <TextField
          class="title"
          bare
          required
          :label="t('squadName')"
          :model-value="squad.name ?? ''"
          @update:model-value="edit({ name: $event })"
        />
        <p class="quiet">{{ whereabouts(squad) }}</p>
      </div>
      <RouterLink class="button primary" :to="linkTo('map')" @click="table.find(squad.id)">
        {{ t(squad.at ? 'showOnMap' : 'put') }}
      </RouterLink>
      <button class="button" @click="actUndoably('group.remove', { id: squad.id })">
        {{ t('disband') }}
      </button>
    </header>

    <div class="columns">
      <section class="card stack">
        <div class="fields">
          <TextField
            :label="t('commander')"
            :model-value="squad.commander"
            @update:model-value="edit({ commander: $event })"
          />
          <NumberField
            :label="t('headcount')"
            :max="1_000_000"
            :model-value="squad.headcount"
            @update:model-value="edit({ headcount: $event })"
          />
          <NumberField
            :label="t('strength')"
            :max="LIMITS.level"
            :model-value="squad.strength"
            @update:model-value="edit({ strength: $event })"
          />
          <ModeField :group="squad" />
        </div>
        <CheckField
          :label="t('rollsEvents')"
          :model-value="squad.rollsEvents"
          @update:model-value="edit({ rollsEvents: $event })"
        />
        <GlyphPicker
          :glyphs="GROUP_GLYPHS"
          :chosen="squad.glyph"
          @choose="edit({ glyph: $event })"
        />
      </section>
      <section class="card stack">
        <StoreFields :group="squad" />
        <FoodChip class="start" :group="squad" />
        <FatigueClock v-if="squad.fatigue" :clock="squad.fatigue">{{ t('fatigue') }}</FatigueClock>
      </section>
    </div>
    <NotesPair :owner-id="squad.id" />
  </div>
</template>
