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
    see-also: [card-played, penalty-card, own-ruling]

facts:
  exposure-time:
    ask: When was the card exposed?
    law: ["24", "49"]
    choices:
      play: {label: During the play, means: It happened during the play}
      auction: {label: "In the auction, which is still going on", means: It happened during the auction}
      before-lead: {label: "After the last pass, before the opening lead was faced", means: It happened between the auction and the opening lead}
      before-auction: {label: Before anyone had called, means: It happened before the first call}
      auction-over: {label: "In the auction, but you were called only after it ended", means: "It happened during the auction, which had ended before the director came"}
      settled: {label: "Earlier in the play, and the players made their own ruling", means: The players made their own ruling}
  defender-exposure:
    ask: What did the defender do with the card?
    law: [45C1, 45C4(a), "49"]
    help: >-
      Have the player show you, using a spare card. It is a myth that a dropped card counts as played. It becomes a
      penalty card, and a small one need not even be played at the first chance. But a card taken out to be played,
      and held where partner could see it before it fell, was already played.
    choices:
      dropped: {label: "Dropped it, or let it show by accident", means: The card was exposed by accident}
      held: {label: Took it out to play it, means: The defender took the card out to play it}
      two-cards: {label: Played it together with another card, means: Two or more cards were played together}
      designated: {label: Announced it as the card to be played, means: The defender announced the card as a play}
      named: {label: Said that it was in the hand, means: The defender named a card as being in the hand}
      shown: {label: "Showed it on purpose, without playing it", means: The card was shown on purpose}
      claim: {label: Showed or named it while claiming or giving up tricks, means: The card came out with a remark about winning or losing tricks}
      caused: {label: "Nothing: someone else caused it to be seen", means: Someone else caused the exposure}
      dummy-spoke:
        label: "Any of these, but it was first pointed out by a dummy who had looked at another hand"
        means: Dummy had looked at another hand, and was first to point out the card
  penalty-card-waived:
    ask: Do you rule that it is not a penalty card?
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
    ask: Which tricks was the defender talking about?
    law: ["49", "68"]
    choices:
      this-trick: {label: Only the trick in progress, means: The remark was only about the trick in progress}
      objected: {label: "Later tricks, giving some up, and partner objected at once", means: Partner objected at once to a concession}
      claim: {label: "Later tricks, and partner made no such objection", means: The remark was about later tricks}
  declarer-exposure:
    ask: What did declarer do with the card?
    law: [45C2, 48A]
    choices:
      held: {label: "Took it out to play it, and wants it back", means: Declarer took the card out to play it}
      dropped: {label: Dropped it by accident, means: Declarer dropped the card by accident}
      shown: {label: "Showed or mentioned it, without playing it", means: Declarer showed the card without playing it}
      designated: {label: Announced it as the card to be played, means: Declarer announced the card as a play}
      two-cards: {label: Played it together with another card, means: Two or more cards were played together}
      fifth: {label: Added it as a fifth card to a trick, means: The card was a fifth card on the trick}
      out-of-turn: {label: "Led it out of turn, or from the wrong hand", means: The card was led out of turn}
      spread:
        label: Began to put the hand down, after an opening lead by the wrong defender
        means: Declarer began to put the hand down after an opening lead out of turn
      hand-faced: {label: Showed the whole hand at any other time, means: Declarer showed the hand}
  declarer-meant-no-claim:
    ask: Is it clear that declarer did not mean to claim or concede?
    type: yes-no
    by: director
    yes: Declarer clearly did not mean to claim or concede
    no: It is not clear that declarer meant no claim
    law: [48B2, 68A]
    help: Showing the hand is a claim unless something demonstrates otherwise. Ask what was said and done at the time.
    examples:
      - {text: "Declarer lays the hand down, thinking that partner is playing the contract.", answer: yes}
      - {text: Declarer silently shows the last five cards to a defender who is thinking., answer: no}
  exposure-before-lead:
    ask: What happened to the card?
    law: ["49", "54"]
    choices:
      dropped: {label: "It was dropped, or shown by accident", means: The card was exposed by accident}
      shown: {label: "It was shown or named on purpose, but not led", means: The card was shown or named on purpose}
      led: {label: It was led face up by the wrong player, means: The wrong player faced the card as an opening lead}
      caused: {label: Someone else caused it to be seen, means: Someone else caused the exposure}
  partner-to-lead:
    ask: Is it {partner}'s lead?
    type: yes-no
    yes: "{Partner} is on lead"
    no: "{Partner} is not on lead"
    law: 50D2

impossible:
  - when: {defender-exposure: named, exposed-cards: none}
    why: A card that is named is exposed, whether or not it could be seen.

