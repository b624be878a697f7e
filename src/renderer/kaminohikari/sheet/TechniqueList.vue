<script setup lang="ts">
import { MAX_SCORE } from '@api/kaminohikari/sheet'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import type { Technique } from '@rules/kaminohikari/character'
import { t } from './texts'

const techniques = defineModel<Technique[]>({ required: true })

function edit(index: number, changes: Partial<Technique>): void {
  techniques.value = techniques.value.map((each, at) =>
    at === index ? { ...each, ...changes } : each,
  )
}

function add(name: string): Promise<boolean> {
  techniques.value = [
    ...techniques.value,
    { name, description: '', upgrades: 0, counterattack: false },
  ]
  return Promise.resolve(true)
}
</script>

<template>
  <div
    v-for="(technique, index) in techniques"
    :key="index"
    class="card stack tight"
    role="group"
    :aria-label="technique.name"
  >
    <div class="row bottom">
      <NameField
        :model-value="technique.name"
        @update:model-value="edit(index, { name: $event })"
      />
      <NumberField
        class="narrow"
        :label="t('upgrades')"
        :max="MAX_SCORE"
        :model-value="technique.upgrades"
        @update:model-value="edit(index, { upgrades: $event })"
      />
      <DeleteButton :name="technique.name" @click="techniques = techniques.toSpliced(index, 1)" />
    </div>
    <TextField
      bare
      :label="common('description')"
      :placeholder="common('description')"
      :model-value="technique.description"
      @update:model-value="edit(index, { description: $event })"
    />
    <CheckField
      :label="t('counterattack')"
      :model-value="technique.counterattack"
      @update:model-value="edit(index, { counterattack: $event })"
    />
    <slot :technique />
  </div>
  <QuickAdd :label="t('newTechnique')" :add />
</template>
