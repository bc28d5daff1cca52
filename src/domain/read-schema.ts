import { ANNOTATIONS, PLAIN_KEYWORDS, type SchemaData } from '../read/schemas/domain.ts';
import type { Schema } from './model.ts';
import { childrenOf } from './raw-schema.ts';
import { anchored, checkName, type DomainReading } from './reading.ts';

export function readSchema(reading: DomainReading, data: SchemaData, element: string): Schema {
  const schema: Schema = { element, keywords: {}, children: [], annotations: {} };
  if (data === false) schema.never = true;
  if (typeof data !== 'object' || data === null) return schema;

  const { file, report } = reading;
  for (const [keyword, value] of file.entries(data)) {
    if (PLAIN_KEYWORDS.has(keyword)) schema.keywords[keyword] = value;
    else if (ANNOTATIONS.has(keyword) && value !== null) schema.annotations[keyword] = value;
  }
  const types = new Set([data.type ?? []].flat().map(String));
  if (types.size > 0) schema.keywords.type = [...types];
  else delete schema.keywords.type;

  const { references, unique, sensitivity } = data as Partial<Schema>;
  if (references !== undefined) {
    const mention = { key: 'references', name: references, place: file.placeOf(data, 'references'), element };
    checkName(report, 'entity-unknown', reading.entities, mention);
  }
  return {
    ...schema,
    ...anchored(reading, data, element),
    references,
    unique,
    sensitivity,
    children: childrenOf(file, data).map(({ keyword, name, value }) => {
      const inner = `${element}/${keyword}${name === undefined ? '' : `/${name}`}`;
      return { keyword, name, schema: readSchema(reading, value as SchemaData, inner) };
    }),
  };
}
