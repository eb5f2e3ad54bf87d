import type { AnswerReader, Candidate } from '../answers/reader';
import type { Fault } from '../answers/report';
import { bilingual, type Bilingual } from '../language';
import type { Puzzle } from '../puzzle';
import { NO_VALUE, type Path, type Site } from '../search/choice';
import { writeAnswer, type ItemRules } from './item-rules';
import { respellingsOf, type Respelling } from './respellings';
import type { Word } from './words';
import { blankLine, readingsOf, type Reading, type WrittenList } from './written-lists';

/** What makes a list of a puzzle's items an answer. */
export interface ListRules<P extends Puzzle> {
  allowsReuse?(puzzle: P): boolean;
  /** The choices by which the search reaches it. Without this, its sites in the order written. */
  pathOf?(puzzle: P, sites: readonly Site[]): Path;
  /** A fault of the kind `short` is one that more items could mend. */
  faultOf?(puzzle: P, sites: readonly Site[]): Pick<Fault, 'kind' | 'text'> | null;
  /** Numbers beside the items that a program may be given, and echo. */
  otherInput?(puzzle: P): number[];
  /** Where an answer takes some items in no order: each order in which a program may hold them. */
  selectsFrom?(puzzle: P): (readonly string[])[];
  readonly words: AnswerReader<P>['words'];
}

const TEXT = {
  reading: (list: string): Bilingual => bilingual(`Read as ${list}.`, `读作 ${list}。`),
  stranger: (word: string): Bilingual =>
    bilingual(`${word} is not among the puzzle's items.`, `${word} 不是题目中的元素。`),
  overused: (item: string): Bilingual =>
    bilingual(
      `${item} is used more often than the puzzle has it.`,
      `${item} 用的次数比题目中给出的多。`,
    ),
};

/** Of a longer list, only the start is quoted. */
const MOST_QUOTED = 40;
const SAMPLE_LENGTH = 10_000;

export function plainPath(sites: readonly Site[]): Path {
  return { sites: Int32Array.from(sites), values: new Int32Array(sites.length).fill(NO_VALUE) };
}

/** Of equal items, each use takes the first that is left, as the searches do. */
function sitesOf(
  words: readonly Word[],
  items: readonly string[],
  allowsReuse: boolean,
): { sites: Site[]; fault: Fault | null } {
  const sites: Site[] = [];
  const isLeft = (site: Site): boolean => allowsReuse || !sites.includes(site);
  for (const { text, place } of words) {
    const site = items.findIndex((item, at) => item === items[place] && isLeft(at));
    if (site < 0) {
      const kind = place < 0 ? 'stranger' : 'overused';
      const why = TEXT[kind](text.slice(0, MOST_QUOTED));
      return { sites, fault: { kind, site: place < 0 ? null : place, other: null, text: why } };
    }
    sites.push(site);
  }
  return { sites, fault: null };
}

const textsOf = ({ words }: WrittenList): string => words.map(({ text }) => `${text}\n`).join('');

interface Judged {
  readonly list: WrittenList;
  /** The items that it was taken to mean. */
  readonly meant: readonly Word[];
  readonly path: Path;
  readonly fault: Fault | null;
  /** The same for two legal lists that are one answer. */
  readonly key: string;
}

interface Weighed {
  readonly judged: Judged[];
  readonly fit: number;
}

const fittest = (all: readonly Weighed[]): Judged[] =>
  all.reduce((best, each) => (each.fit > best.fit ? each : best)).judged;

const areLegal = (judged: readonly Judged[]): boolean =>
  judged.length > 0 && judged.every(({ fault }) => !fault);

/** The most lists that the input, as typed or echoed, takes up before the answers. */
const MOST_ECHOED = 4;

/**
 * Leaves out the input before the answers, and their count before or after them. What looks like
 * either stays if it is a legal answer that comes nowhere else.
 */
function withoutEchoes(
  all: readonly Judged[],
  items: readonly string[],
  sizes: readonly number[],
  /** Whether the puzzle has sorted its items, so that the order given is not known. */
  anyOrder: boolean,
): Judged[] {
  const kept = [...all];
  const isSpare = (one: Judged): boolean =>
    !!one.fault || kept.some((other) => other !== one && other.key === one.key);
  const written = ({ list }: Judged): string[] => list.words.map(({ text }) => text.toLowerCase());
  // An empty list may have been printed as nothing, and the input is not counted.
  const isCount = (one: Judged): boolean =>
    one.list.span.end - one.list.span.start <= String(all.length).length + 2 &&
    /^\d+$/.test(written(one).join('')) &&
    Math.abs(Number(written(one).join('')) - all.length + 2) <= 2;
  const given = items
    .map((item) => item.toLowerCase())
    .sort()
    .join();
  function isInput(one: Judged): boolean {
    const words = written(one);
    const isSize = (word: string): boolean => sizes.includes(Number(word));
    const extra = words.length - items.length;
    const holdsItems = [0, 1, 2].some(
      (from) =>
        from <= extra &&
        words.toSpliced(from, items.length).every(isSize) &&
        words
          .slice(from, from + items.length)
          .sort()
          .join() === given,
    );
    const isInOrder = one.list.words.every(({ place }, at) => items[place] === items[at]);
    return holdsItems
      ? extra > 0 || isInOrder || anyOrder
      : words.length > 0 && words.length < 3 && words.every(isSize);
  }

  const last = all.at(-1);
  if (last && isCount(last) && isSpare(last)) kept.pop();
  for (const one of kept.slice(0, MOST_ECHOED)) {
    if (!isInput(one) && !isCount(one)) break;
    if (isSpare(one)) kept.splice(kept.indexOf(one), 1);
  }
  return kept;
}

