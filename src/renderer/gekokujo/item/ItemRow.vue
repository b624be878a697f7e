<script setup lang="ts">
import { ArrowRightLeft, ChevronDown, ChevronRight } from '@lucide/vue'
import type { HeroView } from '@api/gekokujo/sheet'
import { act } from '@renderer/calls/act'
import { translator, word } from '@renderer/i18n'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import { optionsOf } from '@renderer/ui/options'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import { ITEM_PLACES, liveEnchantments, type Item } from '@rules/gekokujo/item'
import { characteristicOf, describeMass } from '@wording/gekokujo/describe'
import UseItem from '../combat/UseItem.vue'
import GiveForm from './GiveForm.vue'
import ItemEditor from './ItemEditor.vue'
import { t } from './texts'

defineProps<{ item: Item; holder?: HeroView }>()
const open = defineModel<boolean>('open', { required: true })
</script>

<template>
  <div role="group" :aria-label="item.name">
    <div class="row">
      <button class="row grow" :aria-expanded="open" @click="open = !open">
        <component :is="open ? ChevronDown : ChevronRight" :size="16" class="quiet" />
        <b :class="{ struck: item.condition === 'destroyed' }">{{ item.name }}</b>
        <span v-if="item.quantity > 1" class="nowrap">× {{ item.quantity }}</span>
        <GlyphIcon
          v-if="liveEnchantments(item).length > 0"
          glyph="sparkles"
          :size="14"
          class="warn"
        />
        <span v-if="item.artifact" class="chip warn">{{ word('artifact') }}</span>
        <span v-if="item.condition !== 'whole'" class="chip bad">{{
          word(`condition.${item.condition}`)
        }}</span>
        <span v-if="item.points > 0" class="chip warn">{{ t('points', { n: item.points }) }}</span>
        <span class="quiet fine grow clip">
          {{
            [
              word(`itemType.${item.type}`),
              item.level !== null && word('level', { n: item.level }),
              characteristicOf(translator, item),
            ]
              .filter(Boolean)
              .join(' · ')
          }}
        </span>
        <span class="quiet fine nowrap" :title="word('mass')">{{
          describeMass(translator, item.mass)
        }}</span>
      </button>
      <UseItem v-if="item.type === 'consumable'" :id="item.id" :label="t('use')" :holder />
      <SelectField
        v-if="holder"
        bare
        :label="t('place')"
        :options="optionsOf(ITEM_PLACES, (place) => word(`place.${place}`))"
        :model-value="item.place"
        @update:model-value="act('item.edit', { id: item.id, changes: { place: $event } })"
      />
      <PopoverButton
        v-slot="{ close }"
        square
        :icon="ArrowRightLeft"
        :label="t('give', { name: item.name })"
      >
        <GiveForm :item :holder-id="holder?.id ?? null" @done="close" />
      </PopoverButton>
    </div>
    <ItemEditor v-if="open" :item :holder />
  </div>
</template>
