format: 1
cases:
  - id: ebu-still-thinking-found-at-end
    story: >-
      East is thinking about trick twelve. Declarer leads to the last trick, West and dummy follow, and declarer calls it a
      revoke.
    source: White Book 8.67.1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: still-thinking, defective-trick-noticed: in-play}
    expect:
      laws: [WB 8.67.1, "67", 44B, 44G]
      not-laws: ["64", 67B, 66D]
      says: [not defective, no trick is transferred]

  - id: ebu-still-thinking-found-at-once
    story: East is thinking about trick twelve when declarer leads to the last trick. Nobody else has played.
    source: White Book 8.67.1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: still-thinking, defective-trick-noticed: at-once}
    expect:
      laws: [WB 8.67.1, "67"]
      not-laws: [67A1]
      says: [not defective]

  - id: ebu-still-thinking-after-play
    story: The cards are all played before declarer objects that East was still thinking when the last trick began.
    source: White Book 8.67.1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: still-thinking, defective-trick-noticed: after-play}
    expect:
      laws: [WB 8.67.1]
      not-laws: ["64", 67B]
      says: [no revoke]

  - id: ebu-still-thinking-when-claimed
    story: East is thinking about trick twelve while the others run on, and declarer claims.
    source: White Book 8.67.1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: still-thinking, defective-trick-noticed: after-claim}
    expect:
      laws: [WB 8.67.1]
      not-laws: ["64", 67B1]
      verdict: [not defective]
      follow-ups: [claim]

  - id: ebu-missed-trick-at-once
    story: East plays no card to trick five, and says so as declarer leads to the next.
    source: Law 67A1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: no-card, defective-trick-noticed: at-once}
    expect:
      laws: [67A1]
      not-laws: [WB 8.67.1]

  - id: ebu-two-small-neither-meant
    story: West reaches for a king, and two small cards come out in its place.
    source: White Book 8.58.2
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: yes
      other-penalty-cards: none
      cards-played-together: two-small
    expect:
      laws: [WB 8.58, 58B2, 50B, 58B3]
      not-laws: [51A]
      says: [chooses a legal card]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: ebu-honour-and-small-neither-meant
    story: West reaches for a spade, and the queen and four of hearts come out. West plays the queen.
    source: White Book 8.58.2
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: defender
      extra-card-found-late: no
      extra-card-snatched-back: no
      meant-neither-card: yes
      other-penalty-cards: none
      cards-played-together: honour-and-small
      honour-or-small-card: honour
    expect:
      laws: [WB 8.58, 58B2, 50B]
      says: [honour is played]
      effects:
        - {kind: penalty-card, grade: minor, whose: offender, card: new}

  - id: ebu-dummy-points-out-defender
    story: During play, dummy is first to complain that a defender is handling the played cards.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-pointed-out: other
      offender: defender
      dummy-rights-lost: no
    expect:
      laws: [WB 8.43.1, 43B1, 90A, WB 8.12.3]
      says: [giving the declaring side, 25% of a top, 6 IMPs, 1 victory point, five boards]
      follow-ups: [standard-penalty]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-points-out-declarer
    story: During play, dummy is first to point out a slip of declarer's.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-pointed-out: other
      offender: declarer
      dummy-rights-lost: no
    expect:
      laws: [WB 8.43.1, 43B1, 90A, WB 8.12.3]
      says: [giving the declaring side]
      effects:
        - {kind: penalize, side: offenders, type: procedural}

  - id: ebu-revoke-checked
    story: Declarer thinks that West revoked on the trick just turned. West had no card of the suit.
    source: White Book 8.61.1
    irregularity: revoke-inquiry
    facts: {revoke-inquiry: suspected, could-have-complied: no}
    expect:
      laws: [WB 8.61.1, 61C, 66C]
      says: [without exposing]

  - id: ebu-dummy-points-out-revoke
    story: Two tricks after West's revoke, dummy points it out. Declarer won that trick, and play is still going on.
    source: White Book 8.43.1
    irregularity: revoke
    facts:
      since-revoke: played
      play-over: no
      offender: defender
      revoke-by-dummy: no
      revoke-trick-twelve: no
      other-revoke: no
      revoke-raised-late: no
      revoke-claim-disputed: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-raised-by-dummy: yes
      revoke-ruled-by-players: no
      dummy-rights-lost: no
      revoke-trick-winner: opponent
      revoke-later-trick: no
    expect:
      status: paused
      asks: revoke-later-trick-by-end
      laws: [WB 8.43.1, 43A1(b), 43B1, 63B]
      not-laws: [43B2, WB 8.58]
      says: [should have waited]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-points-out-exposed-card
    story: West drops an ace. Dummy is first to say so.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts: {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: exposed-card, dummy-rights-lost: no}
    expect:
      status: question
      asks: defender-exposure
      laws: [WB 8.43.1]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-points-out-opening-lead
    story: East makes the opening lead out of turn. Dummy is first to say so.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts: {dummy-action: pointed-out, dummy-spoke-when: first, dummy-pointed-out: opening-lead}
    expect:
      status: question
      asks: dummy-seen
      laws: [WB 8.43.1]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-without-rights-speaks
    story: >-
      Dummy, who has looked into a defender's hand, is first to point out that defender's dropped card. The defenders gain
      nothing.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-pointed-out: exposed-card
      dummy-rights-lost: yes
      defenders-gained-unrectified: no
    expect:
      laws: [WB 8.43.1, 43B3, 43A2]
      not-laws: ["44"]
      says: [gets no options]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-without-rights-raised-revoke
    story: >-
      Dummy, who had looked into a defender's hand, pointed out a revoke in play. The table finished the board before calling.
    source: White Book 8.43.1
    irregularity: revoke
    facts:
      since-revoke: played
      play-over: yes
      revoke-raised-late: no
      revoke-claim-disputed: no
      revoke-ruled-by-players: yes
      dummy-rights-lost: yes
      revoke-by-dummy: no
      revoke-trick-twelve: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      revoke-raised-by-dummy: yes
      offender: defender
      defenders-gained-unrectified: no
    expect:
      laws: [WB 8.43.1, 43B3, 43A2]
      not-laws: ["44"]
      says: [revoke stands]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-without-rights-scored
    story: After the board is scored, the defenders say that dummy had seen a hand, and was first to point out their slip.
    source: White Book 8.43.1
    irregularity: dummy-infraction
    facts:
      board-scored: yes
      ruling-request-time: in-time
      dummy-action: pointed-out
      dummy-spoke-when: first
      dummy-rights-lost: yes
      offender: defender
      defenders-gained-unrectified: no
    expect:
      laws: [WB 8.43.1, 43B3, 43A2]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-may-dummy-speak
    story: During play, dummy asks whether dummy may point out a revoke.
    source: White Book 8.43.1
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: play, speaker-is-dummy: yes}
    expect:
      laws: [WB 8.43.1, 9A4, 9A3, 43A1(a), 43A1(b), 81C3, 43B1, 65B3, 43B3]
      says: [advises]

  - id: ebu-missed-trick-five
    story: At trick nine, East has a card too many, having played none to trick five.
    source: Law 67B1
    irregularity: defective-trick
    facts: {card-count: thirteen-each, trick-defect: no-card, defective-trick-noticed: in-play}
    expect:
      status: question
      asks: offender
      laws: [67B1]
      not-laws: [WB 8.67.1]

  - id: ebu-declarer-meant-neither
    story: Declarer reaches for one card, and two others come out.
    source: Law 58B2
    irregularity: simultaneous-plays
    facts:
      simultaneous-cards-from: one-hand
      offender: declarer
      extra-card-found-late: no
      meant-neither-card: yes
      cards-played-together: two-small
    expect:
      laws: [58B2, 48A]
      not-laws: [WB 8.58]
      effects:
        - {kind: pick-up-card, whose: offender}

  - id: ebu-dummy-may-prevent
    story: Dummy asks whether dummy may stop a lead from the wrong hand.
    source: Law 9A3
    irregularity: drawing-attention
    facts: {speaking-up: prevent, speaking-up-stage: play, speaker-is-dummy: yes}
    expect:
      laws: [9A3]
      not-laws: [WB 8.43.1]

  - id: ebu-dummy-to-be-speaks
    story: Before the lead, the player who will be dummy points out an insufficient bid.
    source: Law 9A1
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: auction, speaker-is-dummy: yes}
    expect:
      laws: [9A1]
      not-laws: [WB 8.43.1]

  - id: ebu-defender-speaks
    story: During play, a defender points out a lead from the wrong hand.
    source: Law 9A2
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: play, speaker-is-dummy: no}
    expect:
      laws: [9A2]
      not-laws: [WB 8.43.1]

  - id: ebu-dummy-without-rights-in-play
    story: Dummy, who has looked into a defender's hand, points out an established revoke during play.
    source: White Book 8.43.1
    irregularity: revoke
    facts:
      since-revoke: played
      revoke-trick-twelve: no
      revoke-raised-late: no
      revoke-claim-disputed: no
      revoke-by-dummy: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      offender: defender
      play-over: no
      revoke-ruled-by-players: no
      revoke-raised-by-dummy: yes
      dummy-rights-lost: yes
    expect:
      status: paused
      asks: defenders-gained-unrectified
      laws: [WB 8.43.1, 43B3]
      says: [Play on]
      effects:
        - {kind: penalize, side: non-offenders, type: procedural}

  - id: ebu-dummy-with-rights-and-own-ruling
    story: Dummy pointed out a revoke in play, and the table moved a trick itself. The director cancels that.
    source: Law 10B
    irregularity: revoke
    facts:
      since-revoke: played
      revoke-trick-twelve: no
      revoke-raised-late: no
      revoke-claim-disputed: no
      revoke-by-dummy: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      offender: defender
      play-over: yes
      revoke-ruled-by-players: yes
      revoke-raised-by-dummy: yes
      dummy-rights-lost: no
      own-ruling-stands: no
    expect:
      status: question
      asks: revoke-trick-winner
      laws: [10B]
      not-laws: [43B3]

  - id: ebu-dummy-without-rights-kept-quiet
    story: >-
      Dummy had looked into a defender's hand, but it was declarer who pointed out the revoke. The director cancels the
      table's own ruling.
    source: Law 10B
    irregularity: revoke
    facts:
      since-revoke: played
      revoke-trick-twelve: no
      revoke-raised-late: no
      revoke-claim-disputed: no
      revoke-by-dummy: no
      other-revoke: no
      revoke-of-penalty-card: no
      revoke-on-uncalled-lead: no
      offender: defender
      play-over: yes
      revoke-ruled-by-players: yes
      revoke-raised-by-dummy: no
      dummy-rights-lost: yes
      own-ruling-stands: no
    expect:
      status: question
      asks: revoke-trick-winner
      laws: [10B]
      not-laws: [43B3]
