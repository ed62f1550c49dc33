format: 1
cases:
  - id: penalty-suit-required
    story: >-
      South is declarer and West is about to lead. The only penalty card is East's heart king. South asks for a heart.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: none, lead-option: require,
       offender-seat: east, suit: hearts}
    expect:
      laws: [50D2(a), 50D2(a) fn, "59", 50E2, 16C2]
      no-other-laws: yes
      says: [West must lead hearts, one lead only]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: penalty-suit-forbidden
    story: >-
      South is declarer and West is about to lead. The only penalty card is East's heart king. South forbids a heart.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: none, lead-option: forbid,
       offender-seat: east, suit: hearts}
    expect:
      laws: [50D2(a), 50D2(a) fn, "59", 50E2, 16C2]
      no-other-laws: yes
      says: [until after losing the lead]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: penalty-card-left-down
    story: >-
      South is declarer and West is about to lead. The only penalty card is East's heart king. South lets West lead
      anything.
    source: Law 50D2(b)
    irregularity: lead-restriction
    facts: {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: none, lead-option: leave}
    expect:
      laws: [50D2(b), 50D1(a)]
      says: [may lead any card]
      follow-ups: [lead-restriction]

  - id: minor-card-restricts-no-lead
    story: >-
      South is declarer and West is about to lead. East has the heart four as a minor penalty card, and South wants to
      forbid hearts.
    source: Law 50C
    irregularity: lead-restriction
    facts: {restricted-lead: not-made, penalty-cards: one-minor}
    expect:
      laws: [50C, 50E1]
      not-laws: [50D2]
      says: [no say in the lead]

  - id: leader-has-minor-card
    story: >-
      South is declarer and West is about to lead. East has the heart king as a major penalty card, and West the heart
      three as a minor one. South asks for a heart.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts: {restricted-lead: not-made, penalty-cards: one-major, leader-penalty-card: minor, lead-option: require}
    expect:
      laws: [50D2(a), 50C]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: one-suit-required
    story: >-
      South is declarer and West is about to lead. East has the heart two and five as penalty cards, and West has none.
      South asks for a heart.
    source: Law 51B1(a)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: yes,
       one-suit-lead-option: require}
    expect:
      laws: [51B1(a)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: one-suit-forbidden
    story: >-
      South is declarer and West is about to lead. East has the heart two and five as penalty cards, and West has none.
      South forbids hearts.
    source: Law 51B1(b)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: yes,
       one-suit-lead-option: forbid}
    expect:
      laws: [51B1(b)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: one-suit-left-down
    story: >-
      South is declarer and West is about to lead. East has the heart two and five as penalty cards, and West has none.
      South lets West lead anything.
    source: Law 50D2(b)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: yes,
       one-suit-lead-option: leave}
    expect:
      laws: [50D2(b), 51A, "50D2(b) fn"]
      not-laws: ["50D2(a) fn"]
      says: [stay face up]
      follow-ups: [lead-restriction]

  - id: one-of-two-suits-required
    story: >-
      South is declarer and West is about to lead. East has a heart and a club as penalty cards, and West has none.
      South asks for a club.
    source: Law 51B2(a)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: no,
       several-suits-lead-option: require}
    expect:
      laws: [51B2(a), 51B1(a), 51B fn1, "59", 50D1(a), 50D2]
      not-laws: [51B2(b)]
      says: [other suits stay down]
      effects:
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: two-suits-forbidden
    story: >-
      South is declarer and West is about to lead. East has a heart and a club as penalty cards, and West has none.
      South forbids both suits.
    source: Law 51B2(b)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: no,
       several-suits-lead-option: forbid}
    expect:
      laws: [51B2(b)]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: two-suits-left-down
    story: >-
      South is declarer and West is about to lead. East has a heart and a club as penalty cards, and West has none.
      South lets West lead anything.
    source: Law 51B2(c)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: none, penalty-cards-one-suit: no,
       several-suits-lead-option: leave}
    expect:
      laws: [51B2(c), 51B fn2, 50D1(a), 50D1(b), 50D2]
      says: [stay face up]
      follow-ups: [lead-restriction]

  - id: two-suits-and-leader-minor
    story: >-
      South is declarer and West is about to lead. East has a heart and a club as penalty cards, and West a small spade
      as a minor one. South lets West lead anything.
    source: Law 51B2(c)
    irregularity: lead-restriction
    facts:
      {restricted-lead: not-made, penalty-cards: several, leader-penalty-card: minor, penalty-cards-one-suit: no,
       several-suits-lead-option: leave}
    expect:
      laws: [51B2(c), 50C]
      says: [that one or an honour]

  - id: lead-made-before-options
    story: >-
      East has the heart king as the only penalty card. West, who was warned to wait, wins a trick and at once leads a
      club. South, declarer, calls before playing, and then demands a heart.
    source: Law 50D2
    irregularity: lead-restriction
    facts:
      {restricted-lead: too-soon, penalty-cards: one-major, declarer-played-since: no, penalty-card-waived: no,
       both-defenders-lead-option: require, leader-card-fits-choice: no}
    expect:
      laws: [50D2, "49", 50D1(b), 50B]
      not-laws: [50C]
      effects:
        - {kind: penalty-card, grade: major, whose: partner, card: new}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: lead-before-options-excused
    story: >-
      East has the heart king as the only penalty card. West, never told to wait, leads a club. South, declarer, calls
      before playing. The director excuses the club, and South demands a heart.
    source: Law 50
    irregularity: lead-restriction
    facts:
      {restricted-lead: too-soon, penalty-cards: one-major, declarer-played-since: no, penalty-card-waived: yes,
       leader-penalty-card: none, lead-option: require}
    expect:
      laws: ["50", 50D2(a), 16C2, 50D2, "59", 50E2, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: pick-up-card, whose: partner}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: lead-before-options-played-to
    story: >-
      East has the heart king as a penalty card. West wins a trick and at once leads a club. South, declarer, plays from
      dummy and only then objects.
    source: Law 60A1
    irregularity: lead-restriction
    facts: {restricted-lead: too-soon, penalty-cards: one-major, declarer-played-since: yes}
    expect:
      laws: [60A1, 60A3, 50D2, 50D1(a)]
      effects: [{kind: lead-stands}]

  - id: forbidden-suit-led-anyway
    story: Declarer forbids hearts. West, who holds other suits, cashes a club and then leads a heart.
    source: Law 61A
    irregularity: lead-restriction
    facts: {restricted-lead: disobeyed}
    expect:
      laws: [61A, "59", 50D2(a)]
      says: [is a revoke]
      follow-ups: [revoke]

  - id: restriction-after-withdrawn-call
    story: >-
      North had a bid cancelled in the auction, and North-South have bought the contract. An opponent asks about a lead
      restriction.
    source: Law 26B
    irregularity: lead-restriction
    facts: {restricted-lead: withdrawn-call, withdrawn-call-lead-stage: declaring}
    expect:
      laws: [26B]
      no-other-laws: yes
      says: [no lead restriction]

  - id: last-small-card-and-partner-leads
    story: >-
      East dropped the heart two and the club three together, and has since played the club. West, who has no penalty
      card, is about to lead. South, declarer, forbids hearts.
    source: Laws 50B and 50D2(a)
    irregularity: lead-restriction
    facts: {restricted-lead: not-made, penalty-cards: last-of-several, leader-penalty-card: none, lead-option: forbid}
    expect:
      laws: [50B, 50D2(a)]
      says: [still a major penalty card]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: quick-lead-with-minor-card-down
    story: >-
      East has the heart four as a minor penalty card. West wins a trick and at once leads a club. South, declarer,
      objects to not having been asked.
    source: Law 50C
    irregularity: lead-restriction
    facts:
      {restricted-lead: too-soon, penalty-cards: one-minor}
    expect:
      laws: [50C]
      not-laws: [50D2, "49"]

  - id: lead-with-minor-card-down-played-to
    story: >-
      East has the heart four as a minor penalty card. West leads a club. South, declarer, plays from dummy and then
      objects to not having been asked.
    source: Law 50C
    irregularity: lead-restriction
    facts:
      {restricted-lead: too-soon, penalty-cards: one-minor, declarer-played-since: yes}
    expect:
      laws: [50C]
      not-laws: [50D2, "60"]

  - id: penalty-card-and-withdrawn-call
    story: >-
      East has a major penalty card, and had a call withdrawn with no comparable call. West is to lead for the first
      time. South forbids clubs and leaves the card down.
    source: Laws 26B and 50D2(b)
    irregularity: lead-restriction
    facts:
      {restricted-lead: already-restricted, penalty-cards: one-major, partner-restriction: to-choose,
       withdrawn-call-lead-option: forbid, leader-penalty-card: none, lead-option: leave, offender-seat: east,
       forbidden-suit: clubs}
    expect:
      laws: [26B, 50D2(b)]
      not-laws: ["27", "50D2(a) fn"]
      says: [West must not lead clubs, unless already restricted]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}

  - id: minor-card-and-ban-running
    story: >-
      West is on lead and forbidden to lead spades. East has dropped the heart four.
    source: Laws 50C and 50D2(a)
    irregularity: lead-restriction
    facts:
      {restricted-lead: already-restricted, penalty-cards: one-minor, partner-restriction: chosen, offender-seat: east}
    expect:
      laws: [26B, 50C]
      not-laws: [50D2(b)]
      says: [West must still obey the earlier restriction]

  - id: required-suit-on-the-board
    story: East's heart king is down when West wins a trick. South requires a heart.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, restricted-lead: not-made, penalty-cards: one-major,
       leader-penalty-card: none, lead-option: require}
    expect:
      effects: [{kind: lead-restriction, who: partner, restriction: require, duration: once}, {kind: pick-up-card, whose: offender}]
      verdict: [West must lead hearts now, East picks the card up]
      board: [{change: ends, kind: penalty-card, seat: east}, {change: starts, kind: lead-restriction, seat: west, suit: hearts, restriction: require}]

  - id: forbidden-suit-on-the-board
    story: North's club queen is down when South wins a trick. East, the declarer, forbids clubs.
    source: Law 50D2(a)
    irregularity: lead-restriction
    facts:
      {offender-seat: north, declarer-seat: east, suit: clubs, restricted-lead: not-made, penalty-cards: one-major,
       leader-penalty-card: none, lead-option: forbid}
    expect:
      effects: [{kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}, {kind: pick-up-card, whose: offender}]
      verdict: [South must not lead clubs until after losing the lead, North picks the card up]
      board: [{change: ends, kind: penalty-card, seat: north}, {change: starts, kind: lead-restriction, seat: south, suit: clubs, restriction: forbid}]

  - id: card-left-down-by-seat
    story: East's heart king is down when West wins a trick. South leaves it there.
    source: Law 50D2(b) and its footnote
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, restricted-lead: not-made, penalty-cards: one-major,
       leader-penalty-card: none, lead-option: leave}
    expect:
      verdict: [West may lead any card, East's penalty card stays face up]
      says: [West must wait before every lead]
      follow-ups: [{irregularity: lead-restriction, facts: {offender-seat: east, suit: hearts}}]

  - id: one-of-two-suits-required-on-the-board
    story: East has a heart and a club down. West is on lead, and South requires a club.
    source: Law 51B2(a)
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, suit: hearts, restricted-lead: not-made, penalty-cards: several,
       leader-penalty-card: none, penalty-cards-one-suit: no, several-suits-lead-option: require, named.named-suit: clubs}
    expect:
      effects: [{kind: lead-restriction, who: partner, restriction: require, duration: once}, {kind: pick-up-card, whose: offender}]
      verdict: [West must lead clubs now, 51B2(a)]
      board: [{change: ends-suit, kind: penalty-card, seat: east, suit: clubs}, {change: starts, kind: lead-restriction, seat: west, suit: clubs}]

  - id: card-left-and-suit-forbidden-for-a-call
    story: >-
      East, who had a call withdrawn, leads at West's first turn. South refuses the lead, forbids clubs for the call, and
      leaves the card down.
    source: Laws 26B, 56B and 50D2(b)
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: east, declarer-seat: south, wrong-lead: later, last-trick-lead: no, told-to-lead: no,
       dummy-first-on-lead: no, players-settled-lead: no, card-after-lead: no, defender-lead-accepted: refuse,
       penalty-card-before-lead: yes, restriction-before-lead: yes, earlier-lead-restriction: on-partner,
       rightful-player: partner, other-penalty-cards: none, partner-restriction: to-choose,
       withdrawn-call-lead-option: forbid, forbidden-suit: clubs, lead-option: leave}
    expect:
      verdict: ["West must not lead clubs"]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: card-left-under-an-earlier-ban
    story: >-
      West is still forbidden to lead clubs when East gets a major penalty card. South leaves it down.
    source: Laws 50D2(a) and 50D2(b)
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, restricted-lead: already-restricted, penalty-cards: one-major,
       leader-penalty-card: none, partner-restriction: chosen, lead-option: leave}
    expect:
      verdict: ["must still obey the earlier restriction"]

  - id: two-suits-forbidden-at-one-lead
    story: >-
      East has a heart as a major penalty card, and had a call withdrawn. At West's first lead South forbids hearts for the
      card and clubs for the call.
    source: Laws 26B and 50D2(a)
    irregularity: lead-restriction
    facts:
      {offender-seat: east, declarer-seat: south, restricted-lead: already-restricted, penalty-cards: one-major,
       leader-penalty-card: none, partner-restriction: to-choose, withdrawn-call-lead-option: forbid, forbidden-suit: clubs,
       suit: hearts, lead-option: forbid}
    expect:
      not-laws: [50D2(b), "27"]
      verdict: ["neither forbidden suit"]
      says: [must not lead clubs, ban on hearts]
      effects:
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}
