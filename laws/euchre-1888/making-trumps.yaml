provisions:
  "74":
    title: The eldest hand's turn
    text: >-
      When the trump card is up, the player on the dealer's left may pass, order it up or play alone. Unless that player
      passes, partner may take over and play alone.
  "75":
    title: The second hand's turn
    text: >-
      After a pass on the dealer's left, the dealer's partner may pass, assist or play alone. Unless that player passes,
      the dealer may take over and play alone.
  "76":
    title: The third hand's turn, and the dealer's
    text: >-
      After two passes, the player on the dealer's right may pass, order up or play alone. After three, the dealer must
      choose between passing, taking up the trump card and playing alone.
  "77":
    title: The second round
    text: >-
      After four passes the trump card is turned down. Each player in turn, starting on the dealer's left, may then name
      a suit or pass. After four more passes the deal is over, and the next player deals.
    mistake: Making the dealer name a suit. That is a modern house rule.
  "78":
    title: Naming a suit
    text: >-
      A player who names a suit in turn cannot change it. Naming the suit that was turned down counts as a pass.
  "79":
    title: Mentioning the suit intended
    text: >-
      If a player passes, or names the suit that was turned down, and then lets slip which suit was meant to be trumps,
      partner must pass too.
    readings:
      - authority: Our reading of Laws 78 to 80
        text: >-
          The law is written for the second round, when suits are named. If a suit is mentioned with a pass in the first
          round, we make partner pass in the second.
  "80":
    title: Ordering up after a pass
    text: >-
      If a player passes and then tries to assist or order up, partner must pass too. The opponents may instead choose
      to have that trump played.
    readings:
      - authority: Our reading of Law 80
        text: The law does not say how long partner must pass. We confine it to the round in which the card is up.
  "81":
    title: A declaration that partner did not hear
    text: A declaration still holds when partner fails to hear it and passes.
  "82":
    title: Declaring out of turn
    text: >-
      Passing, ordering up or assisting out of turn takes nobody's right away. But a dealer who turns the trump card
      down, or who throws the cards on the table in the second round, binds partner by doing so.
    readings:
      - authority: Our reading of Law 82
        text: >-
          The law does not mention naming a suit, taking up the trump or declaring a lone hand out of turn, and we treat
          them in the same way. It does not say whether the player is held to the early declaration.

