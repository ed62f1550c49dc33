format: 1
cases:
  - id: exp-ace-dropped-in-auction
    story: >-
      In the second round of bidding East lets the spade ace fall face up. North-South buy the contract with North as
      declarer, so East is on lead. No other card has been exposed.
    source: https://www.bridgewebs.com/norfolknorwich/page2.html
    published: yes
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: honour,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: [24B, 24E, 50B]
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: ten-dropped-in-auction
    story: The auction is under way when South drops the heart ten face up.
    source: Law 24B
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: honour, offender-seat: south}
    expect:
      status: paused
      asks: auction-exposure-outcome
      laws: [24B, 16C]
      says: [North must pass]
      follow-ups: [could-have-known]
      effects: [{kind: must-pass, who: partner, duration: once}]

  - id: nine-dropped-in-auction
    story: The auction is under way when South drops the heart nine face up.
    source: Law 24A
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: small}
    expect:
      status: paused
      asks: auction-exposure-outcome
      laws: ["24", 24A, 24D, 24E, 16C]
      no-other-laws: yes
      not-laws: [24B, 24C]
      says: [makes nobody pass, earlier duty to pass remains]

  - id: small-card-from-auction-is-minor
    story: East drops the heart nine face up in the auction. South becomes declarer. No other card has been exposed.
    source: Law 24A
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: small,
       auction-exposure-outcome: partner-leads, other-penalty-cards: none}
    expect:
      laws: ["24", 24A, 24E, 16C, "49", "50", 50C]
      no-other-laws: yes
      not-laws: [50D2]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: small-card-led-in-auction
    story: >-
      Thinking the auction over, West leads the club three face up. In the end South declares, so West is on lead. No
      other card has been exposed.
    source: Law 24B
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: led, exposed-cards: small,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: ["24", 24B, 24E, 16C, "50", 50B, 50D1(a)]
      no-other-laws: yes
      not-laws: [24A, 50C]
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: card-led-in-auction-partner-leads
    story: >-
      Thinking the auction over, West leads the club three face up. In the end North declares, and forbids East to lead
      a club. No other card has been exposed.
    source: Law 24B
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: led, exposed-cards: small,
       auction-exposure-outcome: partner-leads, other-penalty-cards: none, lead-option: forbid}
    expect:
      laws: ["24", 24B, 24E, 16C, "50", 50B, 50D2(a), "59"]
      no-other-laws: yes
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: two-cards-in-auction-then-dummy
    story: North drops two small cards face up during the auction, and ends up as dummy.
    source: Law 24C
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: several,
       auction-exposure-outcome: declaring}
    expect:
      laws: [24C, 24D]
      not-laws: ["50"]
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: card-exposed-board-passed-out
    story: After the dealer passes, the next player drops a small club face up. Everyone passes.
    source: Law 24A
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: small,
       auction-exposure-outcome: passed-out}
    expect:
      laws: [24A, 22B]
      not-laws: ["50"]
      says: [passed out]

  - id: card-falls-face-down-in-auction
    story: During the auction West drops an ace, which falls face down. East could not have seen its face.
    source: Law 24
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: none}
    expect:
      laws: ["24"]
      not-laws: [24B]
      says: [auction goes on]

  - id: opponent-knocks-card-out-in-auction
    story: During the auction North reaches for a system card and knocks a king out of East's hand, face up.
    source: Law 24
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: not-own-error}
    expect:
      laws: ["24", 16D3, 16D1]
      not-laws: [24B]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: card-mentioned-in-auction
    story: During the auction West mutters about holding the spade ace, but shows nothing.
    source: Law 16B1
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: named}
    expect:
      laws: ["24", 16B1]
      no-other-laws: yes
      not-laws: [24B]
      says: [makes nobody pass, earlier duty to pass remains]
      follow-ups: [unauthorized-information]

  - id: loot-told-auction-was-over
    story: >-
      A bid is followed by just two passes. The player whose turn it is asks whether the bidding has finished, and both
      opponents say yes. The player leads face up, and the slip is spotted before dummy appears.
    source: https://forums.ebu.co.uk/discussion/comment/11118
    published: yes
    irregularity: exposed-card
    facts: {exposure-time: auction, auction-exposure-cause: told-to-lead}
    expect:
      laws: [47E1]
      not-laws: [24B, "50"]
      effects: [{kind: pick-up-card, whose: offender}]

  - id: two-suits-down-before-lead
    story: >-
      East dropped a small club in the auction, and it is a minor penalty card. Before West leads, East drops the heart
      king too. South, declarer, requires a heart.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: honour, other-penalty-cards: own-minor, penalty-cards-one-suit: no,
       several-suits-lead-option: require}
    expect:
      laws: [50B, 51B2(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}
        - {kind: lead-restriction, who: partner, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}

  - id: both-defenders-down-before-lead
    story: >-
      West has a major penalty card from the auction. Before West leads, East drops the heart king face up. South,
      declarer, leaves both cards down.
    source: Law 50D2(b)
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: honour, other-penalty-cards: partner, leader-penalty-card: major,
       both-defenders-lead-option: leave}
    expect:
      laws: [50D2(b), 50D1(a)]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: card-played, whose: partner}

  - id: three-cards-down-before-lead
    story: >-
      Each defender has a minor penalty card from the auction, and East's is a heart. Before West leads, East drops the
      heart king too. South, declarer, forbids hearts.
    source: Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: before-lead, offender: defender, exposure-before-lead: dropped, partner-to-lead: yes,
       exposed-cards: honour, other-penalty-cards: both, leader-penalty-card: minor, penalty-cards-one-suit: yes,
       one-suit-lead-option: forbid}
    expect:
      laws: [50B, 51B1(b), 50C]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}
        - {kind: penalty-card, grade: major, whose: offender, card: existing}
        - {kind: lead-restriction, who: partner, restriction: forbid, duration: while-on-lead}
        - {kind: pick-up-card, whose: offender}

  - id: auction-ace-reported-late
    story: >-
      West drops an ace face up in the auction and picks it up. The director is called after the last pass. South
      declares, and no other card was exposed.
    source: Law 24E
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: accident, exposed-cards: honour,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: [24E, 50B, 9B1(a)]
      not-laws: [24B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: auction-card-reported-in-play
    story: >-
      West drops the club four face up in the auction and picks it up. The director is called at trick two. West,
      defending, still holds it, and no other card was exposed. The director judges that the delay has cost nothing.
    source: Laws 24E and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: accident, exposed-cards: small,
       auction-exposure-outcome: lead-made, other-penalty-cards: none, late-call-forfeits: no}
    expect:
      laws: [24E, 50C, 11A]
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]

  - id: auction-lead-reported-in-play
    story: >-
      West leads the club four in the auction and picks it up. The director is called at trick two. West, defending,
      still holds it, and no other card was exposed. The director judges that the delay has cost nothing.
    source: Laws 24E and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: led, exposed-cards: small,
       auction-exposure-outcome: lead-made, other-penalty-cards: none, late-call-forfeits: no}
    expect:
      laws: ["24", 24E, 9B1(a), 11A, "50", 50B, 50D1(a), "83", "92"]
      no-other-laws: yes
      not-laws: [24B]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: unseen-auction-card-reported-late
    story: >-
      After the last pass South mentions that West dropped a card face down during the auction.
    source: Law 24
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: accident, exposed-cards: none}
    expect:
      laws: ["24"]
      says: [no penalty]

  - id: knocked-auction-card-reported-late
    story: >-
      North knocked a king out of East's hand during the auction. The director is called after the last pass.
    source: Laws 24 and 16D3
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: not-own-error}
    expect:
      laws: ["24", 16D3]
      no-other-laws: yes
      says: [no penalty card]

  - id: auction-remark-reported-late
    story: >-
      West muttered about holding the spade ace during the auction. The director is called after the last pass.
    source: Law 16B1
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: named}
    expect:
      laws: [16B1]
      follow-ups: [unauthorized-information]

  - id: auction-card-then-partner-leads-at-once
    story: >-
      East drops the spade ace face up in the auction, and the director has it left on the table. South becomes
      declarer, and West leads at once, before anyone has spoken. No other card was exposed.
    source: Laws 24E and 50D2
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: accident, exposed-cards: honour,
       auction-exposure-outcome: lead-just-made, other-penalty-cards: none}
    expect:
      laws: ["24", 24B, 24E, 16C, "49", "50", 50D]
      no-other-laws: yes
      follow-ups: [lead-restriction, penalty-card-not-played]
      says: [lead might have to be changed]
      not-laws: [11A, 50C]
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: auction-card-raised-when-it-suits
    story: >-
      East drops the spade king face up in the auction and picks it up. South, declarer, says nothing until trick six,
      when a lead ban would help. East still holds the king. The director judges that South waited too long.
    source: Law 11A
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: accident, exposed-cards: honour,
       auction-exposure-outcome: lead-made, late-call-forfeits: yes}
    expect:
      laws: ["24", 24E, 9B1(a), 11A, 16C2, 16C3, "83", "92"]
      no-other-laws: yes
      follow-ups: [unauthorized-information]
      not-laws: ["50"]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: auction-card-already-played
    story: >-
      East drops the spade ace face up in the auction and picks it up. East wins trick one with it, and the director
      first hears of this at trick three.
    source: Laws 24 and 16C3
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: accident, exposed-cards: honour,
       auction-exposure-outcome: card-played}
    expect:
      laws: [24E, 16C3]
      follow-ups: [unauthorized-information]
      says: [no penalty card]
      not-laws: ["50"]

  - id: two-cards-led-in-auction
    story: >-
      Thinking the auction over, West leads face up, and two small cards come out together. The auction has a round
      still to run.
    source: Law 24C
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: led, exposed-cards: several}
    expect:
      status: paused
      asks: auction-exposure-outcome
      laws: [24C]
      follow-ups: [inadmissible-call, could-have-known]
      not-laws: [24B]
      effects:
        - {kind: must-pass, who: partner, duration: once}

  - id: small-card-shown-in-auction
    story: >-
      West holds up the club three on purpose in the auction, for all to see. South declares, so West is on lead.
      No other card has been exposed.
    source: Law 24E, and our reading of Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: shown, exposed-cards: small,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: ["24", 24A, 24E, 16C, "49", "50", 50B, 50D1(a)]
      no-other-laws: yes
      says: [does not grade]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: small-card-shown-in-auction-partner-leads
    story: >-
      East holds up the club three on purpose in the auction, for all to see. South declares, and leaves the card down.
      No other card has been exposed.
    source: Law 24E, and our reading of Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: shown, exposed-cards: small,
       auction-exposure-outcome: partner-leads, other-penalty-cards: none, lead-option: leave}
    expect:
      laws: ["24", 24A, 24E, 16C, "49", "50", 50B, 50D2(b)]
      no-other-laws: yes
      says: [does not grade]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: shown-card-reported-in-play
    story: >-
      West holds up the club three on purpose in the auction, and still has it, defending, when the director is called at
      trick two. The director judges that the delay has cost nothing.
      No other card has been exposed.
    source: Law 24E, and our reading of Law 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: shown, exposed-cards: small,
       auction-exposure-outcome: lead-made, other-penalty-cards: none, late-call-forfeits: no}
    expect:
      laws: [24E, 50B, 50D1(a)]
      says: [does not grade]
      effects: [{kind: penalty-card, grade: major, whose: offender, card: new}]

  - id: two-cards-led-offender-on-lead
    story: >-
      West leads in the auction, and two small clubs come out together. South declares, so West is on lead.
      No other card has been exposed.
    source: Laws 24E and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction, auction-exposure-cause: led, exposed-cards: several,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: [24E, 50B]
      says: [All the exposed cards are major]
      effects:
        - {kind: must-pass, who: partner, duration: once}
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: two-cards-led-reported-in-play
    story: >-
      West leads two small clubs together in the auction, and still has both when the director is called at trick two.
      West defends. The director judges that the delay has cost nothing.
      No other card has been exposed.
    source: Laws 24E and 50B
    irregularity: exposed-card
    facts:
      {exposure-time: auction-over, auction-exposure-cause: led, exposed-cards: several,
       auction-exposure-outcome: lead-made, other-penalty-cards: none, late-call-forfeits: no}
    expect:
      laws: [24E, 50B]
      says: [All the exposed cards are major]
      effects:
        - {kind: penalty-card, grade: major, whose: offender, card: new}

  - id: east-drops-a-king-in-the-auction
    story: >-
      East drops the king of clubs face up in the middle of the auction.
    source: Law 24B
    irregularity: exposed-card
    facts:
      {offender-seat: east, exposure-time: auction, auction-exposure-cause: accident, exposed-cards: honour}
    expect:
      status: paused
      laws: [24B]
      verdict: [West must pass once]
      board: [{change: starts, kind: must-pass, seat: west, duration: once}]
      follow-ups: [{irregularity: inadmissible-call, facts: {inadmissible-call: must-pass, offender-seat: west}}]
      effects: [{kind: must-pass, who: partner, duration: once}]

  - id: east-drops-a-four-and-has-the-lead
    story: >-
      East drops the four of clubs in the auction, and then has the opening lead.
    source: Laws 24A, 24E and 50B
    irregularity: exposed-card
    facts:
      {offender-seat: east, exposure-time: auction, auction-exposure-cause: accident, exposed-cards: small,
       auction-exposure-outcome: offender-leads, other-penalty-cards: none}
    expect:
      laws: [24A, 24E]
      seats: {declarer-seat: north}
      effects: [{kind: penalty-card, grade: minor, whose: offender, card: new}]
