<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import WareLink from '@renderer/play/catalogue/WareLink.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { Ability } from '@rules/gekokujo/ability'
import AbilityFields from './AbilityFields.vue'

defineProps<{
  ability: Ability
  /** Of one that a skill holds, which a teacher could teach. */
  heroId?: string
}>()
</script>

<template>
  <div class="row">
    <GlyphIcon :glyph="ability.kind === 'spell' ? 'sparkles' : 'swords'" :size="14" class="quiet" />
    <span class="grow clip" :title="ability.description">
      {{ ability.name }}
      <span class="quiet fine">
        {{ word(`ability.${ability.kind}`).toLowerCase() }},
        {{ word('level', { n: ability.level }) }}
        {{ ability.description && `— ${ability.description}` }}
      </span>
    </span>
    <PopoverButton square :icon="Pencil" :label="common('editNamed', { name: ability.name })">
      <AbilityFields :ability @edit="act('ability.edit', { id: ability.id, changes: $event })" />
      <WareLink v-if="heroId" taught :hero-id :thing-id="ability.id" :name="ability.name" />
      <button class="button start" @click="actUndoably('ability.remove', { id: ability.id })">
        {{ common('delete') }}
      </button>
    </PopoverButton>
  </div>
</template>
