<script setup lang="ts">
import { watchEffect } from 'vue'
import type { Approach } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
import { word } from '@renderer/i18n'
import CheckField from '@renderer/ui/CheckField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf, toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { ATTRIBUTES } from '@rules/gekokujo/stats'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const approach = defineModel<Approach>({ required: true })

// A draft may outlive a skill that it named.
watchEffect(() => {
  const { skillIds } = approach.value
  const known = skillIds.filter((id) => hero.build.skills.some((skill) => skill.id === id))
  if (known.length < skillIds.length) approach.value.skillIds = known
  if (known.length === 0 || approach.value.stat) approach.value.takeHalf = false
})
</script>

<template>
  <div class="stack">
    <div
      v-if="hero.build.skills.length > 0"
      class="row tight wrap"
      role="group"
      :aria-label="t('skills')"
    >
      <button
        v-for="{ id, name, level } in hero.build.skills"
        :key="id"
        type="button"
        class="button small"
        :aria-pressed="approach.skillIds.includes(id)"
        @click="approach.skillIds = toggled(approach.skillIds, id)"
      >
        <span class="clip">{{ name }}</span> <b>{{ level }}</b>
      </button>
    </div>
    <div class="fields">
      <SelectField
        v-if="approach.skillIds.length === 0 && !approach.stat"
        v-model="approach.attribute"
        :label="t('attribute')"
        :options="optionsOf(ATTRIBUTES, (name) => word(`source.${name}`))"
      />
      <slot />
      <NumberField v-model="approach.modifier" :label="t('modifier')" :min="-999" :max="999" />
      <TextField
        v-if="approach.modifier !== 0"
        v-model="approach.reason"
        :label="t('modifierReason')"
      />
    </div>
    <CheckField
      v-if="approach.skillIds.length > 0 && !approach.stat"
      v-model="approach.takeHalf"
      :label="t('takeHalf')"
    />
  </div>
</template>
