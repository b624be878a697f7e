<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { LIMITS } from '@api/base/fields'
import { linkTo } from '@renderer/base/shell/links'
import { act } from '@renderer/calls/act'
import { call } from '@renderer/calls/bridge'
import { useNotices } from '@renderer/calls/notices'
import IconButton from '@renderer/ui/IconButton.vue'
import { cellFor } from '@rules/tables/draw'
import { capitalised } from '@rules/tables/grammar'
import type { NamePurpose } from '@rules/tables/table'
import { tryTable } from './rolling'
import { t } from './texts'

/** A name that was just offered is rolled again, but a table may have no other. */
const MOST_TRIES = 5

const { purpose } = defineProps<{ purpose: NamePurpose }>()
const emit = defineEmits<{ name: [name: string] }>()
const router = useRouter()
const offered = new Set<string>()

async function startTable(): Promise<void> {
  const done = await act('table.create', { name: t(`purpose.${purpose}`), purpose })
  if (done) await router.push(linkTo('prep', done.value.id))
}

async function offer(): Promise<void> {
  const all = await call('table.index', {})
  if (!all.ok) return useNotices().fail(all.error)
  const meant = all.value.filter((table) => table.purpose === purpose)
  const filled = meant.filter(({ size }) => size > 0)
  const tables = filled.length > 0 ? filled : meant
  let name = ''
  for (let tries = 0; tries < MOST_TRIES && (!name || offered.has(name)); tries++) {
    const table = tables[Math.floor(Math.random() * tables.length)]
    if (!table) {
      const lack = t('noNames', { purpose: t(`purpose.${purpose}`) })
      return useNotices().tell(lack, { label: t('startTable'), run: startTable })
    }
    const drawn = await tryTable({ id: table.id })
    if (!drawn) return
    name = capitalised(cellFor(drawn.cells, 'name') ?? drawn.text).slice(0, LIMITS.name)
  }
  offered.add(name)
  emit('name', name)
}
</script>

<template>
  <IconButton data-repeats small :icon="Dices" :label="t('rollName')" @click="offer" />
</template>
