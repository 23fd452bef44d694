import { completeOptions, sameJson } from "@ludolog/core";
import { ResultAsync } from "neverthrow";
import { element } from "../../../page/dom.ts";
import { addressOf } from "../address.ts";
import type { Action } from "../controls.ts";
import { withAttributes } from "../controls.ts";
import { downloadLog, logName } from "../download.ts";
import { hasOfferedFile, offerOf } from "../offers.ts";
import type { OpenedSession } from "../open-session.ts";
import type { Site } from "../site.ts";
import type { StoredLog } from "../storage/stored-log.ts";
import { buttonRow, section, showDialog, showText } from "./dialog.ts";

/** What a link to the page would give to someone else. */
interface Link {
  readonly address: string;
  readonly promise: string;
}

function linkTo(
  { data, games }: Site,
  { header, session: { game, seed, context } }: OpenedSession,
): Link {
  const name = games.length > 1 ? game.about.name : undefined;
  const options = completeOptions(game.options ?? {}, offerOf(data, game).options);
  const isOffered =
    hasOfferedFile(data, game, header) && sameJson(options.unwrapOr(undefined), context.options);
  return isOffered
    ? {
        address: addressOf({ game: name, seed }),
        promise: `It gives a friend a game of their own with your seed, ${seed}, so chance falls the same way. It holds none of your moves.`,
      }
    : {
        address: addressOf({ game: name }),
        promise:
          "It opens this page. Your session has another file or other options, so only its log can pass it on.",
      };
}

/** Copies a link, and says what that gives and what only the log does. */
export function share(site: Site, openedSession: OpenedSession): void {
  const { address, promise } = linkTo(site, openedSession);
  const isHosted = /^https?:$/.test(location.protocol);
  const warning =
    "This page isn't on the web, so the link works only on this device. A friend needs the page itself.";
  const outcome = withAttributes(element("p", "heading"), { role: "status" });
  const field = withAttributes(element("input", ""), {
    type: "text",
    readonly: "",
    "aria-label": "Link",
    value: address,
  });
  field.addEventListener("focus", () => field.select());
  showDialog("Share", [
    element("section", "", [
      outcome,
      element("div", "entry", [field]),
      element("p", "dim", [promise]),
      ...(isHosted ? [] : [element("p", "bad", [warning])]),
    ]),
    section("Your game so far", [
      element("p", "dim", [
        "The log has every move, and all that you typed. Whoever opens it can play on from here.",
      ]),
      buttonRow(logActions(openedSession.log)),
    ]),
  ]);
  // A frame, or a page that came over plain HTTP, may have no clipboard.
  void ResultAsync.fromThrowable(() => navigator.clipboard.writeText(address))().match(
    () => outcome.append("Link copied."),
    () => outcome.append("Copy this link."),
  );
}

function logActions(log: StoredLog): Action[] {
  const { summary, text } = log;
  // Share sheets take only the kinds of file that they know, and Ludolog reads a log by any name.
  const files = [new File([text], `${logName(summary)}.txt`, { type: "text/plain" })];
  const send = (): void =>
    void navigator.share({ files }).catch((refusal: Error) => {
      if (refusal.name !== "AbortError") downloadLog(summary, text);
    });
  return [
    navigator.canShare?.({ files })
      ? { label: "Send log", run: send }
      : { label: "Get the log", run: () => downloadLog(summary, text) },
    {
      label: "Log as text",
      run: () => showText("Log", "If nothing can be downloaded here, copy this into a file.", text),
    },
  ];
}
