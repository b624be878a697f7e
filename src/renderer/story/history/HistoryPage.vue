<script setup lang="ts">
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Edit, StepView, Visit } from '@api/story/history'
import { useCampaign } from '@renderer/base/campaign/store'
import { linkTo } from '@renderer/base/shell/links'
import { useShell } from '@renderer/base/shell/store'
import { useQuery } from '@renderer/calls/queries'
import { translator } from '@renderer/i18n'
import PopoverButton from '@renderer/ui/PopoverButton.vue'
import { describeEntry } from '@wording/base/entries'
import { describeStep } from '@wording/base/steps'
import RetconPreview from './RetconPreview.vue'
import StepDice from './StepDice.vue'
import { useRetcon } from './store'
import { t } from './texts'

const PAGE = 200

const [{ dates }, shell, retcon, router] = [useCampaign(), useShell(), useRetcon(), useRouter()]
const [limit, chosenId] = [ref(PAGE), ref(0)]
const { data: steps } = useQuery('history.steps', () => ({ limit: limit.value }))

const editsOf = ({ id }: StepView) => retcon.amendment.edits.filter(({ step }) => step === id)
const labelOf = (edit: Edit) =>
  t(`edit.${edit.action}`, {
    step: 'name' in edit ? describeStep(translator, { name: edit.name, subject: '' }) : '',
  })

async function visit(step: number, purpose: Visit['purpose']): Promise<void> {
  if (await retcon.visit(step, purpose)) await router.push(linkTo('map'))
}
</script>

<template>
  <div class="split tabbed">
    <div class="page">
      <ol class="ruled" :aria-label="t('steps')">
        <li v-for="step in steps?.toReversed()" :key="step.id" class="stack tight">
          <button
            class="choice"
            :aria-current="step.id === chosenId"
            :title="translator.realDate(step.realTime)"
            @click="chosenId = step.id"
          >
            <span class="quiet fine when">{{ dates.moment(step.at) }}</span>
            <span class="grow">
              <b>{{ describeStep(translator, step) }}</b>
              <span v-for="(edit, index) in editsOf(step)" :key="index" class="chip warn edit">{{
                labelOf(edit)
              }}</span>
              <span class="quiet fine clip told">{{
                step.entries.map((entry) => describeEntry(translator, entry)).join(' ')
              }}</span>
            </span>
          </button>
          <div v-if="step.id === chosenId && !shell.state?.past" class="row tight wrap">
            <button
              v-for="purpose in ['view', 'insert', 'redo'] as const"
              :key="purpose"
              class="button small"
              @click="visit(step.id, purpose)"
            >
              {{ t(purpose) }}
            </button>
            <PopoverButton
              v-if="step.dice.length > 0"
              v-slot="{ close }"
              class="small"
              :label="t('dice')"
              ><StepDice :step @done="close"
            /></PopoverButton>
            <button class="button small" @click="retcon.add({ action: 'remove', step: step.id })">
              {{ t('remove') }}
            </button>
          </div>
        </li>
      </ol>
      <p v-if="steps?.length === 0" class="quiet">{{ t('none') }}</p>
      <button v-if="steps?.length === limit" class="button start" @click="limit *= 2">
        {{ t('earlier') }}
      </button>
    </div>
    <aside class="stack">
      <RetconPreview
        v-if="retcon.amendment.edits.length > 0 && !shell.state?.past"
        @visit="visit"
      />
      <p v-else class="quiet">{{ t('hint') }}</p>
    </aside>
  </div>
</template>

<style scoped>
.page {
  padding-top: 8px;
}

li {
  padding-block: 2px;
}

.when {
  flex: none;
  width: 124px;
}

.edit {
  margin-left: 6px;
}

.told {
  display: block;
}

aside {
  width: 44%;
  padding: 16px;
  overflow: auto;
  border-left: 1px solid var(--line);
  background: var(--panel);
}
</style>
