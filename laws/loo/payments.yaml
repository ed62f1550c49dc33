irregularities:
  looed:
    title: No trick won
    summary: A player won no trick, and the table asks what must be paid
    aliases: [amount to pay, no trick]
    law: ["Handbook, Forms", "Baxter-Wray, Description"]
    decision: looed
  pool-division:
    title: Sharing the pool
    summary: The players ask what each trick is worth
    aliases: [disputed-score]
    law: ["Hoffmann, Three-Card Loo", "Hoffmann, Five-Card Loo", "Baxter-Wray, Stakes"]
    decision: pool-division
  quitting:
    title: Leaving the game
    summary: A player wants to leave the table
    aliases: [leaving]
    law: Baxter-Wray, Leaving
    decision: quitting

facts:
  loo-form:
    ask: Which form of loo is being played?
    law: ["Handbook, Forms", "Baxter-Wray, Mixed Loo"]
    help: Ask what the table agreed before play.
    choices:
      limited: {label: "Limited: a loo costs a fixed sum", means: The game is limited loo}
      unlimited: {label: "Unlimited: a loo costs what is in the pool", means: The game is unlimited loo}
      mixed: {label: Unlimited up to an agreed ceiling, means: The game is unlimited loo with a ceiling}
  loo-game:
    ask: Is it three-card or five-card loo?
    law: ["Handbook, Play", "Baxter-Wray, Five-Card Loo"]
    choices:
      three-card: Three-card loo
      five-card: Five-card loo
  pool:
    ask: How many counters were in the pool at the time?
    type: count
    from: 1
    to: 1000
    means: The pool held {n:counter}
    law: Handbook, Forms
    help: Count the pool before any of it was shared out, and before this payment is added.
  trickless-player:
    ask: What part did the player take in the hand?
    law: ["Baxter-Wray, Description", Hoffmann 7]
    choices:
      stood: The player stood, took miss or exchanged cards
      passed: The player passed
      for-pool: The player was the dealer, and was allowed to play miss for the pool

decisions:
  loo-amount:
    title: What a loo costs
    ask: [loo-form, loo-stake, loo-limit, pool]
    rules:
      - id: amount.limited
        when: {loo-form: limited}
        law: Handbook, Forms
        say: The looed player pays {amount:counter} to the pool, unless you agreed on another sum.
        do: This assumes a loo of {loo-stake:counter}. The handbook fixes no sum.
        penalty: [{kind: pay, amount: loo-stake, who: offender, to: pool}]
      - id: amount.unlimited
        when: {loo-form: unlimited}
        law: Handbook, Forms
        say: The loo is as much as the pool held. The looed player pays {amount:counter} to the pool.
        penalty: [{kind: pay, amount: pool, who: offender, to: pool}]
      - id: amount.mixed
        when: {loo-form: mixed}
        law: Baxter-Wray, Mixed Loo
        say: >-
          The loo is as much as the pool held, up to a ceiling of {loo-limit:counter}. The looed player pays
          {amount:counter} to the pool.
        do: This assumes a ceiling of {loo-limit:counter}. If the table agreed on another, use that.
        penalty: [{kind: pay, amount: "min(pool, loo-limit)", who: offender, to: pool}]
  single-amount:
    title: What a single costs
    rules:
      - id: amount.single
        law: ["Baxter-Wray, Stakes", Hoffmann 17]
        say: >-
          {Offender} pays a single into this hand's pool. That is {amount:counter}, unless you agreed on another sum.
        do: This assumes a single of {single-stake:counter}. The books leave the sum to agreement.
        penalty: [{kind: pay, amount: single-stake, who: offender, to: pool}]
  looed:
    title: No trick won
    rules:
      - id: no-trick.stood
        when: {trickless-player: stood}
        law: ["Baxter-Wray, Description", "Hoffmann, Three-Card Loo"]
        verdict: same
        say: A player who stands and wins no trick is looed. The payment goes to the next hand's pool.
        then: [loo-amount]
      - id: no-trick.passed
        when: {trickless-player: passed}
        law: Baxter-Wray, Description
        verdict: same
        say: A player who passed is not looed, unless someone shows a flush at five-card loo.
      - id: no-trick.for-pool
        when: {trickless-player: for-pool}
        law: Hoffmann 7
        verdict: same
        say: A dealer who plays for the pool cannot be looed, provided that this was announced before taking miss.
        do: The handbook does not have playing for the pool, so this is Hoffmann's rule.
  pool-division:
    title: Sharing the pool
    rules:
      - id: share.thirds
        when: {loo-game: three-card}
        law: ["Hoffmann, Three-Card Loo", "Baxter-Wray, Stakes"]
        verdict: same
        say: Each trick wins a third of the pool. Odd counters go to the first and second tricks.
      - id: share.fifths
        when: {loo-game: five-card}
        law: Hoffmann, Five-Card Loo
        verdict: same
        say: Each trick wins a fifth of the pool.
        do: Hoffmann has the stakes set so that the pool divides by five, and gives no rule for odd counters.

passages:
  quitting:
    id: quitting.at-own-deal
    law: Baxter-Wray, Leaving
    verdict: same
    say: You may leave when it is your turn to deal.
    also:
      - law: Baxter-Wray, Leaving
        say: Pay for that deal, and for any loo from the last hand, and take no cards.
        do: The handbook is silent, so this is Baxter-Wray's rule.
