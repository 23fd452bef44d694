import { about, restart, score } from "../actions/verbs/game.ts";
import { answerTo } from "../language/answers.ts";
import { withoutIdleWords } from "../language/idle-words.ts";
import { verbIn } from "../language/lexicon.ts";
import { corrected, firstSentence } from "../language/sentences.ts";
import { lineTokens } from "../language/speech.ts";
import { AGAIN } from "../language/vocabulary.ts";
import { Draft, type TurnContext } from "../model/draft.ts";
import type { AdventureEvent, Sentence } from "../model/events.ts";
import { exitNamed } from "../model/exits.ts";
import { PLAYER } from "../model/ids.ts";
import type { AdventureState } from "../model/state.ts";
import { isMark, LONGEST_LINE, type Words } from "../model/words.ts";
import { misunderstood, Nouns } from "../nouns/nouns.ts";
import { referentsOf } from "../nouns/referents.ts";
import { begin } from "../rules/arrival.ts";
import { countingRolls } from "../rules/firing.ts";
import { carryOut } from "./command.ts";
import { othersAct } from "./monsters.ts";
import { pickChoice } from "./picking.ts";
import { noteTopics } from "./talk.ts";

export function start(state: AdventureState, context: TurnContext): AdventureEvent[] {
  const draft = new Draft(state, context);
  begin(draft);
  return draft.events;
}

export function tick(state: AdventureState, context: TurnContext): AdventureEvent[] {
  if (state.ending !== undefined) return [];
  const draft = new Draft(state, context);
  draft.tell({ type: "TimePassed", by: "tick" });
  othersAct(draft, `tick ${draft.state.ticks}`);
  return draft.events;
}

export const decide = (
  line: string,
  state: AdventureState,
  context: TurnContext,
): AdventureEvent[] => obey(new Draft(state, context), line).events;

/** Carries out a line's commands in turn, up to the first that isn't understood. */
export function obey(draft: Draft, line: string): Draft {
  if (line.length > LONGEST_LINE) {
    draft.tell(misunderstood("tooLong"));
    return draft;
  }
  let rest: Words = lineTokens(line);
  if (draft.isOver) return obeyAfterEnding(draft, rest);
  do rest = obeyFirst(draft, rest);
  while (rest.length > 0 && !draft.isOver);
  return draft;
}

/** Gives the words that are still to be obeyed. */
function obeyFirst(draft: Draft, tokens: Words): Words {
  const nouns = new Nouns(draft, referentsOf(draft));
  const { words: typed, rest } = firstSentence(nouns, tokens);
  const { question, last } = draft.state.conversation;
  const halt = (event: AdventureEvent): Words => {
    draft.tell(event);
    return [];
  };
  const obeySentence = (sentence: Sentence, later: Words): Words => {
    const start = draft.events.length;
    const goesOn = countingRolls(
      draft,
      () => pickChoice(draft, sentence) ?? carryOut(draft, nouns.scope, sentence, later.join(" ")),
    );
    noteTopics(draft, draft.events.slice(start));
    return goesOn ? later : [];
  };
  if (typed.length === 0) return halt(misunderstood("empty"));

  const words = corrected(draft, typed);
  if (words === undefined) return halt(misunderstood("nothingToCorrect"));
  const plain = withoutIdleWords(draft.world, words);

  const answered = question && answerTo(nouns, question, words);
  if (answered !== undefined) {
    if ("among" in answered) return halt({ type: "Asked", question: answered });
    const earlier = lineTokens(question?.rest ?? "");
    return obeySentence(answered, earlier.length > 0 ? [...earlier, ".", ...rest] : rest);
  }

  const text = plain.join(" ");
  if (!AGAIN.includes(text) || exitNamed(draft, text)) {
    return obeySentence({ text: words.join(" "), answers: [] }, rest);
  }
  return last ? obeySentence(last, rest) : halt(misunderstood("nothingToRepeat"));
}

/** The world's rules and exits have no say once the game is over. */
function obeyAfterEnding(draft: Draft, tokens: Words): Draft {
  const asked = verbIn(tokens.filter((token) => !isMark(token)));
  const verb = [restart, score, about].find((each) => each === asked);
  if (verb === undefined) draft.refuse("gameOver");
  else verb.perform(draft, { verb, thing: PLAYER });
  return draft;
}
