schema: delurio-graph/0
kind: needs
id: flowbook.build
needs:
  - id: spare-other-folders
    need: A mistyped `--out` cannot destroy anyone's files.
    evidence:
      - { source: src/site/publish/out-folder.ts, name: checkOutFolder }
      - { state: checkingOutput }
  - id: survive-a-failure
    need: A build that fails leaves the previous site whole.
    evidence:
      - { source: src/site/publish/out-folder.ts, name: replaceSite }
      - { state: swapping }
  - id: report-everything
    need: One broken graph does not hide the faults of the others.
    evidence:
      - { source: src/book/assemble.ts, name: assembleBook }
      - { state: loading }
  - id: one-way-in
    need: The command line, the dev server and the Astro integration read graphs in the same way.
    evidence:
      - { source: src/site/open-site.ts, name: openSite }
