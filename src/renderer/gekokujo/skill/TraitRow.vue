<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import type { Changes } from '@api/base/endpoints'
import { act, actUndoably } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Trait } from '@rules/gekokujo/hero'
import { describeBonuses } from '@wording/gekokujo/describe'
import BonusList from './BonusList.vue'

const { trait } = defineProps<{ trait: Trait }>()
const edit = (changes: Changes<'trait.edit'>) => act('trait.edit', { id: trait.id, changes })
</script>

<template>
  <div class="row">
    <GlyphIcon glyph="laurels" :size="14" class="quiet" />
    <span class="grow clip" :title="trait.description">
      {{ trait.name }}
      <span class="quiet fine">
        {{ describeBonuses(translator, trait.bonuses) }}
        {{ trait.description && `— ${trait.description}` }}
      </span>
    </span>
    <PopoverButton square wide :icon="Pencil" :label="common('editNamed', { name: trait.name })">
      <TextField
        required
        :label="common('name')"
        :model-value="trait.name"
        @update:model-value="edit({ name: $event })"
      />
      <TextField
        multiline
        :label="common('description')"
        :model-value="trait.description"
        @update:model-value="edit({ description: $event })"
      />
      <BonusList :model-value="trait.bonuses" @update:model-value="edit({ bonuses: $event })" />
      <button class="button start" @click="actUndoably('trait.remove', { id: trait.id })">
        {{ common('delete') }}
      </button>
    </PopoverButton>
  </div>
</template>