decisions:
  exposed-card:
    title: When and by whom a card was exposed
    ask: [exposure-time, offender, exposure-before-lead]
    rules:
      - id: exposed-card.before-auction
        when: {exposure-time: before-auction}
        law: [16D1, "24"]
        authority: WBF Commentary
        say: Nobody had called, so the card goes back into the hand. It is not a penalty card, and nobody has to pass.
        penalty: [{kind: pick-up-card, whose: offender}]
        follow-ups:
          - when: If another player saw the card
            say: Do not start the auction. I must decide whether the board can be played as it is.
            law: 16D2
            irregularity: extraneous-information
      - {id: exposed-card.auction, when: {exposure-time: auction}, then: [card-exposed-in-auction]}
      - {id: exposed-card.auction-over, when: {exposure-time: auction-over}, then: [auction-card-reported-late]}
      - {id: exposed-card.settled, when: {exposure-time: settled}, law: 10A, then: [exposure-settled-by-players]}
      - {id: exposed-card.defender, when: {exposure-time: play, offender: defender}, then: [defender-exposure]}
      - {id: exposed-card.declarer, when: {exposure-time: play, offender: declarer}, then: [declarer-exposure]}
      - {id: exposed-card.dummy, when: {exposure-time: play, offender: dummy}, then: [dummy-card-question]}
      - id: exposed-card.declaring-side-before-lead
        when: {exposure-time: before-lead, offender: [declarer, dummy], exposure-before-lead: [dropped, shown, caused]}
        law: 48A
        authority: WBF minute, 2017
        say: The declaring side never has a penalty card. The card goes back into the hand, and the defenders may use what they saw.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - {law: 54C, do: "If declarer could have seen a card of dummy's, an opening lead by the wrong defender must now be accepted."}
      - id: exposed-card.declaring-side-leads
        when: {exposure-time: before-lead, offender: [declarer, dummy], exposure-before-lead: led}
        law: 54E
        then: [{decision: opening-lead-out-of-turn, with: {opening-lead-fault: declaring-side}}]
      - id: exposed-card.defender-leads
        when: {exposure-time: before-lead, offender: defender, exposure-before-lead: led}
        law: "54"
        then: [faced-opening-lead]
      - id: exposed-card.dropped-before-lead
        when: {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped}
        law: "49"
        authority: WBF minute, 2017
        do: The auction is over, so this is treated like a card exposed in the play.
        then: [{decision: defender-card-before-lead, with: {exposed-by-accident: yes}}]
      - id: exposed-card.shown-before-lead
        when: {exposure-time: before-lead, offender: defender, exposure-before-lead: shown}
        law: "49"
        then: [{decision: defender-card-before-lead, with: {exposed-by-accident: no}}]
      - id: exposed-card.caused-before-lead
        when: {exposure-time: before-lead, offender: defender, exposure-before-lead: caused}
        then: [exposure-caused-by-another]

  exposure-settled-by-players:
    title: The players ruled on an exposed card themselves
    ask: [play-over, own-ruling-stands]
    rules:
      - id: exposure-settled.final
        then: [players-ruled-themselves]
      - id: exposure-settled.cancelled
        when: {play-over: no, own-ruling-stands: no}
        overrides: [exposure-settled.final]
        law: [10B, "49"]
        do: The players' ruling does not decide whether it is a penalty card.
        follow-ups:
          - when: If the card has not been played
            say: I will rule on it now.
            law: ["48", "49"]
            irregularity: exposed-card
            facts: {exposure-time: play}
        then: [players-ruled-themselves]

  defender-card-before-lead:
    title: A defender's card is exposed before the opening lead
    ask: [partner-to-lead]
    rules:
      - {id: before-lead.partner-leads, when: {partner-to-lead: yes}, then: [defender-card-exposed-partner-leads]}
      - {id: before-lead.offender-leads, when: {partner-to-lead: no}, then: [defender-card-exposed]}

  defender-exposure:
    title: How a defender's card was exposed in the play
    ask: [defender-exposure, exposure-remark]
    rules:
      - id: defender-exposure.dropped
        when: {defender-exposure: dropped}
        law: "49"
        say: The card has not been played.
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: yes}}]
      - id: defender-exposure.shown
        when: {defender-exposure: shown}
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: no}}]
      - {id: defender-exposure.named, when: {defender-exposure: named}, then: [defender-card-exposed]}
      - {id: defender-exposure.held, when: {defender-exposure: held}, then: [defender-card-held]}
      - id: defender-exposure.designated
        when: {defender-exposure: designated}
        law: 45C4(a)
        say: Announcing a card as your play is the same as playing it.
        then: [defender-card-counts-as-played]
      - {id: defender-exposure.two-cards, when: {defender-exposure: two-cards}, law: 58B, then: [simultaneous-cards]}
      - {id: defender-exposure.caused, when: {defender-exposure: caused}, then: [exposure-caused-by-another]}
      - {id: defender-exposure.dummy-spoke, when: {defender-exposure: dummy-spoke}, law: 43B3, then: [dummy-lost-rights]}
      - id: defender-exposure.this-trick
        when: {defender-exposure: claim, exposure-remark: this-trick}
        law: ["68", "49", 16B1]
        say: >-
          A remark about this trick alone is not a claim, and makes no penalty card. Play on. {Partner} must not use
          what was said or shown.
        also:
          - {law: 57A, do: "If a card was played to the trick ahead of partner, rule on that as a premature play."}
        follow-ups:
          - {when: "If {partner} may have used it", say: Call me back after play., law: 16B1, irregularity: unauthorized-information}
      - id: defender-exposure.objected
        when: {defender-exposure: claim, exposure-remark: objected}
        law: [68B2, "49", 16C]
        say: >-
          {Partner} objected at once, so nothing is conceded and play goes on. The cards just shown go back with no penalty.
          Neither defender may use what the other has just shown or said. {Declarer} may.
        penalty: [{kind: pick-up-card, whose: offender}]
        follow-ups:
          - {when: If a defender may have used it, say: Call me back after play., law: 16C3, irregularity: unauthorized-information}
      - id: defender-exposure.claim
        when: {defender-exposure: claim, exposure-remark: claim}
        law: [68A, 68B1]
        say: That is a claim or a concession, not an exposed card. Play stops.
        follow-ups:
          - {when: If the two sides do not agree on the tricks, say: I will rule on the claim., law: 68D, irregularity: claim}

  exposure-caused-by-another:
    title: Someone else caused a defender's card to be seen
    ask: [penalty-card-waived]
    rules:
      - id: defender-exposure.waived
        when: {penalty-card-waived: yes}
        law: "50"
        say: Someone else caused this, and I rule that there is no penalty card for it. What was exposed goes back into the hand.
        penalty: [{kind: pick-up-card, whose: offender}]
        also:
          - law: 16D3
            authority: Our reading of Laws 50 and 16D
            do: If what was seen affects the result, you may adjust the score after play.
      - id: defender-exposure.not-waived
        when: {penalty-card-waived: no}
        law: "50"
        then: [{decision: defender-card-exposed, with: {exposed-by-accident: yes}}]

  declarer-exposure:
    title: How declarer's card was exposed in the play
    ask: [declarer-exposure, declarer-meant-no-claim]
    rules:
      - id: declarer-exposure.dropped-or-shown
        when: {declarer-exposure: [dropped, shown]}
        law: [48A, 45C2]
        say: >-
          The card has not been played, and {declarer} never has a penalty card. It goes back into the hand.
          The defenders may use what they saw.
        penalty: [{kind: pick-up-card, whose: declarer}]
      - {id: declarer-exposure.held, when: {declarer-exposure: held}, then: [declarer-card-held]}
      - id: declarer-exposure.designated
        when: {declarer-exposure: designated}
        law: 45C4(a)
        say: Announcing a card as your play is the same as playing it. {Declarer} must play that card, if it is legal.
        do: Only a card called from dummy can be changed as a slip of the tongue.
        penalty: [{kind: card-played, whose: declarer}]
      - {id: declarer-exposure.two-cards, when: {declarer-exposure: two-cards}, law: 58B, then: [simultaneous-cards]}
      - {id: declarer-exposure.fifth, when: {declarer-exposure: fifth}, then: [fifth-card]}
      - {id: declarer-exposure.out-of-turn, when: {declarer-exposure: out-of-turn}, law: "55", then: [lead-out-of-turn-ruling]}
      - id: declarer-exposure.no-claim
        when: {declarer-exposure: hand-faced, declarer-meant-no-claim: yes}
        law: [48B2, 48A]
        say: That was not a claim. {Declarer} picks the cards up with no penalty, and the defenders may use what they saw.
        penalty: [{kind: pick-up-card, whose: declarer}]
      - id: declarer-exposure.spread
        when: {declarer-exposure: spread}
        law: 48B1
        then:
          - decision: faced-opening-lead
            with: {offender: defender, declarer-began-spreading: yes}
            naming: {offender: rho, partner: lho, lho: offender, rho: partner, offenders: non-offenders, non-offenders: offenders}
      - id: declarer-exposure.claim
        when: {declarer-exposure: hand-faced, declarer-meant-no-claim: no}
        law: [48B2, 68A]
        say: Showing the hand is a claim or a concession. Play stops.
        follow-ups:
          - {when: If the two sides do not agree on the tricks, say: I will rule on the claim., law: 68D, irregularity: claim}
