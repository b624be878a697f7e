<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { CallOptions } from '@api/base/contract'
import type { CheckResult } from '@api/gekokujo/rolls'
import type { HeroView } from '@api/gekokujo/sheet'
import RollButton from '@renderer/base/dice/RollButton.vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { itemRecord } from '@wording/gekokujo/describe'
import { useBelongings } from '../item/belongings'
import CheckOutcome from '../rolls/CheckOutcome.vue'
import { blankEnchanting, spellsOf } from './blank'
import EnchantingFields from './EnchantingFields.vue'
import { t } from './texts'

const { hero } = defineProps<{ hero: HeroView }>()
const belongings = useBelongings()
const [enchanting, itemId, result] = [
  ref(blankEnchanting(hero)),
  ref(''),
  shallowRef<CheckResult>(),
]

const usable = computed(() => belongings.value.filter(({ item }) => item.condition !== 'destroyed'))
const item = computed(
  () => (usable.value.find((each) => each.item.id === itemId.value) ?? usable.value[0])?.item,
)

async function enchant(id: string, options: CallOptions): Promise<void> {
  result.value = (
    await act('workshop.enchant', { heroId: hero.id, itemId: id, ...enchanting.value }, options)
  )?.value
}
</script>

<template>
  <p v-if="spellsOf(hero).length === 0" class="quiet">{{ t('noSpells', { name: hero.name }) }}</p>
  <p v-else-if="!item" class="quiet">{{ t('noItems') }}</p>
  <DraftForm v-else class="card columns">
    <div class="stack">
      <SelectField
        :label="t('item')"
        :options="usable.map((each) => ({ value: each.item.id, label: each.label }))"
        :model-value="item.id"
        @update:model-value="itemId = $event"
      />
      <p class="prose">{{ itemRecord(translator, item) }}</p>
      <p v-if="item.quantity > 1" class="quiet fine">{{ t('oneOfStack', { n: item.quantity }) }}</p>
      <WarningLine v-if="item.condition === 'damaged'">{{ t('damagedItem') }}</WarningLine>
      <CheckOutcome v-if="result" :result />
    </div>
    <div class="stack">
      <EnchantingFields v-model="enchanting" :hero :item-id="item.id" />
      <RollButton primary @roll="enchant(item.id, $event)">{{ t('enchant') }}</RollButton>
    </div>
  </DraftForm>
</template>
