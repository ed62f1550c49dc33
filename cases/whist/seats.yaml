format: 1
cases:
  - id: suit-owed-by-both-partners
    story: West leads out of turn, and the opponents choose to call a suit later.
    source: Law 62
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: west, false-lead-followed: none, false-lead-penalty: call-suit, meant-for-last-trick: no,
       partners-consulted: no, rightful-leader: opponent}
    expect:
      laws: ["62"]
      verdict: [North-South call a suit]
      board: [{change: starts, kind: lead-restriction, seat: west}, {change: starts, kind: lead-restriction, seat: east}]
      follow-ups:
        - {irregularity: lead-restriction, facts: {offender-seat: west}}
        - {irregularity: lead-restriction, facts: {offender-seat: east}}
      effects:
        - {kind: lead-restriction, who: both, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}
  - id: called-suit-frees-both-partners
    story: East is on lead, and has none of the suit called.
    source: Law 66
    irregularity: lead-restriction
    facts: {offender-seat: east, suit: hearts, holds-called-suit: no}
    expect:
      laws: ["66"]
      verdict: [penalty is paid]
      board: [{change: ends, kind: lead-restriction, seat: east}, {change: ends, kind: lead-restriction, seat: west}]
  - id: trump-card-left-by-the-dealer
    story: North dealt, and the trump card is still down after the first trick is turned.
    source: Law 52
    irregularity: trump-card
    facts: {offender-seat: north, trump-card-fault: left-down, first-trick-quitted: yes}
    expect:
      laws: ["52"]
      seats: {dealer-seat: north}
      verdict: [East-West may call for the trump card]
      board: [{change: starts, kind: callable-card, seat: north}]
      effects: [{kind: callable-card, whose: dealer}]
  - id: revoke-verdict-is-whole
    story: West revoked once. After the hand, North-South choose to add three points.
    source: Laws 72 and 82
    irregularity: revoke
    facts:
      {offender-seat: west, revoke-stage: hand-over, held-suit-led: yes, all-hands-thrown: no, both-sides-revoked: no,
       revoke-option: add-points, revokes: 1}
    expect:
      laws: ["72", "82"]
      verdict: [North-South add three points, East-West cannot win the game]
      effects: [{kind: limit-points, points: 4, side: offenders}, {kind: award-points, points: 3, to: non-offenders}]
