<script setup lang="ts">
import { LIMITS } from '@api/fields'
import type { Changes } from '@api/index'
import { partName } from '@wording/names'
import { reactive } from 'vue'
import { act, actUndoably } from '../../calls/act'
import { useQuery } from '../../calls/queries'
import { voice } from '../../i18n'
import { common } from '../../i18n/common'
import CheckField from '../../ui/CheckField.vue'
import DeleteButton from '../../ui/DeleteButton.vue'
import NumberField from '../../ui/NumberField.vue'
import QuickAdd from '../../ui/QuickAdd.vue'
import TextField from '../../ui/TextField.vue'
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
            :model-value="partName(voice, part)"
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
            :name="partName(voice, part)"
            @click="actUndoably('workshop.removePart', { id: part.id })"
          />
        </div>
      </div>
    </section>
  </div>
</template>
