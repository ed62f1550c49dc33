provisions:
  "5":
    title: Picking up the cards in turn
    text: >-
      Players pick up their cards in turn. Nobody may look at a hand until the player before has said whether that
      player stands.
  "6":
    title: The dealer declares last
    text: >-
      The dealer may not look at the hand before asking every other player whether they stand. If just one of them does,
      the dealer must stand too.
    mistake: >-
      Letting the dealer pass, or play only for the pool, against one player. Those are the later books' rules.

irregularities:
  call-out-of-rotation:
    title: Looking or declaring out of turn
    summary: A player picked up the hand, stood or passed too soon
    aliases: [declaring out of turn]
    law: ["5", "6"]
    decision: call-out-of-rotation
    see-also: [looking-at-miss]
  failure-to-stand:
    title: Who must play
    summary: A player wants to pass, or nobody has stood
    aliases: [must stand, club law]
    law: ["6", "Handbook, Play", "Baxter-Wray, Club Law", Hoffmann 8]
    decision: failure-to-stand
  change-of-call:
    title: Changing a declaration
    summary: A player wants to change a decision to stand or pass, or to change an exchange
    law: ["Baxter-Wray, Declaring", "Baxter-Wray, Five-Card Loo"]
    decision: change-of-call

facts:
  early-action:
    ask: What was done too soon?
    law: ["5", "6"]
    choices:
      player-looked: A player looked at the hand before the previous player had declared
      dealer-looked: The dealer looked at the hand before asking everyone else
      declared: A player stood, passed or took miss out of turn
  standing-question:
    ask: Why might the player have to play?
    law: ["6", "Handbook, Play"]
    choices:
      dealer-against-one: The player is the dealer, and just one other has stood
      took-miss: The player has taken miss
      exchanged: The player has exchanged cards
      already-stood: The player has already stood
      club-turned: A club was turned up for trumps
      nobody-looed: Nobody was looed in the last hand
      nobody-stood: The player is the dealer, and everyone else has passed
      no-reason: None of these applies
  changed-call:
    ask: What does the player want to change?
    law: ["Baxter-Wray, Declaring", "Baxter-Wray, Five-Card Loo"]
    choices:
      declaration: The player wants to change a decision to stand or pass
      miss: The player wants to give up miss after taking it
      exchange: The player wants to exchange again, or to take back a discard

decisions:
  call-out-of-rotation:
    title: Looking or declaring out of turn
    rules:
      - id: early.player-looked
        when: {early-action: player-looked}
        law: "5"
        say: Nobody may look at the hand until the player before has declared.
        then: [early-penalty]
      - id: early.dealer-looked
        when: {early-action: dealer-looked}
        law: "6"
        say: The dealer may not look at the hand before asking everyone else whether they stand.
        then: [{decision: early-penalty, naming: {offender: dealer}}]
      - id: early.declared
        when: {early-action: declared}
        law: ["5", Hoffmann 4]
        say: Players must declare in turn, starting on the dealer's left.
        also:
          - law: Baxter-Wray, Declaring
            say: What {offender} said stands.
            do: No book says whether an early declaration binds, but Baxter-Wray lets none be changed.
            authority: Our reading of Baxter-Wray
            penalty: [{kind: call-stands, whose: offender}]
        then: [early-penalty]
        follow-ups:
          - when: If {offender} took miss out of turn and looked at it
            say: I must also rule on the look at miss.
            law: "9"
            irregularity: looking-at-miss
            facts: {cards-looked-at: miss-early, loo-game: three-card}
  failure-to-stand:
    title: Who must play
    rules:
      - id: stand.dealer
        when: {standing-question: dealer-against-one}
        law: ["6", "Handbook, Play"]
        verdict: same
        say: >-
          Only one player has stood, so the dealer must play. At three-card loo the dealer may take miss, if it is still
          there.
        also:
          - law: ["Baxter-Wray, Description", Hoffmann 7]
            do: >-
              The other books let the dealer play miss for the pool without risk, or pass if the other player took miss.
              The handbook allows neither.
      - id: stand.took-miss
        when: {standing-question: took-miss}
        then: [miss-taken]
      - id: stand.exchanged
        when: {standing-question: exchanged}
        then: [cards-exchanged]
      - id: stand.already-stood
        when: {standing-question: already-stood}
        then: [declaration-made]
      - id: stand.club-law
        when: {standing-question: club-turned, club-law: played}
        law: ["Baxter-Wray, Club Law", "Hoffmann, Five-Card Loo"]
        verdict: same
        say: We play club law, so everyone must play the cards dealt. Nobody may take miss or exchange.
      - id: stand.no-club-law
        when: {standing-question: club-turned, club-law: not-played}
        law: ["Handbook, Play", "Baxter-Wray, Club Law"]
        verdict: same
        say: Turning up a club binds nobody to play, unless you agreed on club law before the game.
      - id: stand.must
        when: {standing-question: nobody-looed, must-hand: played}
        law: Hoffmann, Three-Card Loo
        verdict: same
        say: Nobody was looed, so this hand is a must. Everyone plays, and there is no miss.
      - id: stand.no-must
        when: {standing-question: nobody-looed, must-hand: not-played}
        law: ["Handbook, Play", "Hoffmann, Three-Card Loo"]
        verdict: same
        say: Players may pass as usual, unless you agreed before the game that such a hand is a must.
      - id: stand.nobody
        when: {standing-question: nobody-stood}
        law: ["Baxter-Wray, Description", Hoffmann 8]
        verdict: same
        say: Everyone else has passed, so the dealer takes the pool without playing.
        do: The handbook is silent. The other two books agree on this.
      - id: stand.free
        when: {standing-question: no-reason}
        law: Handbook, Play
        verdict: same
        say: The player is free to stand or pass.
  change-of-call:
    title: Changing a declaration
    by-answer:
      changed-call:
        declaration: declaration-made
        miss: miss-taken
        exchange: cards-exchanged
  cards-exchanged:
    title: An exchange is final
    rules:
      - id: exchange.final
        when: {loo-game: five-card}
        law: Baxter-Wray, Five-Card Loo
        verdict: same
        say: You may exchange only once, and may not take back a discard. Having exchanged, you must play.
        penalty: [{kind: call-stands, whose: offender}]
      - id: exchange.three-card
        when: {loo-game: three-card}
        law: Handbook, Play
        verdict: same
        say: At three-card loo the only exchange is of the whole hand for miss.
        do: The handbook has no rule for cards drawn from the pack, so the table must agree what to do.

passages:
  early-penalty:
    id: early.single
    law: ["Baxter-Wray, Declaring", Hoffmann 5]
    verdict: same
    say: "{Offender} must pay at once, but is not put out of the hand."
    do: The handbook names no penalty. The other two books agree on a single.
    then: [single-amount]

  declaration-made:
    id: declaration.final
    law: Baxter-Wray, Declaring
    verdict: same
    say: The first declaration cannot be changed. A player who stood must play the hand out.
    do: The handbook is silent, so this is Baxter-Wray's rule.
    penalty: [{kind: call-stands, whose: offender}]

  miss-taken:
    id: miss.final
    law: Handbook, Play
    verdict: same
    say: A player who takes miss must play it.
    penalty: [{kind: call-stands, whose: offender}]
