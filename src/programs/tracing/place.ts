import type { State } from './execution';
import { follow, plainName, type Path, type Value } from './value';

/** A variable, or a part of one: a global's, or that of the innermost call of a function. */
export interface Place {
  readonly call: string | null;
  readonly path: Path;
}

export interface Found {
  readonly place: Place;
  readonly id: string;
  readonly value: Value;
}

const DEEPEST = 4;
const MOST_PLACES = 400;

export function valueAt(state: State, { call, path }: Place): Value | undefined {
  if (call === null) return follow(state.globals, path);
  const index = state.callsOf(call).at(-1);
  return index === undefined ? undefined : follow(state.call(index).variables, path);
}

export function pathName(path: Path): string {
  const parts = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${plainName(key)}`));
  return parts.join('').replace(/^\./, '');
}

function hasFields({ kind }: Value): boolean {
  return kind === 'record' || kind === 'pointer';
}

/** The fields of a node that lead to others of its type. */
export function linksOf(node: Value): string[] {
  if (!hasFields(node)) return [];
  return node.keys().filter((key) => {
    const field = node.get(key);
    return field && hasFields(field) && field.type === node.type;
  });
}

/** The functions that are under way, outermost first. */
export function activeFunctions(state: State): string[] {
  const names = new Set<string>();
  for (let index = 0; index < state.callCount; index++) names.add(state.call(index).name);
  return [...names];
}

/** Every variable and field in reach. An object with several names is listed by its outermost. */
export function placesIn(state: State): Found[] {
  const found: Found[] = [];
  const owners = new Map<string, string | null>();

  function list(call: string | null, path: Path, parent: Value | undefined): void {
    const links = parent && path.length > 0 ? linksOf(parent) : [];
    for (const key of parent?.keys() ?? []) {
      const value = parent?.get(key);
      if (!value || links.includes(key) || found.length === MOST_PLACES) continue;
      if (value.kind !== 'scalar') {
        const identity = `${value.id} ${value.type}`;
        if (!owners.has(identity)) owners.set(identity, call);
        if (owners.get(identity) !== call) continue;
      }
      const place = { call, path: [...path, key] };
      found.push({ place, id: `${call ?? ''}/${place.path.join('.')}`, value });
      if (hasFields(value) && value.size <= 1 && place.path.length < DEEPEST)
        list(call, place.path, value);
    }
  }

  list(null, [], state.globals);
  for (const call of activeFunctions(state)) list(call, [], valueAt(state, { call, path: [] }));
  return found;
}

const LONGEST_TUPLE = 6;
const MOST_LEAVES = 10;

/** The paths to the scalars in one frame or one cell, in the order of their declaration. */
export function leavesOf(root: Value | undefined): Path[] {
  const leaves: Path[] = [];
  function list(value: Value | undefined, path: Path): void {
    if (!value || leaves.length === MOST_LEAVES) return;
    if (value.kind === 'scalar') return void leaves.push(path);
    if (path.length === 3 || value.text !== null) return;
    if (value.kind === 'list') {
      // A list of records within a frame, such as the path so far, is no part of its cell.
      if (value.size > LONGEST_TUPLE || (path.length > 0 && value.at(0)?.kind !== 'scalar')) return;
      for (let index = 0; index < value.size; index++) list(value.at(index), [...path, index]);
      return;
    }
    const links = linksOf(value);
    for (const key of value.keys().slice(0, 2 * MOST_LEAVES)) {
      if (!links.includes(key)) list(value.get(key), [...path, key]);
    }
    // A pointer may head a pair of numbers, or point at one.
    if (value.kind === 'pointer' && value.size <= 3 && value.at(0)?.kind === 'scalar') {
      for (let index = 0; index < value.size; index++) list(value.at(index), [...path, index]);
    }
  }
  list(root, []);
  return leaves;
}
