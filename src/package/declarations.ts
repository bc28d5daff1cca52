import { readFileSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { optionsSchema } from '../read/schemas/options.ts';

type JsonSchema = z.core.JSONSchema.JSONSchema;

function typeOf(schema: JsonSchema): string {
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(' | ');
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(' | ');
  if ('const' in schema) return JSON.stringify(schema.const);
  if (schema.type === 'array') return `${typeOf(schema.items as JsonSchema)}[]`;
  return schema.type === 'object'
    ? `Record<string, ${typeOf(schema.additionalProperties as JsonSchema)}>`
    : String(schema.type);
}

/** The package's public types. Writing these two takes a moment, where the compiler's emit takes seconds. */
export function writeDeclarations(): void {
  const properties = Object.entries(z.toJSONSchema(optionsSchema).properties as Record<string, JsonSchema>);
  const options = properties.map(
    ([name, schema]) => `  /** ${schema.description} */\n  ${name}?: ${typeOf(schema)};\n`,
  );
  writeFileSync(
    'lib/index.d.ts',
    `import type { AstroIntegration } from 'astro';\n\nexport interface UserOptions {\n${options.join('')}}\n\n` +
      "/** Mounts the graphs' pages in an Astro site, under `base`. */\n" +
      'export function flowbook(options?: UserOptions): AstroIntegration;\nexport default flowbook;\n',
  );
  writeFileSync('lib/player.d.ts', readFileSync('src/player/public.ts'));
}
