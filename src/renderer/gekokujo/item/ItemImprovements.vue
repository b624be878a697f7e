<script setup lang="ts">
import { computed } from 'vue'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import QuickAdd from '@renderer/ui/QuickAdd.vue'
import { nextDie, type Improvement } from '@rules/gekokujo/craft'
import type { Item } from '@rules/gekokujo/item'
import { t } from './texts'

const { item } = defineProps<{ item: Item }>()
const improve = (improvement: Improvement) =>
  act('workshop.improve', { itemId: item.id, improvement })

const growths = computed(() =>
  [...new Set(item.dice)].flatMap((sides) => {
    const larger = nextDie(sides)
    return larger
      ? { index: item.dice.indexOf(sides), label: translator.dice(`d${sides} → d${larger}`) }
      : []
  }),
)
</script>

<template>
  <div class="row wrap">
    <b class="warn">{{ t('points', { n: item.points }) }}:</b>
    <button
      v-for="{ index, label } in growths"
      :key="index"
      class="button"
      @click="improve({ kind: 'growDie', index })"
    >
      {{ label }}
    </button>
    <button class="button" @click="improve({ kind: 'addDie' })">
      {{ t('addDie', { die: translator.dice('d4') }) }}
    </button>
    <button class="button" @click="improve({ kind: 'resistance' })">{{ t('resistance') }}</button>
    <QuickAdd :label="t('newProperty')" :add="(name) => improve({ kind: 'property', name })" />
  </div>
</template>
