import * as JSONSchema from "effect/JSONSchema";
import * as Schema from "effect/Schema";
import { CATALOGUE } from "../messages/catalogue.ts";
import { may } from "./field-types.ts";
import { ABOUT_MESSAGES, WorldSpec } from "./schema.ts";

/** The reader takes any key in `messages` and then checks it, but an editor can offer each. */
export function worldJsonSchema(): JSONSchema.JsonSchema7Root {
  // In full, each of these would be thirty lines.
  const text = Schema.Unknown.annotations({
    jsonSchema: { type: ["string", "number", "boolean", "array", "object"] },
  });
  const keys: Record<string, ReturnType<typeof may<unknown, unknown>>> = {};
  for (const [key, ours] of Object.entries(CATALOGUE)) keys[key] = may(text, ours);
  const messages = may(Schema.Struct(keys), ABOUT_MESSAGES);
  return JSONSchema.make(
    Schema.Struct({ ...WorldSpec.fields, messages }).annotations({
      title: "Ludolog world",
      description: "A world for `ludolog play adventure`.",
    }),
  );
}
