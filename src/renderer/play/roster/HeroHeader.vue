<script setup lang="ts">
import { HERO_STATUSES, type Member } from '@api/play/roster'
import { usePictureChoice } from '@renderer/base/picture/choosing'
import { act } from '@renderer/calls/act'
import { t } from '@renderer/gekokujo/sheet/texts'
import { word } from '@renderer/i18n'
import CopyPiece from '@renderer/story/post/CopyPiece.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import HeroPortrait from './HeroPortrait.vue'

const PORTRAIT_PIXELS = 512

const { hero, command } = defineProps<{ hero: Member; command: 'hero.edit' | 'character.edit' }>()
defineSlots<{ default(): unknown; tabs(): unknown }>()
const edit = (changes: { name?: string; portrait?: string }) =>
  act(command, { id: hero.id, changes })
const choosePortrait = usePictureChoice(PORTRAIT_PIXELS, ({ hash }) => edit({ portrait: hash }))
</script>

<template>
  <header class="row">
    <button :aria-label="t('portrait')" :title="t('portrait')" @click="choosePortrait">
      <HeroPortrait :hero :size="58" />
    </button>
    <div class="grow">
      <TextField
        class="title"
        bare
        required
        :label="t('heroName')"
        :model-value="hero.name"
        @update:model-value="edit({ name: $event })"
      />
      <slot />
    </div>
    <slot name="tabs" />
    <CopyPiece :about="{ kind: 'sheet', id: hero.id }" :label="t('copySheet')" />
    <SelectField
      v-if="hero.status !== 'foe'"
      bare
      :label="t('status')"
      :options="optionsOf(HERO_STATUSES, (status) => word(`status.${status}`))"
      :model-value="hero.status"
      @update:model-value="act('hero.setStatus', { id: hero.id, status: $event })"
    />
  </header>
</template>

<style scoped>
header {
  gap: 16px;
}
</style>
