import * as Schema from "effect/Schema";

/** The schema of one kind of event: `event("LetterMissed", { letter: Schema.String })`. */
export function event<const Type extends string, Fields extends Schema.Struct.Fields>(
  type: Type,
  fields: Fields,
): Schema.Struct<{ type: Schema.Literal<[Type]> } & Fields> {
  return Schema.Struct({ type: Schema.Literal(type), ...fields });
}
