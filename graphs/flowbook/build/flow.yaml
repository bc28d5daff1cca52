schema: delurio-graph/0
kind: flow
id: flowbook.build
title: How flowbook builds a site
summary: What `flowbook build` does, from reading the graphs to swapping in the new site. Each step points at the line of code that does it.
status: captured
source: src/cli/build.ts

scope:
  shows: One run of the command, and when it refuses to write.
  world: open
  outOfView: [The cache and the worker threads, Reading options and guides, Comparing with a git ref]

context:
  folder:
    values: [ours, foreign]
    initial: any
    say: { ours: the output folder is empty or an earlier site, foreign: the output folder holds someone else's files }
  strict: { values: [false, true], initial: any, say: { 'false': '', 'true': --strict is given } }
  keepGoing: { values: [false, true], initial: any, say: { 'false': '', 'true': --keep-going is given } }
  worst: { values: [clean, error, fatal], initial: clean }
  draft: { values: [absent, partial, whole], initial: absent }

guards:
  blocked: "worst == 'fatal' or (strict and worst == 'error')"

effects:
  gatherFindings: { havoc: [worst] }
  beginDraft: { set: { draft: partial } }
  finishDraft: { set: { draft: whole } }

main:
  given: { folder: ours, strict: false, keepGoing: false }
  events: [DONE, DONE, DONE, DONE, DONE, DONE, DONE]

initial: checkingOutput
states:
  checkingOutput:
    title: Is the output folder safe?
    source: src/site/publish/out-folder.ts:35
    always:
      - { guard: "folder == 'foreign'", target: refused, say: not ours to replace }
      - { target: discovering, say: safe to replace }

  discovering:
    title: Finding the graphs
    source: src/book/assemble.ts:33
    on:
      DONE: { target: loading, say: the files are listed }

  loading:
    title: Reading and proving each graph
    description: A graph that does not load gives a finding, and the others carry on.
    source: src/book/assemble.ts:38
    on:
      DONE: { target: linking, say: every graph is read }

  linking:
    title: Checking names across graphs
    source: src/book/assemble.ts:42
    on:
      DONE: { target: anchoring, say: the links are checked }

  anchoring:
    title: Checking anchors and needs
    source: src/book/assemble.ts:45
    on:
      DONE: { target: deciding, effect: [gatherFindings], say: the findings are complete }

  deciding:
    title: May it be published?
    source: src/cli/build.ts:38
    always:
      - { guard: blocked and not keepGoing, target: stopped, say: a finding blocks it }
      - { target: rendering, effect: [beginDraft], say: go ahead }

  rendering:
    title: Writing pages into a draft
    description: The draft is a folder beside the site, so nobody is served half a build.
    source: src/site/publish/publish.ts:27
    on:
      DONE: { target: indexing, say: every page is written }
      FAIL.write: { target: abandoned, say: a page cannot be written }

  indexing:
    title: Writing the search index
    source: src/site/publish/publish.ts:43
    on:
      DONE: { target: swapping, effect: [finishDraft], say: the draft is complete }
      FAIL.write: { target: abandoned, say: the index cannot be written }

  swapping:
    title: Swapping the draft in
    description: Files that someone added to the old site, such as a CNAME, are carried over.
    source: src/site/publish/out-folder.ts:96
    on:
      DONE: { target: built, say: the new site is in place }
      FAIL.write: { target: abandoned, say: the folder cannot be renamed }

  built: { title: Site built, type: final, redirect: success }
  refused: { title: Output folder refused, type: final, redirect: error }
  stopped: { title: Nothing written, type: final, redirect: error }
  abandoned: { title: Old site kept, type: final, redirect: error }

assertions:
  - id: only-our-folder
    say: A folder that flowbook did not make is never replaced.
    never: "state == 'swapping' and folder == 'foreign'"
  - id: whole-or-nothing
    say: Only a complete draft replaces the site.
    never: "state == 'swapping' and draft != 'whole'"
  - id: strict-means-strict
    say: With `--strict`, an error is published only if `--keep-going` asks for it.
    never: "state == 'built' and strict and worst != 'clean' and not keepGoing"
