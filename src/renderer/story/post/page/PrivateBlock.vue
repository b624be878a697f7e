<script setup lang="ts">
import { NodeViewContent, nodeViewProps, NodeViewWrapper } from '@tiptap/vue-3'
import { computed, ref } from 'vue'
import { readersOf, type Reader } from '@api/base/document'
import { useCampaign } from '@renderer/base/campaign/store'
import { common } from '@renderer/i18n/common'
import { t } from '../texts'

const props = defineProps(nodeViewProps)
const campaign = useCampaign()

const readers = computed(() => readersOf({ type: 'private', attrs: props.node.attrs }))
const isReader = (hero: Reader) => readers.value.some(({ id }) => id === hero.id)
const heroOf = (reader: Reader) => campaign.roster.find(({ id }) => id === reader.id)
const unknown = computed(() => readers.value.filter((reader) => !heroOf(reader)))
const isAddressed = computed(() => readers.value.length > 0 && unknown.value.length === 0)
const isChoosing = ref(!isAddressed.value)

const label = computed(() => {
  const names = (some: Reader[]) => some.map((each) => (heroOf(each) ?? each).name).join(', ')
  if (isAddressed.value) return common('onlyFor', { names: names(readers.value) })
  return unknown.value.length > 0 ? t('noSuchHero', { names: names(unknown.value) }) : t('forWhom')
})

function toggle(hero: Reader): void {
  const chosen = campaign.roster.filter((each) => isReader(each) !== (each.id === hero.id))
  const value = chosen.map(({ id, name }) => ({ id, name }))
  const { state, view } = props.editor
  view.dispatch(state.tr.setNodeAttribute(props.getPos() ?? 0, 'readers', value))
}
</script>

<template>
  <NodeViewWrapper
    class="private"
    :class="{ astray: !isAddressed }"
    role="group"
    :aria-label="label"
  >
    <div class="readers row tight wrap" contenteditable="false" @mousedown.prevent>
      <button
        class="label"
        :aria-expanded="isChoosing || !isAddressed"
        @click="isChoosing = !isChoosing"
      >
        {{ label }}
      </button>
      <template v-if="isChoosing || !isAddressed">
        <button
          v-for="hero in campaign.roster.filter(
            (each) => each.status === 'active' || isReader(each),
          )"
          :key="hero.id"
          class="button small"
          :aria-pressed="isReader(hero)"
          @click="toggle(hero)"
        >
          {{ hero.name }}
        </button>
      </template>
    </div>
    <NodeViewContent class="words" />
  </NodeViewWrapper>
</template>

<style scoped>
.private {
  --tone: var(--good-text);

  padding: 6px 12px 10px;
  border-radius: var(--radius);
  background: var(--good-wash);

  &.astray {
    --tone: var(--danger-text);

    background: var(--danger-wash);
  }
}

.readers {
  font: 12.5px var(--sans);
}

.label {
  min-height: 26px;
  margin-right: 6px;
  color: var(--tone);
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.words > :deep(* + *) {
  margin-top: 0.55em;
}
</style>
