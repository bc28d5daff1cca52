import { z } from 'zod';

interface CatalogData {
  [key: string]: string | CatalogData;
}

export const catalogSchema: z.ZodType<CatalogData, CatalogData> = z
  .record(z.string(), z.union([z.string(), z.lazy(() => catalogSchema)]))
  .describe('ICU messages by key. The keys of a nested group are joined with ".".');
