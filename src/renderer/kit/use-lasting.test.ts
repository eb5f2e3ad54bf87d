import { expect, onTestFinished, test, vi } from 'vitest';
import { ref } from 'vue';
import { useLasting } from './use-lasting';

test('short moves straight after a long one do not count as long', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const moving = ref(true);
  const isLong = useLasting(moving, 80);
  const after = (isMoving, ms) => {
    moving.value = isMoving;
    vi.advanceTimersByTime(ms);
    return isLong.value;
  };
  expect([after(true, 79), after(true, 1), after(false, 0)]).toEqual([false, true, false]);
  for (let move = 0; move < 5; move++) {
    expect([after(true, 60), after(false, 10)]).toEqual([false, false]);
  }
  expect(after(true, 80)).toBe(true);
});
