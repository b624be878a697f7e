<script setup lang="ts">
import { Crosshair, EyeOff } from '@lucide/vue'
import type { Combatant } from '@api/play/fight'
import { word } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useField } from './store'
import { t } from './texts'

defineProps<{ combatant: Combatant }>()
defineSlots<{ default(): unknown; turn(): unknown }>()
const field = useField()
</script>

<template>
  <div class="row tight" role="group" :aria-label="combatant.name">
    <button
      class="choice"
      :aria-current="combatant.id === field.selectedId"
      @click="field.select(combatant.id)"
    >
      <span class="grow stack tight">
        <span class="row tight">
          <GlyphIcon
            :glyph="combatant.glyph"
            :size="16"
            :class="combatant.side === 'party' ? 'ally' : 'bad'"
          />
          <b class="grow clip" :class="{ struck: combatant.fate }">{{ combatant.name }}</b>
          <EyeOff
            v-if="combatant.hidden"
            :size="14"
            class="quiet"
            role="img"
            :aria-label="t('unseen')"
          />
          <slot v-if="!combatant.fate" name="turn" />
        </span>
        <span v-if="combatant.fate" class="quiet fine">{{ word(`fate.${combatant.fate}`) }}</span>
        <slot v-else />
      </span>
    </button>
    <IconButton
      small
      :icon="Crosshair"
      :label="t('target', { name: combatant.name })"
      :aria-pressed="field.targetIds.includes(combatant.id)"
      @click="field.aim(combatant.id, true)"
    />
  </div>
</template>

<style scoped>
.choice {
  padding: 5px 6px;
}
</style>
