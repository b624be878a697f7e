<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { CharacterView } from '@api/kaminohikari/sheet'
import { act, actUndoably } from '@renderer/calls/act'
import { word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import WareLink from '@renderer/play/catalogue/WareLink.vue'
import WarePicker from '@renderer/play/catalogue/WarePicker.vue'
import EffectFields from '@renderer/play/effect/EffectFields.vue'
import EffectList from '@renderer/play/effect/EffectList.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { toggled } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { DAY, HOUR } from '@rules/calendar/time'
import { NO_FIGURES } from '@rules/effect'
import { isThing, SKILL_USES, type Part } from '@rules/kaminohikari/character'
import PartGoods from './PartGoods.vue'
import { fieldsOf } from './parts'
import TechniqueList from './TechniqueList.vue'
import { t } from './texts'

const { character, part } = defineProps<{ character: CharacterView; part: Part }>()
const which = { id: character.id, partId: part.id }
const fields = computed(() => fieldsOf(part, character))
const isHero = computed(() => 'player' in character)
const edit = (changes: Record<string, unknown>) => act('character.editPart', { ...which, changes })

/** An ofuda that is made lasting starts out at a point of energy a day. */
const set = (name: string, value: unknown) =>
  edit({ [name]: value, ...(name === 'lasting' && { drain: value ? DAY : null }) })
</script>

<template>
  <div class="row bottom">
    <NameField :model-value="part.name" @update:model-value="set('name', $event)" />
    <DeleteButton :name="part.name" @click="actUndoably('character.removePart', which)" />
  </div>
  <div class="fields">
    <template v-for="field in fields" :key="field.name">
      <NumberField
        v-if="field.is === 'number'"
        :label="field.label"
        :min="field.min"
        :max="field.max"
        :model-value="field.value"
        @update:model-value="set(field.name, $event)"
      />
      <SelectField
        v-else-if="field.is === 'choice'"
        :label="field.label"
        :options="field.options"
        :model-value="field.value"
        @update:model-value="set(field.name, $event)"
      />
      <CheckField
        v-else
        :label="field.label"
        :model-value="field.value"
        @update:model-value="set(field.name, $event)"
      />
    </template>
  </div>
  <div v-if="part.kind === 'skill'" class="row tight wrap" role="group" :aria-label="t('uses')">
    <span class="quiet fine">{{ t('uses') }}:</span>
    <button
      v-for="use in SKILL_USES"
      :key="use"
      class="button small"
      :aria-pressed="part.uses.includes(use)"
      @click="set('uses', toggled(part.uses, use))"
    >
      {{ word(`use.${use}`) }}
    </button>
  </div>
  <TechniqueList
    v-if="part.kind === 'style'"
    v-slot="{ technique: { name } }"
    :model-value="part.techniques"
    @update:model-value="set('techniques', $event)"
  >
    <WareLink v-if="isHero" taught :hero-id="character.id" :thing-id="`${part.id}/${name}`" :name />
  </TechniqueList>
  <WarePicker
    v-if="part.kind === 'style' && isHero"
    class="start"
    :kinds="part.magic ? ['spell', 'technique'] : ['technique']"
    @pick="act('ware.give', { id: $event.id, heroId: character.id, parentId: part.id })"
  />
  <NumberField
    v-if="part.kind === 'ofuda' && part.lasting"
    :label="t('drain')"
    :blank="t('neverDrains')"
    :min="0.25"
    :step="0.25"
    :max="LIMITS.minutes / HOUR"
    :model-value="part.drain ? part.drain / HOUR : null"
    @update:model-value="set('drain', $event && $event * HOUR)"
  />
  <EffectFields
    v-if="'modifiers' in part && (part.kind !== 'ofuda' || part.lasting)"
    :model-value="{ ...NO_FIGURES, ...part }"
    @update:model-value="
      ({ modifiers, damageDice, eachRound }) => edit({ modifiers, damageDice, eachRound })
    "
  />
  <EffectList v-if="isThing(part) && isHero" :id="part.id" :usual="{ kind: 'never' }" />
  <TextField
    multiline
    :label="common('description')"
    :model-value="part.description"
    @update:model-value="set('description', $event)"
  />
  <PartGoods v-if="isHero" :hero-id="character.id" :part />
</template>
