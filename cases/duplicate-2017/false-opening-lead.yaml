format: 1
cases:
  - id: opening-lead-face-down-by-wrong-defender
    story: >-
      South is declarer. East puts a card face down and asks for questions. South says that it is West's lead.
    source: Law 41A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: face-down, offender-seat: east, declarer-seat: south}
    expect:
      laws: [41A, "54"]
      not-laws: [54D, "50"]
      says: [West leads]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: loot-dummy-makes-opening-lead
    story: >-
      The auction is over and South is to play the hand. Before either defender has led, North faces a card as the
      opening lead.
    source: https://abda.au/forum/index.php?prev_next=next&topic=175.0
    published: yes
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: north,
       defenders-cards-on-false-lead: none}
    expect:
      laws: [54E, "24", 24D, 16C1]
      no-other-laws: yes
      says: [cannot be accepted]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: loot-declarer-leads-defender-tables
    story: >-
      North is to play six diamonds doubled, but faces an opening lead. East puts a hand down as dummy and all four play
      to the trick. The director holds that North caused the muddle.
    source: https://forums.ebu.co.uk/discussion/275/wrong-declarer-dummy-and-defenders
    published: yes
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: north, offender-seat: north,
       defenders-cards-on-false-lead: both, penalty-card-waived: yes}
    expect:
      laws: [54E, 24D, 24E, "50"]
      says: [no penalty cards]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarers-opening-lead-answered-by-lho
    story: >-
      South, the declarer, faces a club as the opening lead, and North says at once that it is a mistake. West puts a
      club on it anyway. The director sees no excuse for that.
    source: Laws 54E, 24D, 24E
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: south,
       defenders-cards-on-false-lead: lho, penalty-card-waived: no}
    expect:
      laws: [54E, 24D, 24E]
      not-laws: ["25"]
      follow-ups: [lead-restriction]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: penalty-card, grade: major, whose: lho, card: new}

  - id: declarers-opening-lead-answered-by-rho
    story: >-
      South, the declarer, faces a club as the opening lead, and North says at once that it is a mistake. East puts a
      club on it anyway. The director sees no excuse for that.
    source: Laws 54E, 24D, 24E
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: south,
       defenders-cards-on-false-lead: rho, penalty-card-waived: no}
    expect:
      laws: [54E, 24D, 24E, 50B, 50D1(a), 50D2]
      not-laws: ["25"]
      follow-ups: [lead-restriction]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: penalty-card, grade: major, whose: rho, card: new}

  - id: declarers-opening-lead-answered-by-both
    story: >-
      South, the declarer, faces a club as the opening lead, and North says at once that it is a mistake. West and East
      put a club on it anyway. The director sees no excuse for that.
    source: Laws 54E, 24D, 24E
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: south,
       defenders-cards-on-false-lead: both, penalty-card-waived: no}
    expect:
      laws: [54E, 24D, 24E]
      not-laws: ["25"]
      follow-ups: [lead-restriction]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: penalty-card, grade: major, whose: lho, card: new}
        - {kind: penalty-card, grade: major, whose: rho, card: new}

  - id: lead-faced-on-word-that-auction-ended
    story: >-
      South bids 3NT and only two passes follow. Both opponents tell East that the auction is over and that East is to
      lead, and East faces a club.
    source: Law 47E1
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: auction-unfinished, told-to-lead: yes}
    expect:
      laws: [47E1, "24", 16C1, 16C2]
      says: [auction goes on]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: lead-faced-before-last-pass
    story: >-
      South bids 3NT and West passes. Unprompted, West faces the club four while North is still thinking.
    source: Law 24B
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: auction-unfinished, told-to-lead: no, exposed-cards: small}
    expect:
      status: paused
      asks: auction-exposure-outcome
      laws: [24B]
      not-laws: [54D, 24A, 24C]
      effects:
        - {kind: must-pass, who: partner, duration: once}

  - id: declarer-leads-face-down
    story: >-
      South, the presumed declarer, puts a card face down as if on lead. West says that it is not South's lead.
    source: Law 41A
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: face-down, offender-seat: south, declarer-seat: south}
    expect:
      laws: [41A]
      says: [West leads]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarers-opening-lead-lho-excused
    story: >-
      South, the declarer, faces a club as the opening lead, and West follows to it before anyone speaks. The director
      holds that South caused the muddle.
    source: Laws 54E, 24D, 50
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: south,
       defenders-cards-on-false-lead: lho, penalty-card-waived: yes}
    expect:
      laws: [54E, 24D, "50"]
      not-laws: [50B]
      says: [no penalty cards]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: declarers-opening-lead-rho-excused
    story: >-
      South, the declarer, faces a club as the opening lead, and East follows to it before anyone speaks. The director
      holds that South caused the muddle.
    source: Laws 54E, 24D, 50
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, declarer-seat: south, offender-seat: south,
       defenders-cards-on-false-lead: rho, penalty-card-waived: yes}
    expect:
      laws: [54E, 24D, "50"]
      not-laws: [50B]
      says: [no penalty cards]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: dummy-leads-and-east-follows
    story: North, who is to be dummy, faces a lead, and East plays to it. The director does not excuse East's card.
    source: Laws 54E, 24D, 24E
    irregularity: opening-lead-out-of-turn
    facts:
      {opening-lead-fault: declaring-side, offender-seat: north, declarer-seat: south, defenders-cards-on-false-lead: lho,
       penalty-card-waived: no}
    expect:
      laws: [54E, 24E]
      verdict: [shown by East is a major penalty card]
      board: [{change: starts, kind: penalty-card, seat: east}]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east}}]
      effects:
        - {kind: pick-up-card, whose: offender}
        - {kind: penalty-card, grade: major, whose: lho, card: new}
