<script setup lang="ts">
import { reactive } from 'vue'
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import TextField from '@renderer/ui/TextField.vue'
import { partName } from '@wording/base/names'
import { t } from './texts'

const KINDS = ['material', 'form'] as const

const { data: parts } = useQuery('workshop.parts', {})
const newCosts = reactive({ material: 4, form: 4 })
const edit = (id: string, changes: Changes<'workshop.editPart'>) =>
  act('workshop.editPart', { id, changes })
</script>

<template>
  <div class="columns">
    <section v-for="kind in KINDS" :key="kind" class="card stack" :aria-label="t(kind)">
      <h3>{{ t(kind) }}</h3>
      <QuickAdd
        :label="t(`new.${kind}`)"
        :add="(name) => act('workshop.addPart', { kind, name, cost: newCosts[kind] })"
      >
        <NumberField
          v-model="newCosts[kind]"
          class="narrow"
          bare
          :label="t('cost')"
          :title="t('cost')"
          :max="LIMITS.level"
        />
      </QuickAdd>
      <div class="stack tight">
        <div v-for="part in parts?.filter((each) => each.kind === kind)" :key="part.id" class="row">
          <TextField
            class="grow"
            bare
            required
            :label="common('name')"
            :model-value="partName(translator, part)"
            @update:model-value="edit(part.id, { name: $event })"
          />
          <NumberField
            class="narrow"
            bare
            :label="t('cost')"
            :max="LIMITS.level"
            :model-value="part.cost"
            @update:model-value="edit(part.id, { cost: $event })"
          />
          <CheckField
            v-if="kind === 'material'"
            :label="t('precious')"
            :model-value="part.precious"
            @update:model-value="edit(part.id, { precious: $event })"
          />
          <DeleteButton
            :name="partName(translator, part)"
            @click="actUndoably('workshop.removePart', { id: part.id })"
          />
        </div>
      </div>
    </section>
  </div>
</template>
