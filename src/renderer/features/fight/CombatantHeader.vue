<script setup lang="ts">
import { FATES, SIDES, type Combatant, type Fate } from '@api/fight'
import { FOE_GLYPHS } from '@api/glyphs'
import type { Changes } from '@api/index'
import { Pencil } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import { act, actUndoably } from '../../calls/act'
import { word } from '../../i18n'
import { common } from '../../i18n/common'
import CheckField from '../../ui/CheckField.vue'
import GlyphPicker from '../../ui/GlyphPicker.vue'
import { optionsOf } from '../../ui/options'
import PopoverButton from '../../ui/PopoverButton.vue'
import SelectField from '../../ui/SelectField.vue'
import TextField from '../../ui/TextField.vue'
import { linkTo } from '../shell/links'
import { t } from './texts'

const { combatant } = defineProps<{ combatant: Combatant }>()
const edit = (changes: Changes<'combatant.edit'>) =>
  act('combatant.edit', { id: combatant.id, changes })
</script>

<template>
  <header class="row">
    <h2 class="grow clip">
      <RouterLink v-if="combatant.heroId" :to="linkTo('heroes', combatant.heroId)">{{
        combatant.name
      }}</RouterLink>
      <template v-else>{{ combatant.name }}</template>
    </h2>
    <PopoverButton square :icon="Pencil" :label="t('token')">
      <template v-if="!combatant.heroId">
        <TextField
          required
          :label="common('name')"
          :model-value="combatant.name"
          @update:model-value="edit({ name: $event })"
        />
        <GlyphPicker
          :glyphs="FOE_GLYPHS"
          :chosen="combatant.glyph"
          @choose="edit({ glyph: $event })"
        />
      </template>
      <div class="fields">
        <SelectField
          :label="t('side')"
          :options="optionsOf(SIDES, (side) => t(`side.${side}`))"
          :model-value="combatant.side"
          @update:model-value="edit({ side: $event })"
        />
        <SelectField
          :label="t('fate')"
          :options="[
            { value: null as Fate | null, label: t('fighting') },
            ...optionsOf(FATES, (fate) => word(`fate.${fate}`)),
          ]"
          :model-value="combatant.fate"
          @update:model-value="act('combatant.setFate', { id: combatant.id, fate: $event })"
        />
      </div>
      <CheckField
        :label="t('hidden')"
        :model-value="combatant.hidden"
        @update:model-value="edit({ hidden: $event })"
      />
      <slot />
      <button class="button start" @click="actUndoably('combatant.remove', { id: combatant.id })">
        {{ t('remove') }}
      </button>
    </PopoverButton>
  </header>
</template>
