<script setup lang="ts" generic="Odds">
import { computed, ref, shallowRef } from 'vue'
import type { Failure } from '@api/base/errors'
import { readRoll } from '@formats/forum/rolls'
import { t as diceText } from '@renderer/base/dice/texts'
import { translator } from '@renderer/i18n'
import { common } from '@renderer/i18n/common'
import CheckField from '@renderer/ui/CheckField.vue'
import DraftForm from '@renderer/ui/DraftForm.vue'
import FailureLine from '@renderer/ui/FailureLine.vue'
import { vInView } from '@renderer/ui/in-view'
import { toggled } from '@renderer/ui/options'
import TextField from '@renderer/ui/TextField.vue'
import { dealLines } from './dealing'
import type { CheckOrder, CheckOutcome, CheckRow, Rolled } from './rows'
import { t } from './texts'

const { rows, roll } = defineProps<{
  rows: CheckRow<Odds>[]
  failure?: Failure | undefined
  /** `undefined` if nothing was rolled. The key of a hero's dice is `roll/<id>`. */
  roll: (order: CheckOrder) => Promise<CheckOutcome[] | undefined>
}>()
const emit = defineEmits<{ rolled: [outcome: Rolled] }>()
defineSlots<{ default(): unknown; odds(props: { odds: Odds }): unknown }>()
const takingPart = defineModel<string[]>({ required: true })

const typed = ref<Record<string, string>>({})
const [label, secret] = [ref(''), ref(false)]
const outcomes = shallowRef<CheckOutcome[]>()
const present = computed(() => rows.filter(({ id }) => takingPart.value.includes(id)))
const rolling = computed(() => present.value.filter(({ awaited }) => awaited))

function readingOf({ id, awaited }: CheckRow) {
  const text = typed.value[id]?.trim()
  return text && awaited ? readRoll(text, awaited) : undefined
}

function misfitOf(row: CheckRow): string {
  const reading = readingOf(row)
  return reading && 'misfit' in reading
    ? diceText(`misfit.${reading.misfit.kind}`, reading.misfit)
    : ''
}

const together = computed(() => {
  const product = (share: (chance: number) => number) =>
    present.value.reduce((all, { chance = 0 }) => all * share(chance), 1)
  return {
    any: translator.percent(1 - product((chance) => 1 - chance)),
    all: translator.percent(product((chance) => chance)),
  }
})

function paste(event: ClipboardEvent, row: CheckRow<Odds>): void {
  const text = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!text.includes('\n')) return
  event.preventDefault()
  const [names, from] = [rolling.value.map(({ name }) => name), rolling.value.indexOf(row)]
  for (const [index, line] of dealLines(text, names, from)) {
    typed.value[rolling.value[index]?.id ?? row.id] = line
  }
}

async function submit(): Promise<void> {
  const faces = rolling.value.flatMap((row) => {
    const reading = readingOf(row)
    return reading && 'faces' in reading ? [[`roll/${row.id}`, reading.faces] as const] : []
  })
  const dice = Object.fromEntries(faces)
  const ids = present.value.map(({ id }) => id)
  outcomes.value = undefined
  outcomes.value = await roll({ dice, label: label.value, secret: secret.value })
  if (!outcomes.value) return
  // No roll is used twice.
  typed.value = {}
  const failedIds = ids.filter((_, index) => !outcomes.value?.[index]?.success)
  emit('rolled', { anyPassed: failedIds.length < ids.length, failedIds })
}
</script>

<template>
  <DraftForm class="stack" @submit="submit">
    <slot />
    <table>
      <thead class="quiet fine">
        <tr>
          <th v-for="column in ['hero', 'rolls', 'chance', 'dice'] as const" :key="column">
            {{ t(column) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.id">
          <td>
            <CheckField
              :label="row.name"
              :disabled="Boolean(row.obstacle)"
              :model-value="takingPart.includes(row.id)"
              @update:model-value="takingPart = toggled(takingPart, row.id, $event)"
            />
          </td>
          <template v-if="present.includes(row)">
            <td><slot v-if="row.odds" name="odds" :odds="row.odds" /></td>
            <td>
              <b v-if="row.chance !== undefined">{{ translator.percent(row.chance) }}</b>
            </td>
            <td class="dice" @paste="paste($event, row)">
              <TextField
                v-if="row.awaited"
                bare
                :label="t('diceOf', { name: row.name })"
                :placeholder="t('here')"
                :model-value="typed[row.id] ?? ''"
                @update:model-value="typed[row.id] = $event"
              />
              <p v-if="misfitOf(row)" class="bad fine" role="alert">{{ misfitOf(row) }}</p>
            </td>
          </template>
          <td v-else colspan="3" class="quiet">{{ row.obstacle }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="present.length > 1 && !failure">{{ t('together', together) }}</p>
    <p class="quiet fine">{{ t('hint') }}</p>
    <FailureLine :failure />
    <div class="row">
      <button class="button primary" :disabled="present.length === 0 || present.some(misfitOf)">
        {{ t('roll', { n: present.length }) }}
      </button>
      <TextField v-model="label" class="grow" bare :label="t('label')" :placeholder="t('label')" />
      <CheckField v-model="secret" :label="common('gmOnly')" />
    </div>
    <div v-if="outcomes" v-in-view class="card stack tight" role="status">
      <b>{{
        t('passed', { n: outcomes.filter(({ success }) => success).length, max: outcomes.length })
      }}</b>
      <p v-for="(each, index) in outcomes" :key="index" :class="each.success ? 'good' : 'bad'">
        {{ each.name }}: {{ each.text }}
      </p>
    </div>
  </DraftForm>
</template>

<style scoped>
th {
  font-weight: normal;
  text-align: start;
}

td,
th {
  padding: 2px 10px 2px 0;
}

.dice {
  width: 34%;
  padding-right: 0;
}
</style>
