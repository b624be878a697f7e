<script setup lang="ts">
import type { CharacterView } from '@api/kaminohikari/sheet'
import { translator, word } from '@renderer/i18n'
import { daysAwake } from '@rules/kaminohikari/wakefulness'
import { countOf, SEVERITIES } from '@rules/kaminohikari/wounds'
import { conditionName } from '@wording/kaminohikari/describe'
import { t } from './texts'

defineProps<{ character: CharacterView }>()
</script>

<template>
  <span class="row tight wrap">
    <slot />
    <span v-if="character.state.dying" class="chip bad">{{ word('band.dying') }}</span>
    <span v-if="character.state.doomed" class="chip bad" :title="t('doomed')">{{
      t('doomedShort')
    }}</span>
    <template v-for="severity in SEVERITIES" :key="severity">
      <span
        v-if="countOf(character.state, severity) > 0"
        class="chip"
        :class="severity === 'serious' ? 'bad' : 'warn'"
      >
        {{ word(`band.${severity}`) }} × {{ countOf(character.state, severity) }}
      </span>
    </template>
    <span v-if="character.state.bleeds.length > 0" class="chip bad">{{ word('bleeding') }}</span>
    <span v-if="daysAwake(character.state) > 0" class="chip warn">{{
      word('fatigue.fatigued')
    }}</span>
    <span v-for="condition in character.state.conditions" :key="condition.id" class="chip">{{
      conditionName(translator, condition)
    }}</span>
    <template v-for="effect in character.laid" :key="effect.id">
      <span v-if="!effect.partId" class="chip">{{ effect.name }}</span>
    </template>
    <span v-if="character.state.wounds.length === 0 && !character.state.dying" class="quiet fine">{{
      t('unhurt')
    }}</span>
  </span>
</template>
