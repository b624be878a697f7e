<script setup lang="ts">
import { Check } from '@lucide/vue'
import { ref } from 'vue'
import { LIMITS } from '@api/base/fields'
import type { ReportView } from '@api/play/report'
import { useCampaign } from '@renderer/base/campaign/store'
import { act } from '@renderer/calls/act'
import { translator } from '@renderer/i18n'
import DraftForm from '@renderer/ui/DraftForm.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import { describeEntry } from '@wording/base/entries'
import { t } from './texts'

defineProps<{ report: ReportView }>()
const { dates } = useCampaign()
const takings = ref(0)
</script>

<template>
  <div class="card stack tight">
    <div class="row top">
      <p class="grow fine">
        <span class="quiet">{{ dates.moment(report.at) }}.</span>
        {{
          [report.entry, ...report.details].map((each) => describeEntry(translator, each)).join(' ')
        }}
      </p>
      <IconButton
        v-if="!report.awaitsTakings"
        small
        :icon="Check"
        :label="t('read')"
        @click="act('report.dismiss', { ids: [report.id] })"
      />
    </div>
    <div v-if="report.isUntold || report.encounterId" class="row tight wrap">
      <button
        v-if="report.isUntold"
        class="button small"
        :title="t('tellHint')"
        @click="act('report.tell', { ids: [report.id] })"
      >
        {{ t('tell') }}
      </button>
      <button
        v-if="report.encounterId"
        class="button small"
        :title="t('overruleHint')"
        @click="act('skirmish.overrule', { id: report.encounterId })"
      >
        {{ t(report.entry.kind === 'skirmish' ? 'overrule' : 'playIt') }}
      </button>
    </div>
    <DraftForm
      v-if="report.awaitsTakings"
      class="row bottom"
      @submit="act('report.collect', { id: report.id, takings })"
    >
      <NumberField v-model="takings" class="grow" :label="t('takings')" :max="LIMITS.amount" />
      <button class="button">{{ t('collect') }}</button>
    </DraftForm>
    <p v-else-if="report.entry.kind === 'salvaged'" class="quiet fine">{{ t('paid') }}</p>
  </div>
</template>

<style scoped>
.card {
  padding: 6px 10px;
  background: var(--ally-wash);
}
</style>