irregularities:
  call-out-of-rotation:
    title: Pass or order out of turn
    summary: A player passed, ordered up, assisted or named trumps out of turn
    aliases: [bid-out-of-turn, pass-out-of-turn, declaration-out-of-turn]
    law: ["82", "74", "75", "76", "77"]
    who: Who spoke out of turn?
    decision: declaration-out-of-turn
    see-also: [change-of-call]
  change-of-call:
    title: Changing a pass or a suit
    summary: A player passed and then wanted the trump, or named one suit and then another
    aliases: [change-of-mind]
    law: ["78", "79", "80"]
    roles: {offender: the player, partner: the player's partner}
    who: Who wanted to change?
    decision: change-of-declaration
    see-also: [inadmissible-call, lone-hand-declaration]
  inadmissible-call:
    title: Naming the suit turned down
    summary: In the second round, a player named the suit that was turned down
    aliases: [turned-down-suit]
    law: ["78", "79"]
    who: Who named the suit?
    decision: turned-down-suit
  unheard-declaration:
    title: Declaration not heard
    summary: A player declared, and partner did not hear it and passed
    law: "81"
    decision: unheard-declaration
  passed-out:
    title: Everyone passed
    summary: Nobody wants to make trumps
    aliases: [stick-the-dealer]
    law: "77"
    decision: passed-out

facts:
  early-declaration:
    ask: What was done out of turn?
    law: "82"
    help: The turn starts on the dealer's left and goes round to the left, with the dealer last. There are two rounds.
    choices:
      pass: A player passed
      order-up: A player ordered up or assisted
      name-suit: A player named a suit or declared a lone hand, or the dealer took up the trump
      turned-down: The dealer turned the trump card down
      threw-cards: The dealer threw the cards on the table in the second round
  declaration-change:
    ask: What did {offender} do?
    law: ["78", "79", "80"]
    choices:
      ordered-after-pass:
        label: Passed, then tried to order up or assist
        means: "{Offender} passed, then tried to order up or assist"
      taken-up-after-pass:
        label: As dealer, passed or turned the card down, then wanted to take it up
        means: The dealer passed, then wanted to take up the trump card
      suit-after-pass:
        label: Passed, then named or mentioned a suit for trumps
        means: "{Offender} passed, then mentioned a suit for trumps"
      changed-suit:
        label: Named a suit, then wanted to change
        means: "{Offender} named a suit, then wanted to change"
      turned-down-suit:
        label: Named the suit that was turned down
        means: "{Offender} named the suit that was turned down"
      alone-afterwards:
        label: Declared or passed, then wanted to play alone
        means: "{Offender} wanted to play alone after speaking"
  intended-suit-mentioned:
    ask: Did {offender} go on to mention the suit that was meant?
    type: yes-no
    yes: "{Offender} mentioned the suit that was meant"
    no: "{Offender} mentioned no other suit"
    law: "79"
    help: A correction such as "Hearts. No, I mean diamonds" counts.
  late-order-option:
    ask: "There are two options for {non-offenders}."
    by: non-offenders
    law: "80"
    choices:
      pass-stands:
        label: Hold them to the pass
        means: "{Non-offenders} held the offender to the pass"
        consequence: You may hold {offender} to the pass. {Partner} must then pass this card too.
      play-it:
        label: Have the trump played
        means: "{Non-offenders} chose to have the trump played"
        consequence: You may make them play with this suit as trumps. They then need three tricks, or they are euchred.
  rounds-passed:
    ask: How many times has everyone passed?
    law: "77"
    complete: yes
    choices:
      once: {label: Once, means: All four have passed once}
      twice: {label: Twice, means: All four have passed twice}

decisions:
  declaration-out-of-turn:
    title: Declaring out of turn
    rules:
      - id: declaration.out-of-turn
        when: {early-declaration: [pass, order-up]}
        law: "82"
        verdict: Go back to the player whose turn it was. There is no penalty.
        say: Speaking out of turn takes nobody's turn away.
        then: [declaration-order]
      - id: declaration.suit-out-of-turn
        when: {early-declaration: name-suit}
        law: "82"
        authority: Our reading of Law 82
        verdict: Go back to the player whose turn it was. There is no penalty.
        say: Speaking out of turn takes nobody's turn away.
        do: The law names only passing, ordering up and assisting. We treat this in the same way.
        then: [declaration-order]
      - id: declaration.turned-down-early
        when: {early-declaration: turned-down}
        law: "82"
        verdict: same
        say: By turning the card down, {dealer} has passed it for both partners, so {dealer-partner} cannot assist.
        penalty: [{kind: must-pass, who: partner, duration: once}]
        also:
          - law: "82"
            say: An opponent who has not yet spoken may still order it up.
      - id: declaration.cards-thrown-early
        when: {early-declaration: threw-cards}
        law: "82"
        verdict: same
        say: By throwing the cards down, {dealer} has passed for both partners, so {dealer-partner} cannot name a suit.
        penalty: [{kind: must-pass, who: partner, duration: once}]
        also:
          - law: "82"
            say: An opponent who has not yet spoken in this round may still name one.
        follow-ups:
          - when: An opponent makes trumps, and the dealer's cards fell face up
            say: Those cards are exposed.
            law: "48"
            irregularity: claim

  change-of-declaration:
    title: Changing a pass or a suit
    rules:
      - id: declaration.pass-stands
        when: {declaration-change: ordered-after-pass, late-order-option: pass-stands}
        law: "80"
        verdict: same
        say: "{Offender}'s pass stands, and {partner} must pass this card too."
        penalty: [{kind: must-pass, who: partner, duration: once}]
        also:
          - law: "80"
            authority: Our reading of Law 80
            do: The law does not say for how long. If the card is turned down, we let both speak in the second round.
      - id: declaration.late-order-played
        when: {declaration-change: ordered-after-pass, late-order-option: play-it}
        law: "80"
        verdict: The turned-up suit is trumps. {Offenders} must play as the makers, and {offender} not alone.
        say: The turned-up suit is trumps, and {offenders} must play the hand as the makers.
        penalty: [{kind: call-stands, whose: offender}]
        also:
          - law: "93"
            say: "{Offender} has passed, so cannot play alone."
            penalty: [{kind: no-lone-hand, who: offender}]
      - id: declaration.dealer-pass-stands
        when: {declaration-change: taken-up-after-pass}
        law: ["77", "78"]
        verdict: same
        say: >-
          The dealer's pass stands. Once all four have passed, that suit cannot be trumps, and the second round begins.
        also:
          - law: "80"
            authority: Our reading of Law 80
            do: The penalty for a change of mind names only assisting and ordering up, so we do not apply it.
        follow-ups:
          - when: The dealer turned the card down before the other three had passed
            say: An opponent who has not spoken may still order it up.
            law: "82"
            irregularity: call-out-of-rotation
            facts: {early-declaration: turned-down}
      - id: declaration.suit-after-pass
        when: {declaration-change: suit-after-pass}
        then: [intended-suit-mentioned, intended-suit-round]
      - id: declaration.suit-stands
        when: {declaration-change: changed-suit}
        law: "78"
        verdict: same
        say: A suit once named cannot be changed. The first suit is trumps.
        do: This holds for a suit named in turn, other than the one turned down.
        penalty: [{kind: call-stands, whose: offender}]
      - id: declaration.turned-down-suit
        when: {declaration-change: turned-down-suit}
        then: [turned-down-suit]
      - id: declaration.alone-afterwards
        when: {declaration-change: alone-afterwards}
        then: [lone-hand-declaration]

  turned-down-suit:
    title: Naming the suit that was turned down
    rules:
      - id: declaration.counts-as-pass
        when: {intended-suit-mentioned: no}
        law: "78"
        verdict: same
        say: Naming the suit that was turned down counts as a pass. The turn moves on.
        penalty: [{kind: cancel-call, whose: offender}]
        also:
          - {law: "79", say: "Do not say which suit you meant, or your partner must pass too."}
      - id: declaration.counts-as-pass-and-hints
        when: {intended-suit-mentioned: yes}
        law: "78"
        say: Naming the suit that was turned down counts as a pass.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [intended-suit-mentioned]

  passed-out:
    title: Everyone passed
    rules:
      - id: declaration.second-round
        when: {rounds-passed: once}
        law: ["77", "78"]
        verdict: same
        say: Turn the trump card down. The second round begins.
        also:
          - law: ["77", "78"]
            say: Starting with {eldest-hand}, each of you may name one of the other suits, or pass.
      - id: declaration.deal-passes
        when: {rounds-passed: twice}
        law: "77"
        verdict: same
        say: This deal is over, and {eldest-hand} deals. Nobody has to name a suit, and no points are scored.
        penalty: [{kind: new-deal, dealer: next}]

passages:
  declaration-order:
    id: declaration.order
    law: ["74", "75", "76", "77"]
    do: >-
      The order is {eldest-hand}, {dealer-partner}, {third-hand}, then {dealer}. The laws do not say whether the
      offender is held to the early words when the turn comes.

  intended-suit-mentioned:
    id: declaration.partner-must-pass
    law: "79"
    verdict: "{Offender}'s pass stands, and {partner} must pass too when it comes to naming a suit."
    say: >-
      {Offender} has passed and then mentioned a suit. The pass stands, and {partner} must pass too when it comes to
      naming a suit.
    do: If partner has no turn left, the law adds nothing.
    penalty: [{kind: must-pass, who: partner, duration: once}]

  intended-suit-round:
    id: declaration.suit-mentioned-round
    law: "79"
    authority: Our reading of Laws 78 to 80
    do: The law is written for the second round. If this was said in the first, we make partner pass in the second.

  unheard-declaration:
    id: declaration.unheard
    law: "81"
    verdict: same
    say: The declaration stands, although partner did not hear it and passed. There is no penalty.
