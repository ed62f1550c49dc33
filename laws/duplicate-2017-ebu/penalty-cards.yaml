cite-as: none

provisions:
  WB 8.50.4: {title: Waiving a penalty card, text: The director may rule that a card is not a penalty card whenever the other side helped to cause it.}

  "50": {readings: [{authority: WB 8.50.4, text: The director may waive a penalty card whenever the other side helped to cause it.}]}
  50D: {readings: [{authority: WB 8.50.3, text: A lead restriction from partner's penalty card comes before the duty to lead one's own.}]}

facts:
  penalty-card-waived:
    test: You may if the other side helped to cause it, even with the defender partly to blame, or if an outsider caused it.
    law: ["50", WB 8.50.4]
    help: >-
      You may rule so whenever the other side helped to bring the situation about, even if the defender was partly to blame. It also
      fits when an outsider caused it. Being new to the game, or sorry, is no ground.
    examples:
      - {text: "Dummy asks a defender about a revoke, and the card is changed before the revoke is established.", answer: yes, source: Our reading of WB 8.50.4}
      - {text: "Declarer seems to claim, and a defender shows a card in reply.", answer: yes, source: Our reading of WB 8.50.4}
      - {text: A spectator stumbles into a defender and the cards spill., answer: yes, source: "WBF minute, 2010"}
      - {text: A defender turns to talk to a passer-by and lets a card fall., answer: no}
  defender-exposure:
    choices:
      caused: {label: "The other side helped to cause it, or an outsider did", means: Someone else caused the exposure or helped to}
  exposure-before-lead:
    choices:
      caused: {label: "The other side helped to cause it, or an outsider did", means: Someone else caused the exposure or helped to}
  penalty-card-question:
    choices:
      other-side-helped: {label: The other side helped to cause it, means: The other side helped to cause the penalty card, rare: yes}
  waiver-asked-by:
    choices:
      other-side-helped: {label: "Anyone, for a penalty card that the other side helped to cause", means: The other side helped to cause the penalty card}

decisions:
  penalty-card:
    by-answer:
      penalty-card-question:
        other-side-helped: penalty-card-helped
  waiver:
    by-answer:
      waiver-asked-by:
        other-side-helped: penalty-card-helped

  penalty-card-helped:
    title: The other side helped to cause a penalty card
    ask: [penalty-card-waived]
    rules:
      - id: ebu.penalty-card-waived
        when: {penalty-card-waived: yes}
        law: [WB 8.50.4, "50"]
        verdict: same
        say: The other side helped to cause this, so {offender}'s {card} is not a penalty card. It goes back into the hand.
        penalty: {kind: pick-up-card, whose: offender}
        board: {ends-one: penalty-card, who: offender, suit: suit}
        also:
          - {law: 16B1, authority: Our reading of Laws 16B1 and 50, say: "{Partner} must not use the sight of it."}
      - id: ebu.penalty-card-not-waived
        when: {penalty-card-waived: no}
        law: ["50", WB 8.50.4]
        verdict: same
        say: I am not waiving {offender}'s penalty card. It stays on the table, on the usual terms.

rules:
  - id: defender-exposure.waived
    law: ["50", WB 8.50.4]
    verdict: same
    say: Someone else had a part in this, so there is no penalty card. What was exposed goes back into the hand.
  - id: waiver.not-asked
    add-lines: {law: WB 8.50.4, more: A penalty card that the other side helped to cause is different. You may waive that without being asked.}
  - id: revoke-correction.card-waived
    law: ["50", WB 8.50.4, 62A, 62B1]
    authority: Our reading of WB 8.50.4
