// The engine's answers to all that the open step asks.
import { signal } from "@preact/signals";
import { keepCurrent } from "../state/tasks.js";
import { type Bench, Experiment } from "./experiment.js";
import { type Expression, truth, type Value } from "./expression.js";
import type { Step } from "./format.js";
import type { Prose } from "./prose.js";
import { type Stop, settledBy, stop } from "./rails.js";
import { keysOf } from "./sources.js";

/** By an expression's source. `null` if it could not be worked out. */
export type Readings = ReadonlyMap<string, Value | null>;

interface Answers {
  own: Readings;
  /** For the words of the prediction that this step settles, which belong to the step before. */
  asked: Readings;
  faults: string[];
}

const known = new WeakMap<Step, Answers>();
const latest = signal<Answers>();

/** Missing until they are all there, so that the text changes once. */
export function answersTo(step: Step): Answers | undefined {
  void latest.value;
  return known.get(step);
}

const valuesIn = (texts: (Prose | undefined)[]) => texts.flatMap((prose) => prose?.values ?? []);
const wordsOf = (predict: Step["predict"]) => [
  predict?.ask,
  ...(predict?.choices ?? []).map(({ say }) => say),
];

/** All that a step says. */
export function proseOf({ text, try: invitation, findings, predict }: Step): Prose[] {
  return [text, invitation, ...findings.map(({ say }) => say), ...wordsOf(predict)].filter(
    (prose) => !!prose,
  );
}

function asCondition({ source, evaluate }: Expression): Expression {
  return { source, evaluate: async (experiment) => truth(await evaluate(experiment)) };
}

async function answer(here: Stop, bench: Bench): Promise<Answers> {
  const faults: string[] = [];
  const read = async (step: Step, expressions: Expression[]): Promise<Readings> => {
    const readOne = async ({ source, evaluate }: Expression): Promise<[string, Value | null]> => {
      try {
        return [source, await evaluate(await Experiment.of(await keysOf(here.lesson, step), bench))];
      } catch (error) {
        faults.push(`cannot work out “${source}”. ${(error as Error).message}`);
        return [source, null];
      }
    };
    return new Map(await Promise.all(expressions.map(readOne)));
  };
  const [{ step, lesson, index }, settled] = [here, settledBy(here)];
  const conditions = [
    ...step.findings.map(({ check }) => check),
    ...(settled?.choices ?? []).map(({ when }) => when),
  ];
  const [own, asked] = await Promise.all([
    read(step, [...valuesIn(proseOf(step)), ...conditions.map(asCondition)]),
    read(lesson.steps[index - 1], valuesIn(wordsOf(settled))),
  ]);
  return { own, asked, faults };
}

keepCurrent(async (signal) => {
  const here = stop.value;
  if (!here || known.get(here.step)?.faults.length === 0) return;
  const answers = await answer(here, { signal, done: new Map() });
  signal.throwIfAborted();
  known.set(here.step, answers);
  latest.value = answers;
  if (answers.faults.length > 0) throw new Error(`${here.where}: ${answers.faults[0]}`);
}, "Checking the lesson");
