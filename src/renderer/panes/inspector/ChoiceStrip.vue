<script setup lang="ts">
import { computed } from 'vue';
import type { Choices } from '../../../core/search/frame';
import { useText } from '../../kit/use-text';
import { text } from './text';

const { choices } = defineProps<{ choices: Choices }>();

const t = useText(text);
const names = computed(() => choices.names);
const summary = computed(() =>
  t.value.tried(
    names.value.slice(0, choices.tried).join(' '),
    names.value.slice(choices.tried).join(' '),
  ),
);
const glyphs = computed(() => choices.glyphs ?? (names.value.length <= 8 ? names.value : null));

function bars(from: number, to: number, height: number): string {
  let path = '';
  for (let place = Math.max(0, from); place < to; place++)
    path += `M${place} ${(1 - height) / 2}h.8v${height}h-.8z`;
  return path;
}
</script>

<template>
  <span
    class="choices"
    :class="{ dense: names.length > 4 }"
    role="img"
    :aria-label="summary"
    :title="summary"
  >
    <template v-if="glyphs">
      <span
        v-for="(glyph, place) in glyphs"
        :key="place"
        :class="{ spent: place < choices.tried - 1, current: place === choices.tried - 1 }"
        :data-name="glyph"
      />
    </template>
    <!-- Choices too many to letter are three paths, as a box for each would slow every jump. -->
    <svg v-else :viewBox="`0 0 ${names.length} 1`" preserveAspectRatio="none">
      <path class="spent" :d="bars(0, choices.tried - 1, 0.16)" />
      <path class="current" :d="bars(choices.tried - 1, choices.tried, 1)" />
      <path :d="bars(choices.tried, names.length, 1)" />
    </svg>
  </span>
</template>

<style scoped>
.choices {
  display: flex;
  flex: 0 1 5.6rem;
  gap: 2px;
  min-width: 0;
  height: 1.3rem;
  contain: strict;
  margin-inline-start: auto;
  font-size: 0.78rem;
  forced-color-adjust: none;
}

.dense {
  flex-basis: 9rem;
  gap: 1px;
  font-size: 0.7rem;
}

.choices > span {
  flex: 1;
  min-width: 0;
  contain: size layout;
  overflow-x: clip;
  line-height: calc(1.3rem - 2px);
  text-align: center;
  white-space: nowrap;
  color: var(--text);
  background: var(--surface);
  border: 1px solid var(--border);
  border-radius: 0.2rem;
}

.choices > span::before {
  content: attr(data-name);
}

/* States differ in colours alone, so that a jump need not lay out any letter again. */
.choices > .spent {
  color: var(--text-soft);
  background: linear-gradient(to top right, #0000 46%, var(--chalk) 46% 54%, #0000 54%) border-box;
  border-color: transparent;
}

.choices > .current {
  color: var(--surface);
  background: var(--route-text);
  border-color: transparent;
}

svg {
  width: 100%;
  height: 100%;
  fill: var(--border);
}

path.spent {
  fill: var(--chalk);
}

path.current {
  fill: var(--route-text);
}
</style>