function distinctIn(judged: readonly Judged[]): number {
  return new Set(judged.filter(({ fault }) => !fault).map(({ key }) => key)).size;
}

/** Whether the only list in a text may be no answer: a count, or several answers run together. */
function mayBeOther({ list: { words }, fault }: Judged, itemCount: number): boolean {
  const isCount = words.length === 1 && /^\d+$/.test(words[0].text);
  return isCount || fault?.kind === 'stranger' || words.length >= 2 * Math.max(itemCount, 2);
}

/** Whether the faults are better explained by another notation, another puzzle or a trace. */
function isUnsure(judged: readonly Judged[]): boolean {
  const strangers = judged.filter(({ fault }) => fault?.kind === 'stranger').length;
  const isTrace = judged.some(
    ({ list, fault }, at) =>
      fault?.kind === 'short' &&
      judged[at + 1] &&
      textsOf(judged[at + 1].list).startsWith(textsOf(list)),
  );
  return isTrace || (strangers > 1 && 4 * strangers >= judged.length);
}

export function itemAnswers<P extends Puzzle>(
  rules: ItemRules<P>,
  { allowsReuse, pathOf, faultOf, otherInput, selectsFrom, words }: ListRules<P>,
): AnswerReader<P> {
  function read(text: string, puzzle: P): Candidate[] {
    const items = rules.items(puzzle);
    const sizes = [items.length, ...(otherInput?.(puzzle) ?? [])];
    const canBeEmpty = !faultOf?.(puzzle, []);

    function meaningOf({ words }: WrittenList, respelling?: Respelling): readonly Word[] {
      if (!respelling) return words;
      const meant = words.every(({ place }) => place >= 0) && respelling.itemsOf(words);
      return meant
        ? meant.map((item) => ({ text: item, place: items.indexOf(item) }))
        : [{ text: '', place: -1 }];
    }

    function judge(list: WrittenList, respelling?: Respelling): Judged {
      const meant = meaningOf(list, respelling);
      const { sites, fault } = sitesOf(meant, items, allowsReuse?.(puzzle) ?? false);
      const broken = fault ? null : faultOf?.(puzzle, sites);
      const path = pathOf?.(puzzle, sites) ?? plainPath(sites);
      const key = fault || broken ? '' : `${path.sites} ${path.values}`;
      return {
        list,
        meant,
        path,
        key,
        fault: broken ? { ...broken, site: null, other: null } : fault,
      };
    }

    function weigh({ lists, isLoose, isBare }: Reading, respelling?: Respelling): Weighed {
      const written = lists
        .filter((list) => canBeEmpty || list.words.length > 0)
        .map((list) => judge(list, respelling));
      const judged = withoutEchoes(written, items, sizes, rules.areNumbers ?? false);
      const distinct = distinctIn(judged);
      if (judged.length === 0 || (isLoose && distinct < 2)) return { judged: [], fit: -Infinity };
      // The most answers, and of equals the fewest faults and repeats.
      const fit = distinct - (judged.length - distinct) / (judged.length + 1);
      const lacksEmpty = canBeEmpty && judged.every(({ meant }) => meant.length > 0);
      const span = isBare && lacksEmpty && judged.length > 1 && blankLine(text);
      if (span) judged.push(judge({ words: [], span }));
      return { judged: judged.sort((a, b) => a.list.span.start - b.list.span.start), fit };
    }

    /** Of the other notations in which all is legal, and no less is found, the one with most answers. */
    function respelled(least: number): { judged: Judged[]; caveat: Bilingual } | undefined {
      let best: { judged: Judged[]; caveat: Bilingual } | undefined;
      const orders = selectsFrom?.(puzzle) ?? [items];
      for (const respelling of orders.flatMap((order) => respellingsOf(order, !!selectsFrom))) {
        const readIn = (part: string): Judged[] =>
          fittest(readingsOf(part, respelling.names, true).map((each) => weigh(each, respelling)));
        // Most notations are ruled out by the start of a long text.
        const start = text.slice(0, text.lastIndexOf('\n', SAMPLE_LENGTH) + 1);
        if (text.length > SAMPLE_LENGTH && !areLegal(readIn(start))) continue;
        const judged = readIn(text);
        const isBetter = distinctIn(judged) > distinctIn(best?.judged ?? []);
        if (isBetter && areLegal(judged) && judged.length >= least)
          best = { ...respelling, judged };
      }
      return best;
    }

    const weighed = readingsOf(text, items, !rules.areNumbers).map((each) => weigh(each));
    const plain = fittest(weighed);
    const other = areLegal(plain) && plain.length > 1 ? undefined : respelled(plain.length);
    // One list fits another notation by chance too easily to be called right.
    const { judged = plain, caveat } = other && distinctIn(other.judged) > 1 ? other : {};
    const isLost =
      distinctIn(plain) === 0 &&
      (weighed.some((each) => each.judged.length > 1) ||
        plain.some((only) => mayBeOther(only, items.length)));
    const ifFaulty = other || isLost || isUnsure(plain) ? 'doubtful' : 'illegal';
    return judged.map(({ list, meant, path, fault }) => {
      const quoted = meant.slice(0, MOST_QUOTED).map(({ text }) => text.slice(0, MOST_QUOTED));
      return {
        sites: path.sites,
        values: path.values,
        span: list.span,
        style: 'list',
        reading: TEXT.reading(rules.write(quoted)),
        written: fault ? rules.write(quoted) : undefined,
        caveat,
        status: fault ? ifFaulty : 'legal',
        fault,
      };
    });
  }

  return {
    read: (text, { puzzle }) => ({ candidates: read(text, puzzle) }),
    nameSolution: (puzzle, solution) => writeAnswer(rules, puzzle, solution),
    words,
  };
}
