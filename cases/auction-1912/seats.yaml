format: 1
cases:
  - id: suit-owed-by-both-partners
    story: West leads out of turn, and the opponents choose to call a suit later.
    source: Law 76
    irregularity: lead-out-of-turn
    facts:
      {offender-seat: west, false-lead-followed: none, false-lead-penalty: call-suit, declarer-seat: south,
       dummy-drew-attention: no}
    expect:
      laws: ["76"]
      verdict: [South calls a suit]
      board: [{change: starts, kind: lead-restriction, seat: west}, {change: starts, kind: lead-restriction, seat: east}]
      follow-ups:
        - {irregularity: lead-restriction, facts: {offender-seat: west}}
        - {irregularity: lead-restriction, facts: {offender-seat: east}}
      effects:
        - {kind: lead-restriction, who: both, restriction: require, duration: once}
        - {kind: pick-up-card, whose: offender}
  - id: called-suit-frees-both-partners
    story: East is on lead, and has none of the suit called.
    source: Law 79
    irregularity: lead-restriction
    facts: {offender-seat: east, suit: hearts, holds-called-suit: no}
    expect:
      laws: ["79"]
      verdict: [penalty is paid]
      board: [{change: ends, kind: lead-restriction, seat: east}, {change: ends, kind: lead-restriction, seat: west}]
  - id: barred-partner-on-the-board
    story: South bids too low in turn, and the opponents at once take the penalty.
    source: Law 50
    irregularity: insufficient-bid
    facts:
      {offender-seat: south, bid-value: less, bid-in-turn: yes, after-faulty-bid: pointed-out, insufficient-bid-option:
       penalize}
    expect:
      laws: ["50"]
      verdict: [South must make the bid high enough, North must pass unless]
      board: [{change: starts, kind: must-pass, seat: north}]
      follow-ups: [{irregularity: barred-partner, facts: {offender-seat: north}}]
      effects: [{kind: must-pass, who: partner, duration: throughout}]
  - id: dummy-gives-declarer
    story: North, who is dummy, asks whether partner has any of the suit led.
    source: Law 60
    irregularity: dummy-infraction
    facts: {offender-seat: north, dummy-act: asked-declarer}
    expect:
      laws: ["60"]
      seats: {declarer-seat: south}
      verdict: [no penalty]
      follow-ups: [{irregularity: revoke, facts: {offender-seat: south}}]
