<script setup lang="ts">
import { computed } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { FightView } from '@api/play/fight'
import { act, actUndoably } from '@renderer/calls/act'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import FieldLabel from '@renderer/ui/FieldLabel.vue'
import NameField from '@renderer/ui/NameField.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { useGame } from '../game'
import { guessAreaKind } from './area-guess'
import { useField } from './store'
import { t } from './texts'

const { fight } = defineProps<{ fight: FightView }>()
const field = useField()
const { areaKinds } = useGame()
const area = computed(() => fight.areas.find(({ id }) => id === field.areaId) ?? fight.areas[0])
const edit = (changes: Changes<'area.edit'>) =>
  act('area.edit', { id: area.value?.id ?? '', changes })

async function add(name: string) {
  const kind = guessAreaKind(name, areaKinds)
  const done = await act('area.create', { fightId: fight.id, name, ...(kind && { kind }) })
  if (done) [field.areaId, field.erases] = [done.value.id, false]
  return done
}
</script>

<template>
  <h2>{{ t('tool.paint') }}</h2>
  <div>
    <button
      v-for="each in fight.areas"
      :key="each.id"
      class="choice"
      :aria-current="each === area"
      @click="field.areaId = each.id"
    >
      <span class="swatch" :style="{ background: each.colour }" />
      <span class="clip">{{ each.name || t('obstacles') }}</span>
    </button>
  </div>
  <QuickAdd :label="t('newArea')" :add />
  <CheckField v-model="field.erases" :label="t('erase')" />
  <div v-if="area?.name" :key="area.id" class="card stack">
    <div class="row bottom">
      <NameField :model-value="area.name" @update:model-value="edit({ name: $event })" />
      <FieldLabel class="short" :label="t('colour')">
        <input
          class="input"
          type="color"
          :aria-label="t('colour')"
          :value="area.colour"
          @change="edit({ colour: ($event.target as HTMLInputElement).value })"
        />
      </FieldLabel>
      <DeleteButton :name="area.name" @click="actUndoably('area.remove', { id: area.id })" />
    </div>
    <div class="fields">
      <SelectField
        :label="common('kind')"
        :options="optionsOf(areaKinds, (kind) => t(`area.${kind}`))"
        :model-value="area.kind"
        @update:model-value="edit({ kind: $event })"
      />
      <NumberField
        v-if="area.kind !== 'obstacle'"
        :label="t('cost')"
        :min="1"
        :max="20"
        :model-value="area.cost"
        @update:model-value="edit({ cost: $event })"
      />
    </div>
    <CheckField
      :label="t('hidden')"
      :model-value="area.secret"
      @update:model-value="edit({ secret: $event })"
    />
  </div>
</template>

<style scoped>
.swatch {
  flex: none;
  width: 18px;
  height: 18px;
  border: 1px solid var(--edge);
  border-radius: 5px;
}
</style>
