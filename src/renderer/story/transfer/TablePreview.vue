<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Packed } from '@api/story/parcel'
import { word, translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import { provideDraft } from '@renderer/ui/editing'
import TextField from '@renderer/ui/TextField.vue'
import { useImport } from './importing'
import { t } from './texts'

const MOST_SHOWN = 300

const { table, isAlone } = defineProps<{ table: Packed<'tables'>; isAlone: boolean }>()
const work = useImport()
const isOpen = ref(isAlone)
provideDraft()

const rows = computed(() =>
  table.rows.slice(0, MOST_SHOWN).map(({ range, weight = 1, text, nested }) => ({
    span: table.die && range ? [...new Set([range.from, range.to])].join('–') : `× ${weight}`,
    text,
    next: work.preview?.parcel.tables.find(({ key }) => key === nested)?.name,
  })),
)
</script>

<template>
  <div class="card stack tight">
    <div class="row">
      <CheckField
        bare
        :label="table.name"
        :model-value="!work.leftOut.has(table)"
        @update:model-value="work.leftOut[$event ? 'delete' : 'add'](table)"
      />
      <TextField
        class="grow"
        bare
        :label="common('name')"
        :model-value="table.name"
        @update:model-value="work.amend(table, { name: $event })"
      />
      <TextField
        v-if="table.die !== null"
        class="die"
        bare
        :label="word('tableDie')"
        :model-value="translator.dice(table.die)"
        @update:model-value="work.amend(table, { die: $event })"
      />
      <button class="button plain" :aria-expanded="isOpen" @click="isOpen = !isOpen">
        {{ t('rows', { n: table.rows.length }) }}
      </button>
    </div>
    <table v-if="isOpen" class="ruled">
      <tbody>
        <tr v-for="({ span, text, next }, index) in rows" :key="index">
          <td class="nowrap quiet die">{{ span }}</td>
          <td>
            {{ text }} <span v-if="next" class="chip">→ {{ next }}</span>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.die {
  width: 110px;
}
</style>
