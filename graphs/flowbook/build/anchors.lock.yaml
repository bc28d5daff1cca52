# Written by "flowbook anchors lock". Commit it with the graphs.
# Each row: anchor, line last seen, its hash, the hashes above and below, twins/likeness, element.
format: flowbook-anchors
version: 1
anchors: |
  src/book/assemble.ts:33 33 f917fb77 38817802,97fd8856,1dfd2b36 4621252e,22b833df,3e8b3467 0/0 flow:states/discovering
  src/book/assemble.ts:38 38 29248868 fcb6e20c,3e8b3467,22b833df 75a02fa7,52e27dbd,b25eeee7 0/0 flow:states/loading
  src/book/assemble.ts:42 42 b25eeee7 52e27dbd,75a02fa7,29248868 caee97b0,4d39b3ba,4f98aee7 0/0 flow:states/linking
  src/book/assemble.ts:45 45 4f98aee7 4d39b3ba,caee97b0,b25eeee7 b4946430,22740885,bd5dcee0 0/0 flow:states/anchoring
  src/cli/build.ts file flow:flow
  src/cli/build.ts:38 38 571d19bc 10a7a5e6,fe86e04e,c205c4c6 dbb814f4,0ee7be12,735581f0 0/0 flow:states/deciding
  src/site/publish/out-folder.ts:35 35 fd858aef 20b65db1,fcb6e20c,8847dc31 187a30f4,964b4ff5,19b38c53 0/0 flow:states/checkingOutput
  src/site/publish/out-folder.ts:96 96 1ba47a38 da52bec9,fcb6e20c,b4946430 562554de,84fcbc55,4924e07d 0/0 flow:states/swapping
  src/site/publish/publish.ts:27 27 9d65b6f1 341e413f,282ce82c,d24eeec3 42de7695,b1ff5112,80256fb8 0/0 flow:states/rendering
  src/site/publish/publish.ts:43 43 be988b37 023506cc,562554de,2543cf69 b7e4f477,1dbbcde2,cdd1080f 0/0 flow:states/indexing
