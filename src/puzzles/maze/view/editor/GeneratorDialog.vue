<script lang="ts">
import { reactive } from 'vue';
import { DEFAULT_DENSITY, type Generator } from '../../generators/generate';

// Outside the component, so that the dialog opens as it was left.
const form = reactive({
  generator: 'backtracker' as Generator,
  rows: 21 as number | null,
  cols: 21 as number | null,
  seed: 1 as number | null,
  loops: 0,
  density: DEFAULT_DENSITY,
});
</script>

<script setup lang="ts">
import { Footprints } from '@lucide/vue';
import { computed, shallowRef, useId, watchEffect } from 'vue';
import ShapeIcon from '../../../../renderer/kit/drawing/ShapeIcon.vue';
import AppDialog from '../../../../renderer/kit/ui/AppDialog.vue';
import SelectField from '../../../../renderer/kit/ui/SelectField.vue';
import { useText } from '../../../../renderer/kit/use-text';
import SeedField from '../../../../renderer/panes/editor/SeedField.vue';
import { text } from '../../../../renderer/panes/editor/text';
import { useLatestJob } from '../../../../renderer/state/runs/jobs';
import { GENERATORS, type Recipe } from '../../generators/generate';
import type { Maze } from '../../maze';
import { bareMazeSketch } from '../maze-sketch';
import PercentSlider from './PercentSlider.vue';
import SizeFields from './SizeFields.vue';
import { generatorText } from './text';

const PREVIEW_SIDE = 61;

/** `stepSeed` comes with a maze whose carving the user wants to step through. */
const emit = defineEmits<{ close: []; generated: [maze: Maze, stepSeed?: number] }>();

const t = useText(generatorText);
const common = useText(text);
const id = useId();

const recipe = computed((): Recipe | null => {
  const { rows, cols, seed } = form;
  return rows && cols && seed !== null ? { ...form, rows, cols, seed } : null;
});
const { result: maze, isStale } = useLatestJob('generateMaze', () => recipe.value);
const hasRooms = computed(() => form.generator !== 'random');
const hasEvenSide = computed(() => [form.rows, form.cols].some((side) => side && side % 2 === 0));
const canStep = computed(() => recipe.value?.generator === 'backtracker' && form.loops === 0);

// A button may be pressed before a large maze is ready.
const wish = shallowRef<{ recipe: Recipe | null; steps: boolean }>();
watchEffect(() => {
  if (!wish.value || wish.value.recipe !== recipe.value || isStale.value || !maze.value) return;
  emit('generated', maze.value, wish.value.steps ? recipe.value?.seed : undefined);
});
</script>

<template>
  <AppDialog :title="t.title" :width="44" @close="emit('close')">
    <div class="layout">
      <form :id="id" class="column" novalidate @submit.prevent="wish = { recipe, steps: false }">
        <SelectField
          v-model="form.generator"
          :label="t.method"
          :options="GENERATORS"
          :name-of="(name) => t.names[name]"
          ><p class="hint summary">{{ t.summaries[form.generator] }}</p>
        </SelectField>
        <SizeFields v-model:rows="form.rows" v-model:cols="form.cols" />
        <PercentSlider v-if="hasRooms" v-model="form.loops" :label="t.loops" />
        <PercentSlider v-else v-model="form.density" :label="t.density" />
        <SeedField v-model="form.seed" />
        <p class="hint">{{ t.seedHint }}</p>
      </form>
      <div class="notes">
        <div class="preview" role="img" :aria-label="t.preview" :aria-busy="isStale">
          <ShapeIcon v-if="maze" v-bind="bareMazeSketch(maze, PREVIEW_SIDE)" />
        </div>
        <p v-if="maze && Math.max(maze.rows, maze.cols) > PREVIEW_SIDE" class="hint">
          {{ t.corner }}
        </p>
        <p v-else-if="hasRooms && hasEvenSide" class="hint">{{ t.evenSide }}</p>
      </div>
    </div>
    <template #actions>
      <button
        v-if="form.generator === 'backtracker'"
        type="button"
        class="button step"
        :aria-disabled="!canStep"
        :title="form.loops > 0 ? t.stepNeedsTree : undefined"
        @click="canStep && (wish = { recipe, steps: true })"
      >
        <Footprints />{{ t.stepThrough }}
      </button>
      <button type="button" class="button" @click="emit('close')">{{ common.cancel }}</button>
      <button class="button primary" :form="id" :aria-disabled="!recipe">{{ t.generate }}</button>
    </template>
  </AppDialog>
</template>

<style scoped>
.layout {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 21rem;
  gap: 1.5rem;
}

.summary {
  min-height: 2lh;
}

.notes {
  text-align: center;
}

.preview,
.preview svg {
  width: 100%;
  height: 21rem;
}

.preview[aria-busy='true'] {
  opacity: 0.4;
  transition: opacity 0.1s 0.15s;
}

.step {
  margin-inline-end: auto;
}

@media (width < 640px) {
  .layout {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }

  .preview,
  .preview svg {
    height: 14rem;
  }
}
</style>
