<script setup lang="ts">
import type { Changes } from '@api/base/endpoints'
import { LIMITS } from '@api/base/fields'
import { isTaught, MAX_CIRCLE, WARE_KINDS, type WareView } from '@api/play/catalogue'
import { act, actUndoably } from '@renderer/calls/act'
import { useQuery } from '@renderer/calls/queries'
import { language } from '@renderer/i18n'
import DeleteButton from '@renderer/ui/DeleteButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useGame } from '../game'
import { t } from './texts'

const { ware } = defineProps<{ ware: WareView }>()
const game = useGame()
const { data: reading } = useQuery('ware.read', () => ({ id: ware.id, language: language.value }))
const edit = (changes: Changes<'ware.edit'>) => act('ware.edit', { id: ware.id, changes })
</script>

<template>
  <div class="row bottom">
    <TextField
      class="grow"
      required
      :label="t('name')"
      :model-value="ware.name"
      @update:model-value="edit({ name: $event })"
    />
    <DeleteButton :name="ware.name" @click="actUndoably('ware.remove', { id: ware.id })" />
  </div>
  <div class="fields">
    <SelectField
      :label="t('kind')"
      :options="optionsOf(WARE_KINDS, (kind) => t(`kind.${kind}`))"
      :model-value="ware.kind"
      @update:model-value="edit({ kind: $event })"
    />
    <NumberField
      :label="t(isTaught(ware) ? 'fee' : 'price')"
      :blank="isTaught(ware) ? t('byLevel') : '—'"
      :max="LIMITS.amount"
      :model-value="ware.price"
      @update:model-value="edit({ price: $event })"
    />
    <template v-if="ware.levels">
      <NumberField
        v-if="ware.kind === 'spell'"
        blank="—"
        :label="t('circle')"
        :max="MAX_CIRCLE"
        :model-value="ware.circle"
        @update:model-value="edit({ circle: $event })"
      />
      <NumberField
        :label="t('level')"
        :blank="ware.circle === null ? '1' : t('levels', { ...ware.levels })"
        :min="1"
        :max="LIMITS.level"
        :model-value="ware.level"
        @update:model-value="edit({ level: $event })"
      />
    </template>
  </div>
  <TextField
    v-if="ware.kind !== 'rations'"
    multiline
    :label="t('figures')"
    :placeholder="game.figuresExample(isTaught(ware))"
    :model-value="ware.figures"
    @update:model-value="edit({ figures: $event })"
  />
  <TextField
    multiline
    :label="t('description')"
    :model-value="ware.description"
    @update:model-value="edit({ description: $event })"
  />
  <p v-if="reading && ware.kind !== 'rations'" class="quiet fine prose">
    {{ t('onSheet') }}: {{ reading }}
  </p>
</template>
