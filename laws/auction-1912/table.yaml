# Facts that many topics share.

facts:
  offender:
    ask: Whose card was it?
    complete: yes
    choices:
      defender: {label: A defender, means: The offender is a defender}
      declarer: {label: "Declarer, from hand", means: It was declarer's own hand}
      dummy: {label: Dummy, means: It was dummy's hand}
  dummy-drew-attention:
    ask: Did dummy draw attention to it before declarer had claimed a penalty?
    type: yes-no
    yes: Dummy drew attention to it
    no: Dummy did not draw attention to it
    law: ["61", "60"]
    help: >-
      A pointed question such as "Who trumped it?" counts, even if declarer would have noticed anyway. Answer no if
      dummy's cards were not yet on the table, or if dummy only used one of the six rights in Law 60.
    authority: Card Committee, Case 11
  next-deal-cut:
    ask: Has the pack been cut for the next deal?
    type: yes-no
    yes: The pack has been cut for the next deal
    no: The pack has not been cut for the next deal
    law: "95"
  offender-seat:
    ask: Where does the offender sit?
    type: wording
    choices:
      north: {label: North, means: The offender is North}
      east: {label: East, means: The offender is East}
      south: {label: South, means: The offender is South}
      west: {label: West, means: The offender is West}
  declarer-seat:
    ask: Where does declarer sit?
    type: wording
    choices:
      north: {label: North, means: Declarer is North}
      east: {label: East, means: Declarer is East}
      south: {label: South, means: Declarer is South}
      west: {label: West, means: Declarer is West}
  dealer-seat: {ask: "Where does the dealer sit?", type: wording, choices: [north, east, south, west]}
  suit: {ask: "Which suit is called?", type: wording, choices: [spades, hearts, diamonds, clubs]}

seating:
  - when:
      - {offender: defender}
      - {claim-event: [defender-threw, defender-invited, defender-claimed]}
      - {card-handling: defender}
      - {remark: [earlier-bid, earlier-play, drew-attention, named-card, named-partners-card, warned-partner]}
    player: offender
    sits: [left, right]
    of: declarer
    why: A defender sits next to declarer.
  - when:
      - {offender: declarer}
      - {claim-event: [declarer-claimed, declarer-showed]}
      - {card-handling: [hand-held, hand-quitted]}
    player: offender
    sits: same
    of: declarer
    why: The offender's seat does not fit declarer's.
  # Declarer plays dummy's cards, so either seat may be given for them.
  - when: {offender: dummy}
    player: offender
    sits: [same, opposite]
    of: declarer
    why: The offender's seat does not fit declarer's.
  - when: [{dummy-act: [suggested-card, asked-declarer]}, {remark: by-dummy}]
    player: offender
    sits: opposite
    of: declarer
    why: Dummy sits opposite declarer.
  - {when: {improper-call: dealer-passed}, player: offender, sits: same, of: dealer, why: It was the dealer who passed.}

# Here the offender is the player who is bound.
in-force:
  - kind: callable-card
    law: "67"
    say: "{Offender} has an exposed card, which declarer may call"
    still: Does {offender} still have an exposed card on the table?
    ends-when: [{revoke-stage: [hand-over, next-deal-cut]}, {demand-stage: [hand-over, next-deal-cut]}]
    follow-ups:
      {when: "{Offender}'s card is called", say: It cannot force a revoke., law: "67", irregularity: penalty-card}
  - kind: lead-restriction
    fields: {restriction: require}
    law: "79"
    say: Declarer may call a suit if {offender} is the next defender to lead
    still: Is a suit still to be called from {offenders}?
    ends-when: [{revoke-stage: [hand-over, next-deal-cut]}, {demand-stage: [hand-over, next-deal-cut]}]
    follow-ups:
      {when: "{Offender} is on lead", say: Wait for the suit to be called., law: "79", irregularity: lead-restriction}
  - kind: lead-restriction
    law: "66"
    say: "{Offender} must not make the opening lead in the suit of partner's exposed card"
    still: Has {offender} still to make the opening lead?
    ends-with: [revoke, premature-play, defective-trick, claim, card-played, trick-inspection]
    follow-ups:
      when: "{Offender} led that suit"
      say: Wait for my ruling.
      law: "66"
      irregularity: failure-to-comply
      facts: {penalty-demanded: avoid-suit}
  - kind: must-pass
    law: ["50", "65"]
    say: "{Offender} is barred from the bidding"
    still: Does the bar on {offender} still hold?
    ends-when:
      - {bar-lifted: yes}
      - {bidding-over: yes}
      - {exposure-time: [play, before-lead]}
      - {exposer-role: [leader, leaders-partner, declaring-side]}
    ends-with: [revoke, lead-out-of-turn, premature-play, defective-trick, claim, card-played, dummy-infraction]
    follow-ups:
      {when: "{Offender} bids, or wants to", say: Wait for my ruling., law: ["50", "65"], irregularity: barred-partner}
