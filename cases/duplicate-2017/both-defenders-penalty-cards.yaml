format: 1
cases:
  - id: wbf-43-both-penalty-cards-suit-forbidden
    story: >-
      South is declarer and West is about to lead. West has the spade jack as a penalty card, and East the spade seven
      as a major one. South bans spades.
    source: WBF Commentary, Law 50
    published: yes
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: major,
       both-defenders-lead-option: forbid, leader-card-fits-choice: no}
    expect:
      laws: [50D1(b), 50D2(a), "59", 50D1(a), 50E2, 16C2]
      no-other-laws: yes
      says: [which stays down]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: wbf-43-both-penalty-cards-suit-required
    story: >-
      South is declarer and West is about to lead. West has the spade jack as a penalty card, and East the spade seven
      as a major one. South demands a spade.
    source: WBF Commentary, Law 50
    published: yes
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: major,
       both-defenders-lead-option: require, leader-card-fits-choice: yes}
    expect:
      laws: [50D2(a), 50D1(a), 50E2, 16C2]
      not-laws: [50D2(b)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: card-played, whose: partner}
        - {kind: pick-up-card, whose: offender}

  - id: wbf-43-both-penalty-cards-no-option
    story: >-
      South is declarer and West is about to lead. West has the spade jack as a penalty card, and East the spade seven
      as a major one. South places no restriction on the lead.
    source: WBF Commentary, Law 50
    published: yes
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: major,
       both-defenders-lead-option: leave}
    expect:
      laws: [50D2(b), 50D1(a), 50D1(b), 51A, 50E1, 50E3]
      no-other-laws: yes
      says: [must play one to this trick too]
      effects: [{kind: card-played, whose: partner}]

  - id: both-defenders-other-suit-required
    story: >-
      South is declarer and West is about to lead. West has the club jack as a penalty card, and East the spade king.
      South demands a spade.
    source: Law 50D1(b)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: major,
       both-defenders-lead-option: require, leader-card-fits-choice: no}
    expect:
      laws: [50D1(b), 50D2(a), "59", 50D1(a), 50E2, 16C2]
      no-other-laws: yes
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: both-defenders-other-suit-forbidden
    story: >-
      South is declarer and West is about to lead. West has the club jack as a penalty card, and East two spades. South
      bans spades.
    source: Law 51B
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: major,
       both-defenders-lead-option: forbid, leader-card-fits-choice: yes}
    expect:
      laws: [51B, 50D1(a), 50D2(a)]
      not-laws: [50D2(b)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: card-played, whose: partner}
        - {kind: pick-up-card, whose: offender}

  - id: both-defenders-cards-on-the-board
    story: Each defender has a heart down. West is on lead, and South requires a heart.
    source: Laws 50D2(a) and 50D1(a)
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: major,
       both-defenders-lead-option: require, leader-card-fits-choice: yes, named.named-suit: hearts}
    expect:
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: card-played, whose: partner}
        - {kind: pick-up-card, whose: offender}
      verdict: [West must lead the penalty card in hearts, East picks up]
      board: [{change: ends-one, kind: penalty-card, seat: west, suit: hearts}, {change: ends-suit, kind: penalty-card, seat: east, suit: hearts}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east}}, {irregularity: lead-restriction, facts: {offender-seat: west}}]
