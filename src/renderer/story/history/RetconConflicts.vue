<script setup lang="ts">
import { computed } from 'vue'
import type { Conflict, Orphan, Visit } from '@api/story/history'
import { useCampaign } from '@renderer/base/campaign/store'
import { translator } from '@renderer/i18n'
import { describeFailure } from '@wording/base/failures'
import { spotName } from '@wording/base/names'
import { describeStep } from '@wording/base/steps'
import { encounterName } from '@wording/world/event'
import { useRetcon } from './store'
import { t } from './texts'

defineEmits<{ visit: [step: number, purpose: Visit['purpose']] }>()
const [{ dates }, retcon] = [useCampaign(), useRetcon()]

/** One for each step, and those that need a decision first. */
const conflicts = computed(() =>
  [...Map.groupBy(retcon.preview?.conflicts ?? [], ({ step }) => step).values()]
    .flatMap(([first]) => first ?? [])
    .sort((a, b) => Number(b.kind === 'refused') - Number(a.kind === 'refused')),
)

function reasonOf(conflict: Conflict): string {
  if (conflict.kind === 'refused') return describeFailure(translator, conflict.error)
  return conflict.kind === 'dieSize'
    ? t('dieSize', { was: conflict.was, now: conflict.now })
    : t('otherwise')
}

const keep = ({ step, encounter }: Orphan, inPlace: boolean) =>
  retcon.add({
    action: 'insertBefore',
    step,
    name: 'encounter.recall',
    input: { ...encounter, site: inPlace ? encounter.site : null },
  })

function refund({ encounter: { id } }: Orphan): void {
  retcon.refunded.push(id)
  retcon.dropped.push(
    ...retcon.refusals
      .filter((each) => each.kind === 'refused' && each.error.params.id === id)
      .map((each) => each.id),
  )
}
</script>

<template>
  <div v-for="orphan in retcon.orphans" :key="orphan.encounter.id" class="card stack tight">
    <b>{{
      t('orphan', {
        title: encounterName(translator, orphan.encounter.title, orphan.encounter.kind),
        at: orphan.spot ? spotName(orphan.spot) : '—',
      })
    }}</b>
    <div class="row tight wrap">
      <button class="button small" @click="keep(orphan, false)">{{ t('moves') }}</button>
      <button class="button small" @click="keep(orphan, true)">{{ t('stands') }}</button>
      <button class="button small" @click="refund(orphan)">{{ t('refunded') }}</button>
    </div>
  </div>
  <section v-if="conflicts.length > 0" class="stack tight" :aria-label="t('conflicts')">
    <h3>{{ t('conflicts') }}</h3>
    <div v-for="conflict in conflicts" :key="conflict.id" class="card stack tight">
      <p>
        <b>{{ describeStep(translator, conflict) }}</b>
        <span class="quiet fine"> · {{ dates.moment(conflict.at) }}</span
        ><br />
        <span :class="conflict.kind === 'refused' ? 'bad' : 'warn'">{{ reasonOf(conflict) }}</span>
      </p>
      <span v-if="retcon.dropped.includes(conflict.id)" class="chip start">{{ t('dropped') }}</span>
      <div v-else class="row tight wrap">
        <button
          v-if="conflict.kind === 'refused'"
          class="button small"
          @click="retcon.dropped.push(conflict.id)"
        >
          {{ t('drop') }}
        </button>
        <button class="button small" @click="$emit('visit', conflict.step, 'redo')">
          {{ t('mend') }}
        </button>
        <button class="button small" @click="$emit('visit', conflict.step, 'insert')">
          {{ t('prepare') }}
        </button>
      </div>
    </div>
    <button
      v-if="retcon.refusals.length > 1 && retcon.orphans.length === 0 && !retcon.isDecided"
      class="button start"
      @click="retcon.dropped = retcon.refusals.map(({ id }) => id)"
    >
      {{ t('dropAll') }}
    </button>
  </section>
</template>
