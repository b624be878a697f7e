<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { RouterLink } from 'vue-router'
import type { Changes } from '@api/base/endpoints'
import { FOE_GLYPHS } from '@api/base/glyphs'
import { FATES, SIDES, type Combatant, type Fate } from '@api/play/fight'
import { linkTo } from '@renderer/base/shell/links'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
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
