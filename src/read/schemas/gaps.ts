import { z } from 'zod';
import { graphId, header } from './common.ts';
import { needId } from './needs.ts';

const needIds = z
  .array(needId)
  .min(1)
  .refine((ids) => new Set(ids).size === ids.length, 'List each need once')
  .meta({ uniqueItems: true });

export const gapsSchema = z.strictObject({
  ...header('gaps'),
  status: z.enum(['proposed', 'approved']).optional(),
  gaps: z.record(graphId, needIds).describe('The needs that are missing, by the id of their flow.'),
});
