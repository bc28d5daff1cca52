schema: delurio-graph/0
kind: tutorial
id: borrow.reserve.tour
flow: borrow.reserve
title: Borrow your first tool
audience: For new members
appName: Toolshed
locale: en
scenario: { standing: good, inducted: false }

steps:
  - intro: true
  - card: { title: Why buy a drill for four holes?, body: Reserving one from the shed takes about a minute. }

  - chapter: Find a tool
    show: browsing
    focus: shelf
    say: Everything on this list has been checked by a volunteer and is ready to go.
  - { show: browsing, press: view, row: 3, say: Let's look at the circular saw. }
  - show: tool
    reveal: [sawPicture, sawHeading, sawAbout, induction]
    focus: induction
    press: back
    say: Saws need a short safety induction, so this one will have to wait until Saturday.
  - { show: browsing, press: view, row: 1, say: Any member can borrow the drill. }

  - chapter: Reserve it
    show: tool
    reveal: [drillPicture, drillHeading, drillAbout]
    focus: reserve
    press: reserve
    say: See what comes in the case, then press {reserve}.
  - show: confirming
    reveal: [drillPicture, drillHeading, drillAbout]
    focus: terms
    press: confirm
    after: DONE
    say: Check the dates. If the job runs over, you can usually add a week later on.

  - chapter: Pick it up
    show: reserved
    focus: lockerCode
    press: collect
    say: This code opens locker {locker}, day or night. We email it to you too.
  - end: ready
    card: { title: That's all there is to it, body: 'Collect within two days, and bring it back to any free locker.' }
