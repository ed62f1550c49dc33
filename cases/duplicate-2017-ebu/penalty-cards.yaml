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
      laws: [WB 8.50.4, "50"]
      says: [no penalty card]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-offenders-ask-to-be-let-off
    story: A defender who dropped an ace asks to be let off. Declarer had no part in it, and says nothing.
    source: White Book 8.50.4
    irregularity: waiver
    facts: {waiver-asked-by: others}
    expect:
      laws: [81C5, WB 8.50.4]
      says: [usual ruling applies]
