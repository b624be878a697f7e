<script setup lang="ts">
import { ArrowDown, ArrowUp, CornerDownLeft, GripVertical, X } from '@lucide/vue'
import { NodeViewContent, nodeViewProps, NodeViewWrapper } from '@tiptap/vue-3'
import { computed } from 'vue'
import type { DocNode } from '@api/base/document'
import { claimGesture } from '@renderer/calls/gesture'
import DocumentView from '@renderer/ui/DocumentView.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import WarningLine from '@renderer/ui/WarningLine.vue'
import { t } from '../texts'
import { useUntold, withhold } from '../untold'
import { moveBlock, replaceBlock, retoldOf, shownOf } from './blocks'

const props = defineProps(nodeViewProps)
const untold = useUntold()

const attrs = computed(() => props.node.attrs as NonNullable<DocNode['attrs']>)
const isRetold = computed(() => props.node.type.name === 'retold')
const fact = computed(() => untold.value?.facts.find(({ id }) => id === attrs.value.id))
const title = computed(() => fact.value?.title ?? attrs.value.label)
const stamp = computed(() => fact.value?.stamp ?? '')
const isStale = computed(
  () => isRetold.value && untold.value !== undefined && (attrs.value.stamp ?? '') !== stamp.value,
)
const at = () => props.getPos() ?? 0

function reword(): void {
  if (fact.value && !isRetold.value)
    replaceBlock(props.editor, at(), retoldOf(fact.value, attrs.value.brief))
}

function revive(): void {
  const { id, brief } = attrs.value
  replaceBlock(props.editor, at(), { type: 'fact', attrs: { id, label: title.value, brief } })
}

const writeBelow = () =>
  props.editor
    .chain()
    .insertContentAt(at() + props.node.nodeSize, { type: 'paragraph' })
    .focus()
    .run()

function remove(): void {
  claimGesture('block')
  props.deleteNode()
}

function keepBack(): void {
  const id = attrs.value.id ?? ''
  remove()
  void withhold(id)
}

/** The second half of a double click would fall on the button that takes the first back. */
const once = (work: () => void) => claimGesture('block') && work()
</script>

<template>
  <NodeViewWrapper
    class="fact"
    :class="{ retold: isRetold, stale: isStale }"
    role="group"
    :aria-label="title"
  >
    <div class="tools row tight" contenteditable="false">
      <span v-if="!isRetold" class="grip quiet" data-drag-handle><GripVertical :size="15" /></span>
      <button v-if="isRetold" class="button plain small" @click="once(revive)">
        {{ t('revive') }}
      </button>
      <template v-else-if="fact">
        <button class="button plain small" @click="once(reword)">{{ t('reword') }}</button>
        <button
          v-if="fact.brief"
          class="button plain small"
          :aria-pressed="attrs.brief === true"
          @click="updateAttributes({ brief: !attrs.brief })"
        >
          {{ t('shorten') }}
        </button>
      </template>
      <button v-if="fact?.urgency === 'news'" class="button plain small" @click="keepBack">
        {{ t('withhold') }}
      </button>
      <IconButton small :icon="ArrowUp" :label="t('up')" @click="moveBlock(editor, at(), -1)" />
      <IconButton small :icon="ArrowDown" :label="t('down')" @click="moveBlock(editor, at(), 1)" />
      <IconButton small :icon="CornerDownLeft" :label="t('writeBelow')" @click="writeBelow" />
      <IconButton small :icon="X" :label="t('takeOff')" @click="remove" />
    </div>

    <NodeViewContent v-if="isRetold" class="words" />
    <DocumentView
      v-else-if="fact"
      :document="shownOf(fact, attrs.brief)"
      @click="$event.detail === 2 && reword()"
    />
    <p v-else-if="untold" class="note quiet fine">{{ t('nothingLeft', { title: title ?? '' }) }}</p>

    <div v-if="isStale" class="note card stack tight" contenteditable="false">
      <WarningLine>{{ t(fact ? 'factsChanged' : 'factsGone') }}</WarningLine>
      <DocumentView v-if="fact" :document="shownOf(fact, attrs.brief)" />
      <div class="row wrap">
        <button class="button small" @click="updateAttributes({ stamp })">
          {{ t('keepMine') }}
        </button>
        <button class="button small" @click="fact ? once(revive) : remove()">
          {{ t(fact ? 'takeNew' : 'takeOff') }}
        </button>
      </div>
    </div>
  </NodeViewWrapper>
</template>

<style scoped>
.fact {
  position: relative;
  padding-left: 12px;
  border-left: 2px solid var(--ally-text);
  font-size: 17px;

  &.retold {
    border-left-style: dotted;
  }

  &.stale {
    border-color: var(--accent-text);
  }

  &.ProseMirror-selectednode {
    outline: none;
    background: var(--ally-wash);
  }
}

.tools {
  position: absolute;
  right: 0;
  bottom: calc(100% - 4px);
  z-index: 1;
  padding: 2px;
  border: 1px solid var(--edge);
  border-radius: var(--radius);
  background: var(--panel);
  font-family: var(--sans);

  .fact:not(:hover, :active, .ProseMirror-selectednode) > &:not(:has(:focus-visible)) {
    opacity: 0;
    pointer-events: none;
  }
}

.grip {
  display: flex;
  cursor: grab;
}

.words > :deep(* + *) {
  margin-top: 0.55em;
}

.note {
  font: 13px / 1.4 var(--sans);

  &.card {
    margin-top: 8px;
  }
}
</style>
