<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { LIMITS } from '@api/base/fields'
import DiceOdds from '@renderer/base/dice/DiceOdds.vue'
import { looksLikeDice, rollAloud } from '@renderer/base/dice/rolling'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import { HIT_GLYPHS, useOpening } from '@renderer/story/search/opening'
import GlyphIcon from '@renderer/ui/GlyphIcon.vue'
import ModalBox from '@renderer/ui/ModalBox.vue'
import { describeRoll, rollsAskedBy, useTableRoll } from '@renderer/world/table/rolling'
import { modulo } from '@rules/arithmetic'
import { fold } from '@wording/base/fold'
import { usePaletteItems, type PaletteItem } from './palette'
import { t } from './texts'

const emit = defineEmits<{ close: [] }>()
const all = usePaletteItems()
const [text, index] = [ref(''), ref(0)]
const list = useTemplateRef('list')

const isDice = computed(() => looksLikeDice(text.value))
const { open } = useOpening()
const { data: hits, caughtUp } = useQuery('search.find', () => ({
  text: text.value.slice(0, LIMITS.name),
  language: translator.language,
}))
const { data: tables, loaded } = useQuery('table.index', {})
const items = computed((): PaletteItem[] => {
  const dice = text.value.trim()
  if (isDice.value)
    return [{ glyph: 'die', label: t('rollIt', { dice }), run: () => rollAloud(dice) }]
  const found = (hits.value ?? []).map((hit): PaletteItem => ({
    glyph: HIT_GLYPHS[hit.kind],
    label: hit.title,
    excerpt: hit.excerpt === hit.title ? '' : hit.excerpt,
    run: () => open(hit),
  }))
  const rolls = rollsAskedBy(text.value, tables.value ?? []).map((roll) => ({
    glyph: 'die' as const,
    label: describeRoll(roll),
    run: () => useTableRoll().roll(roll),
  }))
  // Enter opens the best hit if it has the very name typed; else the words ask for a roll.
  const isNamed = fold(found[0]?.label ?? '').includes(fold(dice))
  return [
    ...all.value.filter(({ label }) => fold(label).includes(fold(dice))),
    ...found.toSpliced(isNamed ? 1 : 0, 0, ...rolls),
  ]
})
watch(text, () => (index.value = 0))

function move(by: number): void {
  index.value = modulo(index.value + by, items.value.length || 1)
  list.value?.children[index.value]?.scrollIntoView({ block: 'nearest' })
}

function run(item?: PaletteItem): void {
  if (!item) return
  emit('close')
  item.run()
}

let isChoosing = false
/** A quick Enter comes before the search has answered. */
async function runChosen(): Promise<void> {
  if (isChoosing) return
  isChoosing = true
  await Promise.all([caughtUp(), loaded])
  isChoosing = false
  run(items.value[index.value])
}
</script>

<template>
  <ModalBox :title="t('palette')" @close="emit('close')">
    <input
      v-model="text"
      class="input"
      role="combobox"
      aria-controls="palette-items"
      aria-expanded="true"
      :aria-activedescendant="`palette-item-${index}`"
      :aria-label="t('palette')"
      :placeholder="t('paletteHint')"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
      @keydown.enter.prevent="runChosen"
    />
    <ul id="palette-items" ref="list" role="listbox" :aria-label="t('palette')">
      <li
        v-for="(item, at) in items"
        :id="`palette-item-${at}`"
        :key="at"
        class="choice"
        role="option"
        :aria-selected="at === index"
        @click="run(item)"
      >
        <GlyphIcon :glyph="item.glyph" class="quiet" />
        <span class="nowrap clip label">{{ item.label }}</span>
        <span class="quiet fine clip">{{ item.excerpt }}</span>
      </li>
    </ul>
    <DiceOdds v-if="isDice" :expression="text" />
    <p v-else-if="items.length === 0" class="quiet">{{ t('nothingFound') }}</p>
  </ModalBox>
</template>

<style scoped>
ul {
  overflow: auto;
  cursor: pointer;
}

.label {
  max-width: 70%;
}
</style>
