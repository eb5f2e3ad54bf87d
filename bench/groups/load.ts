import { ms, type Figure } from '../figures';
import { inBrowser, newPage, PAGE_URL } from '../screen/screen';
import { median } from '../statistics';

const LOADS = 7;

/** Runs in the page from its first moment: presses Step as soon as it can, and waits for step 1. */
function stepAtOnce(): void {
  window.timing = new Promise((resolve) => {
    let hasPressed = false;
    function onFrame(): void {
      const position = document.querySelector('[data-testid=position]')?.textContent ?? '';
      if (/^Step 1\b/.test(position)) {
        return void setTimeout(() => resolve({ ms: performance.now(), stall: 0 }));
      }
      const step = document.querySelector<HTMLElement>('[aria-label=Step][aria-disabled=false]');
      if (!hasPressed) step?.click();
      hasPressed ||= step !== null;
      requestAnimationFrame(onFrame);
    }
    requestAnimationFrame(onFrame);
  });
}

/** A window that has just opened is still loading Chromium's own toolbar, on the same cores. */
const WINDOWS = { 'a new window': 0, 'a window that is open': 1000 };

export function load(): AsyncIterable<Figure> {
  return inBrowser(async function* (browser) {
    for (const [where, openForMs] of Object.entries(WINDOWS)) {
      const times: number[] = [];
      while (times.length < LOADS) {
        const page = await newPage(browser);
        await page.addInitScript(stepAtOnce);
        await page.waitForTimeout(openForMs);
        await page.goto(PAGE_URL);
        times.push((await page.evaluate(() => window.timing)).ms);
        await page.close();
      }
      yield {
        measure: `load to first step, browser edition, in ${where}, median`,
        value: median(times),
        unit: 'ms',
        floor: 450,
        goal: 250,
        beside: `first load ${ms(times[0])}; Chromium ${browser.version()}`,
      };
    }
  });
}
