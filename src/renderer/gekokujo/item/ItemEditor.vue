<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Changes } from '@api/base/endpoints'
import type { HeroView } from '@api/gekokujo/sheet'
import { act, actUndoably } from '@renderer/calls/act'
import { copyText } from '@renderer/calls/clipboard'
import { translator, word } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import WareLink from '@renderer/play/catalogue/WareLink.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import ExplainedNumber from '@renderer/ui/ExplainedNumber.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import {
  CONDITIONS,
  isAtHand,
  QUALITIES,
  resistsHarm,
  sunderDifficulty,
  type Item,
} from '@rules/gekokujo/item'
import { isWorse } from '@rules/gekokujo/item-condition'
import { itemRecord } from '@wording/gekokujo/describe'
import ItemFields from './ItemFields.vue'
import ItemImprovements from './ItemImprovements.vue'
import ItemMagic from './ItemMagic.vue'
import { t } from './texts'

const { item, holder } = defineProps<{ item: Item; holder?: HeroView }>()
const reason = ref('')
const edit = (changes: Changes<'item.edit'>) => act('item.edit', { id: item.id, changes })

const sunder = computed(() =>
  sunderDifficulty(item, holder && isAtHand(item) ? holder.sheet.stats.evasion.value : 0),
)
/** What resists harm is harmed below, with a reason. */
const conditions = computed(() =>
  CONDITIONS.filter((each) => !resistsHarm(item) || !isWorse(each, item.condition)),
)
const blow = computed(() => (item.condition === 'whole' ? 'harm' : 'destroy'))
const listed = (text: string) =>
  text
    .split(';')
    .map((each) => each.trim())
    .filter(Boolean)
</script>

<template>
  <div class="stack editor">
    <ItemImprovements v-if="item.points > 0" :item />
    <div class="columns">
      <ItemFields :item @edit="edit">
        <NumberField
          :label="t('quantity')"
          :min="1"
          :max="1_000_000"
          :model-value="item.quantity"
          @update:model-value="edit({ quantity: $event })"
        />
        <NumberField
          blank="—"
          :label="common('level')"
          :max="99_999"
          :model-value="item.level"
          @update:model-value="edit({ level: $event })"
        />
        <SelectField
          :label="t('quality')"
          :options="[
            { value: null, label: '—' },
            ...optionsOf(QUALITIES, (each) => word(`quality.${each}`)),
          ]"
          :model-value="item.quality"
          @update:model-value="edit({ quality: $event })"
        />
        <SelectField
          :label="t('condition')"
          :options="optionsOf(conditions, (each) => word(`condition.${each}`))"
          :model-value="item.condition"
          @update:model-value="edit({ condition: $event })"
        />
        <TextField
          :label="t('penalty')"
          :model-value="item.penalty"
          @update:model-value="edit({ penalty: $event })"
        />
        <TextField
          :label="t('properties')"
          :model-value="item.properties.join('; ')"
          @update:model-value="edit({ properties: listed($event) })"
        />
      </ItemFields>
      <ItemMagic :item />
    </div>
    <WareLink :hero-id="holder?.id ?? null" :thing-id="item.id" :name="item.name" />
    <p class="quiet fine">
      {{ t('sunder') }} <ExplainedNumber topic="gear" :figure="sunder" />.
      <template v-if="typeof item.mass !== 'number'">{{ t('sunderLight') }}</template>
    </p>
    <DraftForm class="row bottom" @submit="act('item.harm', { id: item.id, reason })">
      <TextField v-if="resistsHarm(item)" v-model="reason" required :label="t('harmReason')" />
      <button v-if="item.condition !== 'destroyed'" class="button">
        {{ t(item.quantity > 1 ? `${blow}One` : blow) }}
      </button>
      <button type="button" class="button" @click="copyText(itemRecord(translator, item))">
        {{ t('copyRecord') }}
      </button>
      <button type="button" class="button" @click="actUndoably('item.remove', { id: item.id })">
        {{ common('delete') }}
      </button>
    </DraftForm>
  </div>
</template>

<style scoped>
.editor {
  padding: 8px 0 10px 24px;
}
</style>
