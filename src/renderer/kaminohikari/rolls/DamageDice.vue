<script setup lang="ts">
import type { Damage } from '@api/kaminohikari/wounds'
import { translator } from '@renderer/i18n'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'

defineProps<{ damage: Damage }>()
</script>

<template>
  <ExplainedNumber topic="attacks" :figure="damage.dice">{{
    translator.dice(`${damage.dice.value}d${damage.die}`)
  }}</ExplainedNumber>{{
    damage.extra.map(({ name, dice }) => ` + ${translator.dice(dice)} (${name})`).join('')
  }}
</template>
