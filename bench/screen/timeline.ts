import { median } from '../statistics';
import { atStep, type Screen } from './screen';

export async function jump(screen: Screen, step: number): Promise<number> {
  const timeline = screen.page.getByLabel('Timeline');
  const { ms } = await screen.time(() => timeline.fill(String(step)), atStep(step));
  await timeline.blur();
  return ms;
}

/** The median of `count` steps back. */
export async function stepBackFrom(screen: Screen, step: number, count: number): Promise<number> {
  await jump(screen, step);
  const times: number[] = [];
  for (let back = 1; back <= count; back++) {
    times.push((await screen.timeKey('ArrowLeft', atStep(step - back))).ms);
  }
  return median(times);
}
