# The way in for any card that was seen when it should not have been.

provisions:
  "48": {title: Declarer's cards are exposed}
  48A:
    text: >-
      Showing a card puts declarer under no restriction, though Law 45C2 may make it a played card. Neither declarer nor
      dummy ever has a penalty card. A card that declarer drops by accident does not have to be played.
    readings:
      - authority: WBF minute, 2017
        text: This also covers a card that the declaring side shows by accident between the last pass and the opening lead.
    mistake: Giving declarer or dummy a penalty card.
  48B: {title: Declarer shows the hand}
  48B1: Law 54 covers a declarer who lays the hand down after an opening lead by the wrong defender.
  48B2: >-
    At any other time, showing the hand may be taken as a claim or concession under Law 68. It is not one if declarer
    clearly meant no claim.

irregularities:
  exposed-card:
    title: Exposed card
    summary: A card was dropped, shown or named, in the auction or the play
    aliases: [dropped card, card exposed, card shown]
    law: ["24", "48", "49", "50"]
    decision: exposed-card
    who: Whose card was it?
    see-also: [card-played, penalty-card, lead-out-of-turn, own-ruling]

facts:
  exposure-time:
    ask: When was it exposed?
    law: ["24", "49"]
    choices:
      play: {label: In the play, means: It happened during the play}
      auction: {label: "In the auction, still going on", means: It happened during the auction}
      before-lead: {label: Between the last pass and the opening lead, means: It happened between the auction and the opening lead}
      before-auction: {label: Before anyone had called, means: It happened before the first call, rare: yes}
      auction-over:
        label: "In the auction, which has since ended"
        means: "It happened during the auction, which had ended before the director came"
        rare: yes
      settled: {label: "Earlier in the play, and the players made their own ruling", means: The players made their own ruling, rare: yes}
  defender-exposure:
    ask: What did {offender} do with it?
    law: [45C1, 45C4(a), "49"]
    help: >-
      Have the player show you, using a spare card. It is a myth that a dropped card counts as played. It becomes a
      penalty card, and a small one need not even be played at the first chance. But a card taken out to be played,
      and held where partner could see it before it fell, was already played.
    choices:
      dropped: {label: Dropped or showed it by accident, means: The card was exposed by accident}
      held: {label: Took it out to play it, means: "{Offender} took the card out to play it"}
      two-cards: {label: Played it with another card, means: Two or more cards were played together}
      claim: {label: Showed it to claim or give up tricks, means: The card came out with a remark about winning or losing tricks}
      caused: {label: "Nothing: someone else caused it", means: Someone else caused the exposure}
      designated: {label: Announced it as the card to be played, means: "{Offender} announced the card as a play", rare: yes}
      named: {label: Said that it was in the hand, means: "{Offender} named a card as being in the hand", rare: yes}
      shown: {label: "Showed it on purpose, without playing it", means: The card was shown on purpose, rare: yes}
      dummy-spoke:
        label: "Any of these, first pointed out by a dummy who had looked at another hand"
        means: Dummy had looked at another hand, and was first to point out the card
        rare: yes
  penalty-card-waived:
    ask: Do you rule that it is not a penalty card?
    test: "The law leaves this to you, and sets no test: weigh what anyone else did to bring the card out."
    type: yes-no
    by: director
    yes: The director rules that it is not a penalty card
    no: The director does not waive the penalty card
    law: "50"
    authority: WBF minute, 2010
    help: >-
      The law lets you rule so, and sets no test. Look at what anyone else did to bring the card out. Being new to
      the game, or sorry, is not the same as being blameless.
    examples:
      - {text: A spectator stumbles into a defender and the cards spill., answer: yes, source: "WBF minute, 2010"}
      - {text: A defender turns to talk to a passer-by and lets a card fall., answer: no}
  exposure-remark:
    ask: Which tricks was {offender} talking about?
    law: ["49", "68"]
    choices:
      this-trick: {label: Only the trick in progress, means: The remark was only about the trick in progress}
      objected: {label: "Giving up later ones, and {partner} objected at once", means: "{Partner} objected at once to a concession"}
      claim: {label: "Later ones, with no such objection", means: The remark was about later tricks}
  declarer-exposure:
    ask: What did {declarer} do with it?
    law: [45C2, 48A]
    choices:
      held: {label: "Took it out to play it, and wants it back", means: Declarer took the card out to play it}
      dropped: {label: Dropped it, means: Declarer dropped the card by accident}
      shown: {label: "Showed or mentioned it, without playing it", means: Declarer showed the card without playing it}
      two-cards: {label: Played it with another card, means: Two or more cards were played together}
      out-of-turn: {label: "Led it out of turn, or from the wrong hand", means: The card was led out of turn}
      designated: {label: Announced it as the card to be played, means: Declarer announced the card as a play, rare: yes}
      fifth: {label: Added it to a trick after playing to that trick, means: The card was a fifth card on the trick, rare: yes}
      spread:
        label: Began to put the hand down, after an opening lead by the wrong defender
        means: Declarer began to put the hand down after an opening lead out of turn
        rare: yes
      hand-faced: {label: Showed the whole hand at any other time, means: Declarer showed the hand, rare: yes}
  declarer-meant-no-claim:
    ask: Is it clear that {declarer} meant no claim?
    test: Showing the hand is a claim or concession, unless what was said or done demonstrates that none was meant.
    type: yes-no
    by: director
    yes: Declarer clearly did not mean to claim or concede
    no: It is not clear that declarer meant no claim
    law: [48B2, 68A]
    help: Ask what was said and done at the time.
    examples:
      - {text: "Declarer lays the hand down, thinking that partner is playing the contract.", answer: yes}
      - {text: Declarer silently shows the last five cards to a defender who is thinking., answer: no}
  exposure-before-lead:
    ask: What did {offender} do with it?
    law: ["49", "54"]
    choices:
      dropped: {label: Dropped or showed it by accident, means: The card was exposed by accident}
      shown: {label: "Showed or named it on purpose, without leading it", means: The card was shown or named on purpose}
      led: {label: "Led it face up, out of turn", means: The wrong player faced the card as an opening lead}
      caused: {label: "Nothing: someone else caused it", means: Someone else caused the exposure}
  partner-to-lead:
    ask: Is it {partner}'s lead?
    type: yes-no
    yes: "{Partner} is on lead"
    no: "{Partner} is not on lead"
    law: 50D2

impossible:
  - when: {defender-exposure: named, exposed-cards: none}
    why: A card that is named is exposed, whether or not it could be seen.

seating:
  - when: {exposure-time: before-lead, offender: defender, partner-to-lead: yes}
    player: offender
    sits: right
    of: declarer
    why: The opening lead is made on declarer's left.
  - when: {exposure-time: before-lead, offender: defender, partner-to-lead: no}
    player: offender
    sits: left
    of: declarer
    why: The opening lead is made on declarer's left.
  - when: {exposure-time: before-lead, offender: defender, exposure-before-lead: led}
    player: offender
    sits: right
    of: declarer
    why: The defender on declarer's left is the right one to lead.

decisions:
  exposed-card:
    title: When a card was exposed
    by-answer:
      exposure-time:
        play: card-played
        auction: card-exposed-in-auction
        before-lead: card-exposed-before-lead
        auction-over: auction-card-reported-late
        settled: exposure-settled-by-players
    rules:
      - id: exposed-card.before-auction
        when: {exposure-time: before-auction}
        law: [16D1, "24"]
        authority: WBF Commentary
        say: "{Offender} takes the card back. It is not a penalty card, and nobody has to pass."
        verdict: same
        more: Law 24 covers only cards exposed once the auction has begun.
        penalty: {kind: pick-up-card, whose: offender}
        follow-ups:
          - when: If another player saw the card
            say: Do not start. I must decide whether the board can be played.
            law: 16D2
            irregularity: extraneous-information

  # Law 48: declarer's cards.
  declarer-exposure:
    title: How declarer's card was exposed in the play
    ask: [declarer-exposure, declarer-meant-no-claim]
    rules:
      - id: declarer-exposure.dropped-or-shown
        when: {declarer-exposure: [dropped, shown]}
        law: [48A, 45C2]
        say: The card has not been played. {Declarer} takes it back, with no penalty.
        verdict: same
        more: Declarer never has a penalty card.
        penalty: {kind: pick-up-card, whose: declarer}
        also: {law: 48A, say: The defenders may use what they saw.}
      - id: declarer-exposure.designated
        when: {declarer-exposure: designated}
        law: 45C4(a)
        say: Announcing a card plays it. {Declarer} must play that card, if it is legal.
        verdict: same
        more: Only a card called from dummy can be changed as a slip of the tongue.
        penalty: {kind: card-played, whose: declarer}
      - id: declarer-exposure.spread
        when: {declarer-exposure: spread}
        law: 48B1
        then:
          - decision: faced-opening-lead
            given: {offender: defender, declarer-began-spreading: yes}
            naming: {offender: rho, partner: lho, lho: offender, rho: partner, offenders: non-offenders, non-offenders: offenders}
      - id: declarer-exposure.claim
        when: {declarer-exposure: hand-faced, declarer-meant-no-claim: no}
        law: [48B2, 68A]
        say: By showing the hand, {declarer} has claimed or conceded. Play stops.
        verdict: same
        follow-ups: {when: If the tricks are not agreed, say: I will rule on the claim., law: 68D, irregularity: claim}
      - id: declarer-exposure.no-claim
        when: {declarer-exposure: hand-faced, declarer-meant-no-claim: yes}
        law: [48B2, 48A]
        say: That was not a claim. {Declarer} picks the cards up with no penalty.
        verdict: same
        penalty: {kind: pick-up-card, whose: declarer}
        also: {law: 48A, say: The defenders may use what they saw.}
    by-answer:
      declarer-exposure: {held: declarer-card-held, two-cards: simultaneous-cards, out-of-turn: lead-out-of-turn-ruling, fifth: fifth-card}

  # Law 49: a defender's cards. The kind of penalty card is in penalty-cards.yaml.
  defender-exposure:
    title: How a defender's card was exposed in the play
    ask: [defender-exposure, exposure-remark]
    rules:
      - id: defender-exposure.dropped
        when: {defender-exposure: dropped}
        law: "49"
        more: The card has not been played, whatever the players may believe.
        then: {decision: defender-card-exposed, given: {exposed-by-accident: yes}}
      - id: defender-exposure.designated
        when: {defender-exposure: designated}
        law: 45C4(a)
        say: Announcing a card as your play is the same as playing it.
        then: defender-card-counts-as-played
      - id: defender-exposure.this-trick
        when: {defender-exposure: claim, exposure-remark: this-trick}
        law: ["68", "49", 16B1]
        say: A remark about this trick alone is not a claim, and makes no penalty card. Play on.
        verdict: same
        also:
          - {law: 16B1, say: "{Partner} must not use what was said or shown."}
          - {law: 57A, do: "If {offender} played to the trick ahead of {partner}, rule on that as a premature play."}
        follow-ups: {when: "If {partner} may have used it", say: Call me after play., law: 16B1, irregularity: unauthorized-information}
      - id: defender-exposure.objected
        when: {defender-exposure: claim, exposure-remark: objected}
        law: [68B2, "49", 16C]
        say: Nothing is conceded, as {partner} objected at once. The cards go back with no penalty. Play on.
        verdict: same
        penalty: {kind: pick-up-card, whose: offender}
        board: nothing
        also: {law: 16C, say: "Neither defender may use what the other has just shown or said. {Declarer} may."}
        follow-ups: {when: If a defender may have used it, say: Call me after play., law: 16C3, irregularity: unauthorized-information}
      - id: defender-exposure.claim
        when: {defender-exposure: claim, exposure-remark: claim}
        law: [68A, 68B1]
        say: "{Offender} has made a claim or a concession, so there is no penalty card. Play stops."
        verdict: same
        follow-ups: {when: If the tricks are not agreed, say: I will rule on the claim., law: 68D, irregularity: claim}
    by-answer:
      defender-exposure:
        held: defender-card-held
        two-cards: simultaneous-cards
        named: defender-card-exposed
        shown: {decision: defender-card-exposed, given: {exposed-by-accident: no}}
        caused: exposure-caused-by-another
        dummy-spoke: dummy-lost-rights

  # Law 50: the director may rule that it is not a penalty card.
  exposure-caused-by-another:
    title: Someone else caused a defender's card to be seen
    rules:
      - id: defender-exposure.waived
        when: {penalty-card-waived: yes}
        law: "50"
        say: Someone else caused this, so there is no penalty card. What was exposed goes back into the hand.
        verdict: same
        penalty: {kind: pick-up-card, whose: offender}
        board: nothing
        also:
          - law: 16D3
            authority: Our reading of Laws 50 and 16D
            do: >-
              If too much was seen for normal play, stop and award an adjusted score. Otherwise play on, and adjust the
              score afterwards if it affected the result.
        follow-ups:
          - {when: If what was seen could matter, say: I will rule on that., law: 16D3, irregularity: extraneous-information, facts: {extraneous-stage: in-progress}}
      - id: defender-exposure.not-waived
        when: {penalty-card-waived: no}
        law: "50"
        more: Unless you rule otherwise, it counts as an accident of {offender}'s own.
        then: {decision: defender-card-exposed, given: {exposed-by-accident: yes}}

  # Between the last pass and the opening lead, Laws 48 and 49 apply and Law 24 does not.
  card-exposed-before-lead:
    title: A card is exposed before the opening lead
    ask: [offender, exposure-before-lead]
    asking: {offender: "Which hand is {offender}'s?"}
    rules:
      - id: exposed-card.declaring-side-before-lead
        when: {offender: [declarer, dummy], exposure-before-lead: [dropped, shown, caused]}
        law: 48A
        authority: WBF minute, 2017
        say: The card goes back into the hand. The declaring side never has a penalty card.
        verdict: same
        penalty: {kind: pick-up-card, whose: offender}
        also:
          - {law: 48A, say: The defenders may use what they saw.}
          - {law: 54C, do: "If {declarer} could have seen a card of {dummy}'s, an opening lead by the wrong defender must now be accepted."}
      - id: exposed-card.dropped-before-lead
        when: {offender: defender, exposure-before-lead: dropped}
        law: "49"
        authority: WBF minute, 2017
        more: The auction is over, so this is treated like a card exposed in the play.
        then: {decision: defender-card-before-lead, given: {exposed-by-accident: yes}}
      - id: exposed-card.shown-before-lead
        when: {offender: defender, exposure-before-lead: shown}
        law: "49"
        more: The auction is over, so this is treated like a card shown in the play.
        then: {decision: defender-card-before-lead, given: {exposed-by-accident: no}}
      - {id: exposed-card.caused-before-lead, when: {offender: defender, exposure-before-lead: caused}, then: exposure-caused-by-another}
      - {id: exposed-card.defender-leads, when: {offender: defender, exposure-before-lead: led}, law: "54", then: faced-opening-lead}
      - id: exposed-card.declaring-side-leads
        when: {offender: [declarer, dummy], exposure-before-lead: led}
        law: 54E
        then: {decision: opening-lead-out-of-turn, given: {opening-lead-fault: declaring-side}}

  defender-card-before-lead:
    title: A defender's card is exposed before the opening lead
    by-answer:
      partner-to-lead: {yes: defender-card-exposed-partner-leads, no: defender-card-exposed}

  exposure-settled-by-players:
    title: The players ruled on an exposed card themselves
    ask: [play-over, own-ruling-stands]
    rules:
      - id: exposure-settled.cancelled
        when: {play-over: no, own-ruling-stands: no}
        law: [10B, "49"]
        do: The players' ruling does not decide whether it is a penalty card.
        follow-ups:
          - {when: If the card has not been played, say: I will rule on it now., law: ["48", "49"], irregularity: exposed-card, facts: {exposure-time: play}}
        then: players-ruled-themselves
    otherwise: players-ruled-themselves
