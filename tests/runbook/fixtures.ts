import { bookOf } from '../support/project.ts';

export const FAILOVER = `title: Fail over the orders database
summary: Use this when the primary has stopped answering and checkout is failing.
runbook:
  profile: P1
  capabilities: ["cli:pg_isready", "cli:psql", "cli:patronictl", "iam:route53:Change*"]
  inputs:
    cluster: { description: The Patroni cluster., default: orders-eu }
    replica: { description: "The healthiest replica, such as orders-eu-2." }
  steps:
    - id: confirm
      kind: check
      title: Confirm that the primary is down
      tool: cli:pg_isready
      risk: read-only
      command: pg_isready --host "{{inputs.cluster}}.db.internal" --timeout 5
      expect: The primary gives no response.
      assert: { exit_code: 2, stdout_matches: no response }
      on_fail: end:aborted
    - id: lag
      kind: decision
      title: Judge the replica's lag
      tool: cli:psql
      command: |
        psql --host {{ inputs.replica }} \\
          --command 'select now() - pg_last_xact_replay_timestamp()'
      question: How far behind is the replica?
      branches: { Under a minute: promote, default: page_dba }
    - id: promote
      kind: action
      title: Promote the replica
      tool: cli:patronictl
      risk: irreversible
      requires_approval: true
      command: patronictl failover {{inputs.cluster}} --candidate {{inputs.replica}} --force
      on_fail: escalate:page_dba
    - id: repoint
      kind: action
      title: Replace the DNS record
      tool: iam:route53:ChangeResourceRecordSets
      risk: destructive
      rollback_ref: restore_dns
    - id: settle
      kind: wait
      title: Let connections move over
      duration: 60s
    - id: verify
      kind: check
      title: Place a test order
      expect: The order is confirmed within two seconds.
      retry: { max: 2, target: settle }
      on_fail: escalate:page_dba
      next: end:success
    - id: restore_dns
      kind: action
      title: Put the old DNS record back
      risk: reversible-write
      next: end:failed
    - id: page_dba
      kind: escalate
      title: Page the database team
      to: the database on-call
`;

export async function readFile(name, content) {
  const { graphs, findings } = await bookOf({ [`graphs/${name}`]: content });
  return { runbook: graphs[0], findings, rules: findings.map(({ rule }) => rule) };
}

export const readSteps = (steps, more = {}) =>
  readFile('mend.json', {
    runbook: { profile: 'P1', capabilities: ['cli:ls'], inputs: { host: {} }, steps, ...more },
  });

/** A step that is sound by itself, with `overrides` laid over it. */
export const action = (overrides = {}) => ({
  id: 'act',
  kind: 'action',
  title: 'Restart it',
  risk: 'read-only',
  next: 'end:success',
  ...overrides,
});

export const escalation = (overrides = {}) => ({
  id: 'help',
  kind: 'escalate',
  title: 'Get help',
  to: 'ops',
  ...overrides,
});
