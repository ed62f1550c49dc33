provisions:
  "56":
    title: Exposed cards
    text: >-
      An exposed card must stay on the table, and the opponents may call it. A card that falls on the floor, or anywhere
      else below the table, is not exposed.
    readings:
      - {authority: "Cavendish, footnote 21", text: The card is left face up.}
      - authority: Cavendish, Case IX
        text: >-
          A player who names a card that is still in the hand has in effect exposed it, and may be made to put it on the
          table to be called.
    mistake: Making the player play the card at the first chance, as in bridge. It is forced only when it is called.
  56 I:
    text: When two or more cards are played together, they are exposed.
    readings:
      - authority: Cavendish, footnote 23
        text: The opponents pick which of them goes on the present trick, and may call the rest later.
  56 II: >-
    A card is exposed if it is dropped face up, or shown in any way on or above the table. This holds even if it is
    picked up too fast for anyone to name it.
  "58":
    title: Throwing down a hand
    text: >-
      Cards thrown face up on the table are exposed, whether the player thought the game was won or lost or had some
      other reason. Each such hand may be called by its opponents. Even a single player who still holds a hand cannot be
      made to give it up.
    readings:
      - authority: Cavendish, Case V
        text: >-
          A concession does not bind partner. Opponents who throw down their own cards on hearing it have exposed them
          too, and cannot plead that they were misled.
  "59":
    title: All four hands thrown down
    text: >-
      When all four players throw their cards face up, the hands are abandoned and nobody may pick them up again. No
      claim that the game could have been saved or won is heard, unless a revoke is established. A side that revoked
      cannot win the game on that hand, and its opponents may add three points to their own score or take three off the
      revoking side's.
    readings:
      - authority: Our reading of Laws 59, 72 and 79
        text: >-
          The penalty is due for each revoke. Abandoned hands cannot be picked up, so the revoking side can no longer
          have the hand played out.
  "60":
    title: A detached card
    text: >-
      A card that is pulled away from the rest of the hand may be called if an opponent can name it. If the opponent
      names the wrong card, a suit may be called when that opponent or partner has the lead.
    readings:
      - authority: Cavendish, footnote 22
        text: >-
          A card taken out of the hand, or dropped face down on the table, is only detached. It cannot be called unless
          it is named.
      - {authority: "Cavendish, footnote 26", text: The suit is called the first time that side has the lead.}

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was dropped, shown or named, or two were played at once
    aliases: [dropped-card, detached-card, fifth-card, simultaneous-plays]
    law: ["56", "60"]
    who: Whose card was it?
    decision: exposed-card
    see-also: [card-exposed-in-deal, claim, penalty-card, dummy-infraction]
  claim:
    title: Cards thrown in
    summary: A player threw down the hand, thinking the game won or lost
    aliases: [concession, thrown-hand]
    law: ["58", "59"]
    roles: {offender: the player}
    who: Who threw the hand down?
    decision: hands-thrown
    see-also: [exposed-card, revoke, honours]

facts:
  exposure:
    ask: What happened to the card?
    law: ["56", "60"]
    help: A card shown above the table is exposed even if nobody can say what it was.
    choices:
      shown: After the deal, it was dropped face up or shown on or above the table
      two-at-once: It was played together with another card
      below-table: It fell on the floor, or elsewhere below the table
      detached: It was pulled out of the hand, or dropped face down on the table
      named: Its owner named it while it was still in the hand
      fifth-card: Its owner forgot having played, and added it to a finished trick
      thrown-in: The whole hand was thrown down
      led-out-of-turn: It was led out of turn
      dealing: It was seen during the deal
  detached-card-named:
    ask: Has an opponent named the card?
    law: "60"
    help: Warn the opponents first that naming the wrong card lets a suit be called from them.
    complete: yes
    choices:
      rightly: {label: "Yes, correctly", means: An opponent named the card correctly}
      wrongly: {label: "Yes, but wrongly", means: An opponent named the wrong card}
      not-named: {label: "No", means: No opponent has named the card}

