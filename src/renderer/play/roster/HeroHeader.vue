<script setup lang="ts">
import { HERO_STATUSES, type Member } from '@api/play/roster'
import FormsButton from '@renderer/base/name/FormsButton.vue'
import { usePictureChoice } from '@renderer/base/picture/choosing'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import CoinsButton from '../money/CoinsButton.vue'
import HeroPortrait from './HeroPortrait.vue'
import { t } from './texts'

const PORTRAIT_PIXELS = 512

defineProps<{ hero: Member }>()
const emit = defineEmits<{ edit: [changes: { name?: string; portrait?: string }] }>()
defineSlots<{ default(): unknown; actions(): unknown }>()
const choosePortrait = usePictureChoice(PORTRAIT_PIXELS, ({ hash }) =>
  emit('edit', { portrait: hash }),
)
</script>

<template>
  <header class="row wrap">
    <button :aria-label="t('portrait')" :title="t('portrait')" @click="choosePortrait">
      <HeroPortrait :hero :size="58" />
    </button>
    <div class="who">
      <TextField
        class="title"
        bare
        required
        :label="t('heroName')"
        :model-value="hero.name"
        @update:model-value="emit('edit', { name: $event })"
      />
      <slot />
      <CoinsButton class="plain small purse" :account-id="hero.id" />
    </div>
    <div class="row actions">
      <FormsButton v-if="hero.status !== 'foe'" kind="hero" :name="hero.name" />
      <slot name="actions" />
      <SelectField
        v-if="hero.status !== 'foe'"
        bare
        :label="t('status')"
        :options="optionsOf(HERO_STATUSES, (status) => word(`status.${status}`))"
        :model-value="hero.status"
        @update:model-value="act('hero.setStatus', { id: hero.id, status: $event })"
      />
    </div>
  </header>
</template>

<style scoped>
header {
  gap: 8px 16px;
}

/* In a narrow window the actions go under the name, and never squeeze it. */
.who {
  flex: 1 1 260px;
}

.actions {
  gap: 12px;
}

:deep(.purse) {
  margin-left: -8px;
}
</style>
