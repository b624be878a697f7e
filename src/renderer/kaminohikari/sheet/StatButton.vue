<script setup lang="ts">
import { computed } from 'vue'
import { MAX_SCORE, type CharacterView } from '@api/kaminohikari/sheet'
import { act } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import OverrideForm from '@renderer/play/roster/OverrideForm.vue'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import TermList from '@renderer/ui/TermList.vue'
import type { Stat } from '@rules/kaminohikari/stats'

const { character, stat } = defineProps<{ character: CharacterView; stat: Stat }>()
const [figure, override] = [
  computed(() => character.stats[stat]),
  computed(() => character.build.overrides[stat]),
]
</script>

<template>
  <PopoverButton
    class="choice"
    data-topic="sheet"
    :label="common('editNamed', { name: word(`source.${stat}`) })"
  >
    <template #button>
      <span class="grow clip">{{ word(`source.${stat}`) }}</span>
      <b class="explained" :class="{ warn: override }"
        >{{ override ? '*' : '' }}{{ figure.value }}</b
      >
    </template>
    <template #default="{ close }">
      <TermList :figure />
      <OverrideForm
        :present="figure.value"
        :max="MAX_SCORE"
        :override
        :set="
          (value, reason) => act('character.override', { id: character.id, stat, value, reason })
        "
        @done="close"
      />
      <slot />
    </template>
  </PopoverButton>
</template>