decisions:
  exposed-card:
    title: Exposed card
    rules:
      - id: exposed.shown
        when: {exposure: shown}
        law: 56 II
        verdict: "{Offender}'s card is exposed, and {non-offenders} may call for it."
        say: The card is exposed, even if nobody saw what it was.
        then: [card-may-be-called]
      - id: exposed.two-at-once
        when: {exposure: two-at-once}
        law: [56 I, "64"]
        authority: Cavendish, footnote 23
        verdict: same
        say: "{Non-offenders} pick which card goes on this trick, but cannot force a revoke. Any other is exposed."
        do: If the extra card has already been gathered up with the trick, rule on a trick with a card too many.
        then: [card-may-be-called]
      - id: exposed.below-table
        when: {exposure: below-table}
        law: "56"
        verdict: same
        say: A card dropped below the table is not exposed. {Offender} picks it up, with no penalty.
        penalty: [{kind: pick-up-card, whose: offender}]
        board: nothing
      - id: exposed.detached-named
        when: {exposure: detached, detached-card-named: rightly}
        law: "60"
        verdict: "{Offender}'s card is exposed, and {non-offenders} may call for it."
        say: The card has been named correctly, so it is treated as exposed.
        then: [card-may-be-called]
      - id: exposed.detached-misnamed
        when: {exposure: detached, detached-card-named: wrongly}
        law: "60"
        verdict: "{Offender} keeps the card. {Offenders} may call a suit when {non-offenders} first lead."
        say: >-
          The wrong card was named, so {offender} keeps the card. The first time {non-offenders} are on lead,
          {offenders} may name the suit, for one lead only.
        penalty:
          - {kind: pick-up-card, whose: offender}
          - {kind: lead-restriction, who: either-opponent, restriction: require, duration: once}
        board:
          - {starts: lead-restriction, who: lho, restriction: require, duration: once}
          - {starts: lead-restriction, who: rho, restriction: require, duration: once}
        also:
          - law: ["66", "61"]
            say: A leader with none of that suit may lead anything. Otherwise, disobeying costs the same as a revoke.
        follow-ups:
          - when: "{Lho} is the first of that side to lead"
            say: Wait for the suit to be named before you lead.
            law: "60"
            irregularity: lead-restriction
            naming: {offender: lho}
          - when: "{Rho} is the first of that side to lead"
            say: Wait for the suit to be named before you lead.
            law: "60"
            irregularity: lead-restriction
            naming: {offender: rho}
      - id: exposed.detached-not-named
        when: {exposure: detached, detached-card-named: not-named}
        law: "60"
        verdict: same
        say: The card cannot be called unless an opponent names it.
        also:
          - law: "60"
            say: If you name the wrong card, a suit may be called when your side first has the lead.
        follow-ups:
          - when: An opponent names the card
            say: Call me before playing on.
            law: "60"
            irregularity: exposed-card
            facts: {exposure: detached}
      - id: exposed.named
        when: {exposure: named}
        law: 56 II
        authority: Cavendish, Case IX
        verdict: "{Offender}'s card is exposed, and {non-offenders} may call for it."
        say: Naming a card in your hand exposes it. {Non-offenders} may have it put on the table.
        then: [card-may-be-called]
      - id: exposed.fifth-card
        when: {exposure: fifth-card}
        then: [fifth-card]
      - id: exposed.thrown-in
        when: {exposure: thrown-in}
        then: [hands-thrown]
      - id: exposed.led
        when: {exposure: led-out-of-turn}
        then: [lead-out-of-turn]
      - id: exposed.in-deal
        when: {exposure: dealing}
        then: [card-exposed-in-deal]

  hands-thrown:
    title: Hands thrown down
    rules:
      - id: thrown.some-hands
        when: {all-hands-thrown: no}
        law: ["58", "64"]
        verdict: Play goes on. The cards thrown down stay face up, and may be called.
        say: >-
          Play goes on. Every hand that was thrown down stays face up, and its opponents may call its cards, but cannot
          force a revoke. Anyone who still holds a hand may keep it.
        penalty: [{kind: callable-card, whose: offender}]
        also:
          - law: "58"
            authority: Cavendish, Case V
            do: This goes for both sides. A concession does not bind partner, and being misled by it is no excuse.
      - id: thrown.all-hands
        when: {all-hands-thrown: yes}
        law: "59"
        verdict: The hands are abandoned, and the result that you accepted stands.
        say: >-
          All four hands are abandoned, and nobody may pick them up. The result that you accepted stands, even if the
          cards show that the game could have been saved or won.
        penalty: [{kind: settle-claim, outcome: stands}]
        then: {decision: revoke-in-thrown-hands, without: offender-seat}

passages:
  # This call may be about another player, so the seat is asked afresh.
  revoke-in-thrown-hands:
    follow-ups:
      - when: The cards show a revoke
        say: Claim it before the next cut.
        law: ["59", "78"]
        irregularity: revoke
        facts: {revoke-stage: hand-over, all-hands-thrown: yes}
