<script setup lang="ts">
import { computed, ref } from 'vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { toggled } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import type { HouseRuleName } from '@rules/systems'
import { rulebook } from './rulebook'
import { t } from './texts'

const { names } = defineProps<{ names: HouseRuleName[] }>()
const offered = computed(() => rulebook.houseRules.filter(({ key }) => names.includes(key)))
const declined = ref<HouseRuleName[]>([])

/** Each is set either way, and so is never offered again. */
const settle = (off: HouseRuleName[]) =>
  act('campaign.setRules', {
    changes: Object.fromEntries(names.map((name) => [name, !off.includes(name)])),
  })
</script>

<template>
  <section class="banner row" :aria-label="t('newRules')">
    <GlyphIcon glyph="scales" />
    <p class="grow">{{ t('offer') }}</p>
    <PopoverButton class="small primary" wide :label="t('lookOver')">
      <div v-for="{ key, name, why } in offered" :key>
        <CheckField
          :label="translator.say(name)"
          :model-value="!declined.includes(key)"
          @update:model-value="declined = toggled(declined, key, !$event)"
        />
        <p class="quiet fine">{{ translator.say(why) }}</p>
      </div>
      <button class="button primary" @click="settle(declined)">{{ t('turnOnTicked') }}</button>
    </PopoverButton>
    <button class="button small" @click="settle(names)">{{ t('asBefore') }}</button>
  </section>
</template>
