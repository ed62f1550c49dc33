format: 1
cases:
  - id: ui-dealer-hesitates-passes
    story: >-
      The dealer takes a long time and then passes. All four agree about the pause, and the dealer's partner asks
      whether bidding is still allowed.
    published: yes
    source: https://welshbridgeunion.org/director-training/directors-notes/
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: no
    expect:
      status: paused
      asks: logical-alternative
      laws: [73C1, 73D1, 73A2, 16B1(a), 16B1(b)]
      says: [may still bid]
      not-laws: [85A1, 75A]

  - id: hesitation-disputed-and-not-found
    story: >-
      West says that North's pass was slow. North and South say that it took the ten seconds required after West's jump,
      and East is unsure. The director believes North and South.
    source: Laws 16B1 and 85A1
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: not-found
    expect:
      laws: [16B1, 85A1]
      says: [Nobody is restricted]

  - id: question-during-auction
    story: >-
      Over South's 1C, West asks pointedly whether it shows real clubs, then passes. West denies any stress, but the
      director believes the other three. The auction is still running.
    source: Laws 16B1 and 73A1
    irregularity: unauthorized-information
    facts:
      information-source: remark
      information-passed: found
      play-over: no
    expect:
      status: paused
      asks: logical-alternative
      laws: [16B1, 73A1, 16B3, 85A1, 16B2, 73A2, 73B, 90A, 73C1, "83", 92A, 92B]
      no-other-laws: yes
      says: [Please carry on]
      not-laws: [73D1]

  - id: opponents-hesitation-may-be-used
    story: >-
      East pauses over 4H and passes. South declares, plays East for the missing honours because of the pause, and makes
      the contract. East-West complain.
    source: Laws 16A1(a) and 73D1
    irregularity: unauthorized-information
    facts:
      information-source: legal-action
    expect:
      laws: [16A1(a), 73D1, 16A1(c), 16A1(d), 16A2]
      not-laws: [16B3]
      says: [may be used]

  - id: hesitation-that-misled-declarer
    story: >-
      West pauses before following with a singleton, and declarer complains at once. Play is not over.
    source: Law 73E2
    irregularity: unauthorized-information
    facts:
      information-source: opponent-misled
      play-over: no
    expect:
      status: paused
      asks: false-inference
      laws: [73E2, 73D2, 73D1, 73D3]
      not-laws: [16B3]

  - id: overheard-is-not-from-partner
    story: >-
      Before the auction North reports hearing "that was a top" from the next table, with no idea of the board. The
      director sees no likely effect.
    source: Law 16D1
    irregularity: unauthorized-information
    facts:
      information-source: outside
      extraneous-stage: before-auction
      extraneous-interferes: no
    expect:
      laws: [16D1, 16D2]
      not-laws: [16B, 16D2(a), 16D2(d)]
      follow-ups: [extraneous-information]

  - id: withdrawn-call-complaint-in-play
    story: >-
      East's 1S out of turn was cancelled and replaced by a pass, which was not comparable. At trick three declarer
      complains that West has switched to a spade.
    source: Laws 16C1 and 16C2
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: other
      play-over: no
    expect:
      status: paused
      asks: logical-alternative
      laws: [16C1, 16C2, 16C3, 16B1(b)]
      not-laws: [16D]

  - id: withdrawn-slip-complaint
    story: >-
      South pulled 1S by a slip and was allowed to change it to 1H. After play, East complains that North saw the 1S.
    source: Law 25A1
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: slip
    expect:
      laws: [25A1, 25A6]
      not-laws: [16C]
      says: [never made]

  - id: comparable-call-complaint
    story: >-
      South's 1H out of turn was replaced by a call that the director found comparable. West says that North had to
      ignore the 1H.
    source: Laws 23B and 23C
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: comparable
    expect:
      laws: [23B, 23C]
      not-laws: [16C]
      follow-ups: [withdrawn-call-gain]

  - id: corrected-insufficient-bid-complaint
    story: >-
      South's insufficient 1H, natural, was corrected to a natural 2H. West says that North had to ignore the 1H.
    source: Laws 27B1 and 27D
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: corrected-bid
    expect:
      laws: [27B1, 27D]
      not-laws: [16C]
      follow-ups: [withdrawn-call-gain]

  - id: hesitation-names-the-seats
    story: >-
      West thinks for half a minute over South's 4H and passes. All agree, and North calls the director before East has
      called.
    source: Laws 16B1 and 73C1
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: no
      offender-seat: west
    expect:
      status: paused
      asks: logical-alternative
      laws: [16B1, 73C1, 16B3]
      says: [East may still bid, If North-South feel harmed]

  - id: non-offender-uses-withdrawn-call
    story: >-
      East's 1NT out of turn was cancelled. South declares and finesses against East for every honour. After play, East
      complains that South went by the 1NT.
    source: Law 16C1
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: non-offender
    expect:
      laws: [16C1, 16A1(b)]
      not-laws: [16C3]
      says: [will not change the score]

  - id: complaint-about-penalty-card-on-table
    story: >-
      East's spade ace is on the table as a penalty card. West, left free to lead anything, leads a low spade from king,
      queen and jack. Declarer objects at once.
    source: Law 50E1
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: penalty-card
      play-over: no
      penalty-card-state: on-table
    expect:
      laws: [50E, 50E1]
      no-other-laws: yes
      not-laws: [16C2]

  - id: complaint-after-play-about-penalty-card
    story: >-
      West led low to East's penalty card, the spade ace, while it lay on the table. Declarer complains after play, but
      every defence takes the same tricks.
    source: Laws 50E1 and 50E4
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: penalty-card
      play-over: yes
      penalty-card-state: on-table
      penalty-card-helped: no
    expect:
      laws: [50E4]
      not-laws: [16C2, "50D2(b) fn"]

  - id: pause-far-beyond-the-required-one
    story: >-
      The event requires a ten-second pause after a jump bid. Over South's 3S, West takes a full minute and passes, as all
      agree. North calls the director at once, and wants West penalized for pausing.
    source: Laws 16B1, 73A2, 73D1 and 73D3
    irregularity: unauthorized-information
    facts: {information-source: tempo, information-passed: agreed, play-over: no}
    expect:
      status: paused
      asks: logical-alternative
      laws: [16B1, 73D1, 73A2, 73D3]
      says: [not in itself an offence, unless your regulations require the pause]

  - id: pause-binds-the-partner
    story: >-
      East thinks for a long time and passes. All agree on the pause, and West is about to call.
    source: Laws 16B1 and 73C1
    irregularity: unauthorized-information
    facts:
      offender-seat: east
      information-source: tempo
      information-passed: agreed
      play-over: no
    expect:
      status: paused
      laws: [73C1, 16B1(a)]
      verdict: [West must take care to gain nothing]
      says: [If North-South feel harmed, not in itself an offence]
