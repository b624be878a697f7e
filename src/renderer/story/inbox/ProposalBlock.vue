<script setup lang="ts">
import { computed } from 'vue'
import type { Choice, Proposal } from '@api/story/inbox'
import { provideDraft } from '@renderer/ui/editing'
import FailureLine from '@renderer/ui/FailureLine.vue'
import NumberField from '@renderer/ui/NumberField.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import OptionMenu from './OptionMenu.vue'
import { t } from './texts'

const { proposal, choice = {} } = defineProps<{ proposal: Proposal; choice?: Choice | undefined }>()
const emit = defineEmits<{ choose: [choice: Choice]; accept: [] }>()
provideDraft(true)

const likely = computed(() => proposal.options.filter(({ isLikely }) => isLikely))
const question = computed(() => t(likely.value.length > 0 ? 'doubt' : 'whatFor'))

function accept({ target }: Event): void {
  if ((target as HTMLFormElement).reportValidity()) emit('accept')
}
</script>

<template>
  <form
    class="stack tight proposal"
    :aria-label="proposal.plan?.title ?? question"
    @submit.prevent="accept"
  >
    <template v-if="proposal.plan">
      <b class="title">{{ proposal.plan.title }}</b>
      <div v-if="proposal.plan.dial" class="row fine">
        <span class="quiet" aria-hidden="true">{{ proposal.plan.dial.label }}</span>
        <NumberField
          bare
          class="dial"
          :label="proposal.plan.dial.label"
          :min="proposal.plan.dial.min"
          :max="proposal.plan.dial.max"
          :step="proposal.plan.dial.step"
          :model-value="choice.dial ?? proposal.plan.dial.value"
          @update:model-value="emit('choose', { key: proposal.plan.key, dial: $event })"
        />
      </div>
      <p v-for="note in proposal.plan.notes" :key="note" class="quiet fine">{{ note }}</p>
      <WarningLine v-for="warning in proposal.plan.warnings" :key="warning" class="fine">
        {{ warning }}
      </WarningLine>
      <FailureLine class="fine" :failure="proposal.plan.obstacle" />
    </template>
    <span v-else class="quiet fine">{{ question }}</span>

    <div class="row tight wrap">
      <button
        v-if="proposal.plan"
        class="button primary small"
        :disabled="proposal.plan.obstacle !== null"
      >
        {{ t('accept') }}
      </button>
      <button
        v-for="{ key, title } in proposal.plan ? [] : likely"
        :key
        type="button"
        class="button small option"
        @click="emit('choose', { key })"
      >
        {{ title }}
      </button>
      <OptionMenu
        v-if="proposal.options.length > (proposal.plan ? 1 : likely.length)"
        :label="t(proposal.plan || likely.length > 0 ? 'otherwise' : 'choose')"
        :proposals="[proposal]"
        @choose="(_, key) => emit('choose', { key })"
      />
    </div>
  </form>
</template>

<style scoped>
.proposal {
  padding-left: 9px;
  border-left: 2px solid var(--ally-text);
  overflow-wrap: anywhere;
}

.title {
  font-weight: 500;
}

.dial {
  width: 64px;
}

.option {
  height: auto;
  min-height: 26px;
  padding-block: 3px;
  text-align: left;
  white-space: normal;
}
</style>
