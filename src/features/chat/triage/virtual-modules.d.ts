// Served by tooling/triage/plugin.ts.

declare module 'virtual:triage-model' {
  import type { PackedModel } from '@/features/chat/triage/model';

  const model: PackedModel;
  export default model;
}
