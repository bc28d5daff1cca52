schema: delurio-graph/0
kind: flow
id: members.join
title: Join the library
summary: A neighbour gives their details, confirms their email and picks a plan. Anyone who cannot afford the fee joins for free.
status: approved
domain: toolshed.api

scope:
  shows: A first application, from the form to the welcome page.
  outOfView: [Renewing after a year, Signing in]

decisions:
  proofOfAddress:
    question: Is a postcode enough, or do we ask for proof of address?
    recommend: A postcode is enough. Asking for papers would shut out lodgers and newcomers.
    affects: [details, applying]

context:
  agreed: { values: [false, true], initial: false }
  confirmed: { values: [false, true], initial: false }
  plan: { values: [standard, supported], initial: standard }
  paid: { values: [false, true], initial: false }

effects:
  agree: { set: { agreed: true } }
  disagree: { set: { agreed: false } }
  confirmEmail: { set: { confirmed: true } }
  pickStandard: { set: { plan: standard } }
  pickSupported: { set: { plan: supported } }
  recordPayment: { set: { paid: true } }

failures:
  applying:
    from: createMember
    outside: [OUTSIDE_AREA]
    offline: [network, timeout, 5xx]

main: [AGREE, APPLY, DONE, DONE, CHOOSE, DONE, DONE, BROWSE]

initial: details
states:
  details:
    title: Giving details
    by: human
    on:
      AGREE:
        - { guard: agreed, target: details, effect: [disagree] }
        - { target: details, effect: [agree] }
      APPLY: { target: applying, guard: agreed }
      NAVIGATE: { target: left, say: leaves the page }

  applying:
    title: Checking the postcode
    invoke: { action: createMember }
    on:
      DONE: { target: confirming, say: they live nearby }
      FAIL.outside: { target: tooFar, say: they live too far away }
      FAIL.offline: { target: details, say: the request does not get through }

  confirming:
    title: Confirming the email address
    invoke: { flow: members.verify }
    on:
      DONE: { target: choosingPlan, effect: [confirmEmail], say: the code is right }
      FAIL.unconfirmed: { target: details, say: the address is not confirmed }

  choosingPlan:
    title: Choosing a plan
    description: Both plans borrow the same tools. Nobody is asked why they chose the free one.
    by: human
    on:
      STANDARD: { target: choosingPlan, effect: [pickStandard] }
      SUPPORTED: { target: choosingPlan, effect: [pickSupported] }
      CHOOSE:
        - { guard: "plan == 'standard'", target: paying }
        - { target: activating }

  paying:
    title: Paying for the year
    invoke: { flow: members.pay }
    on:
      DONE: { target: activating, effect: [recordPayment], say: the payment is taken }
      FAIL.unpaid: { target: choosingPlan, say: nothing is paid }

  activating:
    title: Starting the membership
    invoke: { action: activateMember }
    on:
      DONE: { target: welcome, say: the year begins }

  welcome:
    title: Welcome
    by: human
    on:
      BROWSE: { target: joined, starts: { flow: borrow.reserve, given: { standing: "'good'", inducted: false } } }

  joined: { title: Joined, type: final, redirect: success }
  tooFar: { title: Outside our area, type: final, redirect: never, code: OUTSIDE_AREA }
  left: { title: Left without joining, type: final, leavesPage: true }

assertions:
  - id: agreed-and-reachable
    say: Every member has agreed to the rules and confirmed their email.
    never: "state == 'activating' and not (agreed and confirmed)"
  - id: supported-is-free
    say: Nobody on the supported plan is charged.
    never: "plan == 'supported' and paid"
  - id: standard-is-paid
    say: A standard membership starts only after payment.
    never: "state == 'activating' and plan == 'standard' and not paid"
