<script setup lang="ts">
import { computed, shallowRef, ref } from 'vue'
import type { Said, SheetSource } from '@formats/sheet/meanings'
import CheckField from '@renderer/ui/CheckField.vue'
import type { LineKind } from '@wording/story/sheet-lines'
import { t } from './sheet-texts'
import SheetLine from './SheetLine.vue'

const MOST_SHOWN = 300

const { source, said } = defineProps<{ source: SheetSource; said: Said }>()
const emit = defineEmits<{ edit: [text: string]; say: [at: number, kind: LineKind | undefined] }>()

const texts = computed(() => source.text.split('\n'))
const read = computed(() => new Map(source.lines.map((line) => [line.at, line])))
const doubtful = computed(() =>
  source.lines.filter(({ doubts }) => doubts.length > 0).map(({ at }) => at),
)

// A line stays where it is while the GM mends it, though it be emptied or cease to be in doubt.
const all = source.lines.map(({ at }) => at)
const listed = shallowRef(all)
const isNarrowed = ref(false)
function narrow(narrowed: boolean): void {
  ;[isNarrowed.value, listed.value] = [narrowed, narrowed ? doubtful.value : all]
}
</script>

<template>
  <div class="stack tight">
    <CheckField
      v-if="doubtful.length > 0 || isNarrowed"
      class="warn"
      :label="t('toCheck', { n: doubtful.length })"
      :model-value="isNarrowed"
      @update:model-value="narrow"
    />
    <p v-else class="good">{{ t('allRead') }}</p>
    <table>
      <thead class="quiet fine">
        <tr>
          <th v-for="column in ['text', 'kind', 'became'] as const" :key="column" :class="column">
            {{ t(`column.${column}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <SheetLine
          v-for="at in listed.slice(0, MOST_SHOWN)"
          :key="at"
          :at
          :read="read.get(at)"
          :kinds="source.kinds"
          :text="texts[at] ?? ''"
          :said="said[at]"
          @update:text="emit('edit', texts.with(at, $event).join('\n'))"
          @update:said="emit('say', at, $event)"
        />
      </tbody>
    </table>
    <p v-if="listed.length > MOST_SHOWN" class="quiet">
      {{ t('moreLines', { n: listed.length - MOST_SHOWN }) }}
    </p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  table-layout: fixed;
}

th {
  font-weight: normal;
  text-align: start;
}

.text {
  width: 42%;
}

.became {
  padding-inline: 0;
}

.kind {
  width: 176px;
}
</style>
