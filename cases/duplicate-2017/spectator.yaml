format: 1
cases:
  - id: wbf-spectator-reports-revoke
    story: >-
      After the round, and within the correction period, a spectator tells the director of a revoke that no player
      noticed. The director finds that it gained the revoking side a trick.
    source: WBF Commentary, Law 81
    published: yes
    irregularity: spectator
    facts:
      {spectator-act: reported, ruling-request-time: in-time, unreported-irregularity: revoke,
       revoke-raised-when: after-round, revoke-damage: yes}
    expect:
      laws: [81C3, 64C1, 76C1, 64B5, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D]
      not-laws: [64A]
      effects: [{kind: adjust-score, score: assigned}]

  - id: spectator-calls-out-revoke
    story: In the middle of the play a spectator says that West has revoked.
    source: Laws 76B5 and 81C3
    irregularity: spectator
    facts: {spectator-act: pointed-out, ruling-request-time: during-play, unreported-irregularity: revoke}
    expect:
      laws: [76B5, 81C3, 76C1, 76A1, 64C1]
      says: [have to deal with it]
      follow-ups: [revoke]

  - id: spectator-offers-evidence
    story: While the director hears a dispute, a spectator starts to say who is right.
    source: Law 76C1
    irregularity: spectator
    facts: {spectator-act: witness}
    expect:
      laws: [76C1, 85A1]
      says: [only if I ask]

  - id: spectator-gasps
    story: A spectator gasps when South passes.
    source: Law 76B2
    irregularity: spectator
    facts: {spectator-act: reacted}
    expect:
      laws: [76B2, 76A1, 76B3, 16D1, 76D, 76 fn]
      says: [must not react]
      follow-ups: [extraneous-information]

  - id: spectator-walks-round
    story: A spectator walks round the table, looking at each hand.
    source: Law 76B1
    irregularity: spectator
    facts: {spectator-act: several-hands}
    expect:
      laws: [76B1, 76A1]
      says: [only one player]

  - id: spectator-leans-on-chair
    story: A spectator keeps leaning on East's chair.
    source: Law 76B4
    irregularity: spectator
    facts: {spectator-act: disturbed}
    expect:
      laws: [76B4, 76A1]
      says: [must not disturb]

  - id: spectator-jogs-defender
    story: A spectator stumbles into West, a defender, and two cards fall face up.
    source: WBF minute, 2010, on Law 50
    irregularity: spectator
    facts: {spectator-act: caused}
    expect:
      laws: [76C2, "50", 76A1, 81C3]
      says: [not penalty cards]

  - id: viewer-sends-message
    story: Someone watching the broadcast sends North a message during the session.
    source: Law 76A2
    irregularity: spectator
    facts: {spectator-act: viewer}
    expect:
      laws: [76A2, 16D1]
      says: [no contact]

  - id: spectator-jogs-two-cards
    story: A spectator jogs West's arm, and two small cards fall face up.
    source: WBF minute, 2010, and our reading of Law 16D3
    irregularity: spectator
    facts: {spectator-act: spilled, spilled-board-playable: yes}
    expect:
      laws: [16D3, "50", 16D2(c), 76C2]
      verdict: [board goes on]
      says: [not penalty cards]
      follow-ups: [exposed-card, extraneous-information]

  - id: spectator-spills-whole-hand
    story: At pairs a spectator trips into West at trick one, and the whole hand lands face up.
    source: Laws 12A2 and 12C2(a), and our reading of Law 16D3
    irregularity: spectator
    facts: {spectator-act: spilled, spilled-board-playable: no, finish-foreseeable: no, event-form: pairs}
    expect:
      laws: [16D2(d), 12C2(a), 16D3, 76C2]
      verdict: [both sides get average plus]
      effects: [{kind: adjust-score, score: artificial}, {kind: artificial-score, to: both-sides, average: plus}]
