schema: delurio-graph/0
kind: flow
id: members.verify
title: Confirm an email address
summary: We email a six-digit code and allow three tries. These screens have not been designed yet, so they use no kit.
status: proposed
domain: toolshed.api

decisions:
  linkOrCode:
    question: Should the email hold a link as well as a code?
    recommend: Only a code. A link often opens in another browser, where the half-filled application is lost.
    affects: [sending, entering]

context:
  misses: { values: [0, 1, 2], initial: 0 }

effects:
  firstMiss: { set: { misses: 1 } }
  secondMiss: { set: { misses: 2 } }

failures:
  sending: { from: sendEmailCode, tooSoon: [TOO_SOON] }
  checking: { from: checkEmailCode, wrong: [CODE_WRONG], expired: [CODE_EXPIRED] }

main: [DONE, SUBMIT, DONE]

initial: sending
states:
  sending:
    title: Sending a code
    invoke: { action: sendEmailCode }
    on:
      DONE: { target: entering, say: the email is on its way }
      FAIL.tooSoon: { target: entering, say: the last code is under a minute old }

  entering:
    title: Entering the code
    description: Asking for a new code does not give back any tries.
    by: human
    on:
      SUBMIT: checking
      RESEND: sending

  checking:
    title: Checking the code
    invoke: { action: checkEmailCode }
    on:
      DONE: { target: confirmed, say: the code is right }
      FAIL.wrong:
        - { guard: misses == 0, target: entering, effect: [firstMiss], say: wrong once }
        - { guard: misses == 1, target: entering, effect: [secondMiss], say: wrong twice }
        - { target: lockedOut, say: wrong three times }
      FAIL.expired: { target: sending, say: the code is over ten minutes old }

  confirmed: { title: Address confirmed, type: final, redirect: success, carries: [session] }
  lockedOut: { title: Too many tries, type: final, redirect: never, code: CODE_WRONG }

assertions:
  - id: three-tries
    say: Nobody is locked out before their third wrong code.
    never: "state == 'lockedOut' and misses != 2"
