<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Packed } from '@api/story/parcel'
import { useQuery } from '@renderer/calls/queries'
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

const bestiary = useQuery('foe.list', {})
const names = computed(() => {
  const { tables = [], foes = [] } = work.preview?.parcel ?? {}
  const held = (bestiary.data.value ?? []).map(({ id, name }) => ({ key: id, name }))
  return new Map([...held, ...foes, ...tables].map(({ key, name }) => [key, name]))
})

const rows = computed(() =>
  table.rows.slice(0, MOST_SHOWN).map((row) => {
    const { range, weight = 1, nested, foes } = row
    return {
      row,
      span: table.die && range ? [...new Set([range.from, range.to])].join('–') : `× ${weight}`,
      next: names.value.get(nested ?? ''),
      foes: foes.flatMap(({ key }) => names.value.get(key) ?? []),
    }
  }),
)

function setFight(row: Packed<'tables'>['rows'][number], isFight: boolean): void {
  work.amend(row, isFight ? { kind: 'fight' } : { kind: 'other', foes: [] })
}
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
      <thead>
        <tr>
          <td colspan="2" />
          <th v-for="column in table.columns" :key="column">{{ column }}</th>
          <th class="fight">{{ t('isFight') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ row, span, next, foes }, index) in rows" :key="index">
          <td class="nowrap quiet die">{{ span }}</td>
          <td>
            {{ row.text }} <span v-if="next" class="chip">→ {{ next }}</span>
            <span v-for="foe in foes" :key="foe" class="chip">{{ foe }}</span>
          </td>
          <td v-for="(column, at) in table.columns" :key="column">{{ row.cells?.[at] }}</td>
          <td>
            <CheckField
              bare
              :label="`${t('isFight')}: ${row.text}`"
              :model-value="row.kind !== 'other'"
              @update:model-value="setFight(row, $event)"
            />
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

.fight {
  width: 70px;
}
</style>
