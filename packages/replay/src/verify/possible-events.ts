import { type Game, SessionEvent } from "@ludolog/core";
import * as Schema from "effect/Schema";
import type * as AST from "effect/SchemaAST";
import { isFields } from "../transcript/fields.ts";

/** Whether any event could have these fields. An `@ no-event` that none could would never fail. */
export function isPossibleEvent({ events }: Game, fields: unknown): boolean {
  return couldHave(events.ast, fields) || couldHave(SessionEvent.ast, fields);
}

function couldHave(ast: AST.AST, fields: unknown): boolean {
  if (typeof fields !== "object" || fields === null) return Schema.is(Schema.make(ast))(fields);
  switch (ast._tag) {
    case "Union":
      return ast.types.some((member) => couldHave(member, fields));
    case "Refinement":
      return couldHave(ast.from, fields);
    case "Suspend":
      return couldHave(ast.f(), fields);
    case "TupleType":
      return Array.isArray(fields);
    case "TypeLiteral":
      return (
        isFields(fields) &&
        Object.entries(fields).every(([key, value]) => {
          const field = ast.propertySignatures.find(({ name }) => name === key);
          return field ? couldHave(field.type, value) : ast.indexSignatures.length > 0;
        })
      );
    case "Literal":
    case "StringKeyword":
    case "NumberKeyword":
    case "BooleanKeyword":
    case "UndefinedKeyword":
      return false;
    default:
      return true;
  }
}
