<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { TERRAIN_GLYPHS } from '@api/base/glyphs'
import type { Terrain } from '@api/world/terrain'
import { useCampaign } from '@renderer/base/campaign/store'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import GlyphPicker from '@renderer/ui/GlyphPicker.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { terrainName } from '@wording/base/names'
import { t } from './texts'

const { terrain } = defineProps<{ terrain: Terrain }>()
const campaign = useCampaign()
const edit = (changes: Changes<'terrain.edit'>) => act('terrain.edit', { id: terrain.id, changes })
</script>

<template>
  <section class="card stack">
    <div class="row bottom">
      <NameField
        :model-value="terrainName(translator, terrain)"
        @update:model-value="edit({ name: $event })"
      />
      <FieldLabel class="narrow" :label="t('colour')">
        <input
          class="input"
          type="color"
          :aria-label="t('colour')"
          :value="terrain.colour"
          @change="edit({ colour: ($event.target as HTMLInputElement).value })"
        />
      </FieldLabel>
      <DeleteButton
        :name="terrainName(translator, terrain)"
        @click="actUndoably('terrain.remove', { id: terrain.id })"
      />
    </div>
    <div class="fields">
      <NumberField
        :label="t('hoursToCross')"
        :blank="String(campaign.rules.hexHours)"
        :min="0.25"
        :step="0.25"
        :max="240"
        :model-value="terrain.hours"
        @update:model-value="edit({ hours: $event })"
      />
      <CheckField
        :label="t('passable')"
        :model-value="terrain.passable"
        @update:model-value="edit({ passable: $event })"
      />
    </div>
    <GlyphPicker
      :glyphs="TERRAIN_GLYPHS"
      :chosen="terrain.glyph"
      @choose="edit({ glyph: $event === terrain.glyph ? null : $event })"
    />
  </section>
</template>
