format: 1
cases:
  - id: ebu-penalty-card-provoked
    story: Declarer says something that sounds like a claim, and West shows a card. West asks whether it must stay down.
    source: White Book 8.50.4
    irregularity: penalty-card
    facts: {penalty-card-question: other-side-helped, penalty-card-waived: yes}
    expect:
      laws: [WB 8.50.4, "50", 16B1]
      says: [not a penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-penalty-card-hardly-provoked
    story: East asks for partner's penalty card to be let off, because declarer was chatting. The director is not persuaded.
    source: White Book 8.50.4
    irregularity: waiver
    facts: {waiver-asked-by: other-side-helped, penalty-card-waived: no}
    expect:
      laws: [WB 8.50.4, "50"]
      not-laws: [81C5]
      says: [stays on the table]

  - id: ebu-declarer-jogs-defender
    story: Declarer jogs West's elbow, and a loosely held card falls face up.
    source: White Book 8.50.4
    irregularity: exposed-card
    facts: {exposure-time: play, offender: defender, defender-exposure: caused, penalty-card-waived: yes}
    expect:
      laws: [WB 8.50.4, "50", 16D3]
      says: [no penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-offenders-ask-to-be-let-off
    story: A defender who dropped an ace asks to be let off. Declarer had no part in it, and says nothing.
    source: White Book 8.50.4
    irregularity: waiver
    facts: {waiver-asked-by: others}
    expect:
      laws: [81C5, WB 8.50.4, 81B2, 12B2]
      says: [usual ruling applies]

  - id: ebu-dummy-asks-defender
    story: Dummy asks West "having none?", and West finds a card of the suit. The director waives the penalty card.
    source: White Book 8.50.4
    irregularity: revoke
    facts:
      since-revoke: nothing
      revoke-with-penalty-card-down: no
      revoke-ruled-by-players: no
      dummy-rights-lost: no
      revoke-by-dummy: no
      revoke-trick-twelve: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-raised-by-dummy: yes
      offender: defender
      penalty-card-waived: yes
      opponent-played-after-revoke: no
    expect:
      laws: [WB 8.50.4, 50, 62A, 62B1, 61B2(b), WB 8.43.1, 9A3, 43B1, 16B1]
      says: [not a penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-dummy-asks-defender-not-waived
    story: >-
      Dummy asks West "having none?" as West is already reaching for the right card. The director does not waive the penalty
      card.
    source: White Book 8.50.4
    irregularity: revoke
    facts:
      since-revoke: nothing
      revoke-with-penalty-card-down: no
      revoke-ruled-by-players: no
      dummy-rights-lost: no
      revoke-by-dummy: no
      revoke-trick-twelve: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-raised-by-dummy: yes
      offender: defender
      penalty-card-waived: no
      other-penalty-cards: none
      opponent-played-after-revoke: no
    expect:
      laws: [62B1]
      not-laws: [WB 8.50.4]
      says: [major penalty card]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ebu-dummy-asks-with-a-card-down
    story: West has a penalty card in another suit, and revokes. Dummy asks, and the director waives the new penalty card.
    source: White Book 8.50.4
    irregularity: revoke
    facts:
      since-revoke: nothing
      revoke-ruled-by-players: no
      dummy-rights-lost: no
      revoke-raised-by-dummy: yes
      penalty-card-waived: yes
      opponent-played-after-revoke: no
      revoke-by-dummy: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      offender: defender
      revoke-trick-twelve: no
      revoke-with-penalty-card-down: yes
      revoke-penalty-card-role: unrelated
    expect:
      laws: [WB 8.50.4, 16C2]
      says: [earlier penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-dummy-asks-about-the-penalty-card
    story: West revokes with a penalty card, and dummy asks. There is no new penalty card to waive.
    source: Law 62B2
    irregularity: revoke
    facts:
      since-revoke: nothing
      revoke-ruled-by-players: no
      dummy-rights-lost: no
      revoke-raised-by-dummy: yes
      penalty-card-waived: yes
      opponent-played-after-revoke: no
      revoke-by-dummy: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      offender: defender
      revoke-trick-twelve: no
      revoke-with-penalty-card-down: yes
      revoke-penalty-card-role: revoke-card
    expect:
      laws: [62B2]
      not-laws: [WB 8.50.4]
      says: [same terms]

  - id: ebu-jogged-but-careless
    story: Declarer's sleeve brushes a card that West was dangling over the table. The director does not waive the penalty.
    source: White Book 8.50.4
    irregularity: exposed-card
    facts:
      exposure-time: play
      offender: defender
      defender-exposure: caused
      penalty-card-waived: no
      exposed-cards: honour
      other-penalty-cards: none
    expect:
      laws: [50B]
      not-laws: [WB 8.50.4]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ebu-penalty-card-and-partner
    story: West asks whether East may use the sight of a penalty card.
    source: Law 50E
    irregularity: penalty-card
    facts: {penalty-card-question: information}
    expect:
      status: question
      asks: penalty-card-state

  - id: ebu-easts-heart-waived
    story: East's heart became a penalty card after declarer seemed to claim. The director waives it.
    source: White Book 8.50.4
    irregularity: penalty-card
    facts: {offender-seat: east, suit: hearts, penalty-card-question: other-side-helped, penalty-card-waived: yes}
    expect:
      verdict: [East's heart is not a penalty card, back into the hand]
      says: [West must not use]
      effects: [{kind: pick-up-card, whose: offender}]
      board: [{change: ends-one, kind: penalty-card, seat: east, suit: hearts}]
