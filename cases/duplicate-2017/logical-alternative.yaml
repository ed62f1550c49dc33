format: 1
cases:
  - id: ui-slow-pass-over-preempt
    story: >-
      East opens 1D and South overcalls 3S. West passes very slowly, as all agree, and North passes. East, with 4 A1086
      A7432 A94, bids 4H, and the side makes 5H. Suppose that peers who are not told of the pause would all act, mostly
      by doubling, and that the pause does not favour 4H over double.
    published: yes
    source: https://forumstest.bridgebase.com/forums/topic/78268-hesitation-again/?comment=946052&do=findComment
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: no
    expect:
      laws: [16B1(a), 16B3, 16B1, 73D1, 73A2, 73D3, "83", 92A, 92B]
      no-other-laws: yes
      says: [say nothing of the incident, will not change the score]
      not-laws: [16C]

  - id: slow-pass-everyone-bids
    story: >-
      North passes slowly over 3H, as all agree. South, with 19 points and seven solid spades, bids 4S and makes it. All
      six players polled bid 4S without considering anything else.
    source: Law 16B1(b)
    irregularity: unauthorized-information
    facts:
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: no
    expect:
      laws: [16B1(b), 16B1(a), 16B3, 16B1, 73D1, 73A2, 73D3, "83", 92A, 92B]
      no-other-laws: yes
      not-laws: [12C1]
      says: [no real alternative]

  - id: slow-double-pulled
    story: >-
      West doubles 4S for penalties after an agreed long pause. East removes to 5D and makes it, when 4S doubled would
      have made. Half of those polled pass. North-South defend normally.
    source: Laws 16B1(a) and 16B1(b)
    irregularity: unauthorized-information
    facts:
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-source: tempo
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [16B1(a), 16B1(b), 16B3, 12C1(c), 73C2, 12B1, 73C1, 16B1, 73D1, 73A2, 73D3, 12C1(a), 12C1(b), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      says: [no weight]
      effects: [{kind: adjust-score, score: assigned}]

  - id: slow-pass-save-too-dear
    story: >-
      After East's agreed slow pass over 4H, West saves in 4S, though several of those polled pass. It costs 800, and 4H
      was worth 620.
    source: Laws 16B3 and 73C2
    irregularity: unauthorized-information
    facts:
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-source: tempo
      information-damage: no
    expect:
      laws: [16B3, 73C2, 16B1(a), 16B1(b), 12B1, 16B1, 73D1, 73A2, 73D3, 73C1, "83", 92A, 92B]
      no-other-laws: yes
      not-laws: [12C1]
      says: [gained nothing]

  - id: slow-sign-off-then-revoke
    story: >-
      It is a pairs event. South signs off in 5H after an agreed long pause, and North bids 6H, which half of those
      polled would not. It would fail, but West revokes and it makes.
    source: Laws 16B3 and 12C1(e)(i)
    irregularity: unauthorized-information
    facts:
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-source: tempo
      information-damage: yes
      non-offender-error: serious-error
      damage-without-own-error: no
      event-form: pairs
    expect:
      laws: [16B3, 12C1(e)(i), 12C1(e)(ii)]
      effects: [{kind: adjust-score, score: split}]

  - id: slow-pass-then-double-shot
    story: >-
      It is a pairs event. After East's agreed slow pass over 4H, West bids 4S, although pass is a logical alternative.
      North bids 5H for no bridge reason, counting on a ruling if it fails. It goes two down. 4H would have gone one
      down, and 4S would have made.
    source: Laws 16B3 and 12C1(e)
    irregularity: unauthorized-information
    facts:
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-source: tempo
      information-damage: yes
      non-offender-error: gamble
      damage-without-own-error: yes
      event-form: pairs
    expect:
      laws: [16B3, 12C1(e)]
      effects: [{kind: adjust-score, score: split}]

  - id: announcement-wakes-partner
    story: >-
      South bids a natural 2D over 1NT, and all hear North announce a transfer and bid 2H. South, with three hearts,
      runs to 3D and makes it. Most of those polled pass 2H, which fails. The defence is normal.
    source: Laws 75A and 16B3
    irregularity: unauthorized-information
    facts:
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-source: explanation
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [75A, 16B3, 16B1, 12B1, 73C1, 73C2, 12C1(a), 12C1(b), 12C1(c), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      follow-ups: [misinformation]
      effects: [{kind: adjust-score, score: assigned}]

  - id: withdrawn-bid-guides-lead
    story: >-
      East's 1S out of turn was cancelled, and East then passed throughout. West leads a spade from two small cards and
      beats 3NT. Most of those polled lead their own long suit, which lets it make. Declarer plays normally.
    source: Laws 16C2 and 16C3
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: other
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [16C2, 16C3, 16B1(b), 12C1(c), 12B1, 12C1(a), 12C1(b), 12C1(d), 84D, "83", 92A, 92B]
      no-other-laws: yes
      not-laws: [16D]
      effects: [{kind: adjust-score, score: assigned}]
      says: [no weight, poll five or more]

  - id: withdrawn-bid-lead-costs-nothing
    story: >-
      East's 1S out of turn was cancelled, and East then passed throughout. West leads a spade, which few of those
      polled choose. Declarer has the same nine tricks on any lead.
    source: Law 16C3
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: other
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: no
    expect:
      laws: [16C3, 16C2, 12B1, 16B1(b), "83", 92A, 92B]
      says: [did no harm]
      no-other-laws: yes

  - id: withdrawn-bid-obvious-lead
    story: >-
      East's 1S out of turn was cancelled, and East then passed throughout. West leads a spade from king-queen-jack-ten
      and beats 3NT. Nobody polled considers another lead.
    source: Laws 16C2 and 16B1(b)
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: other
      play-over: yes
      logical-alternative: no
    expect:
      laws: [16C2, 16B1(b), "83", 92A, 92B]
      says: [no real alternative]
      no-other-laws: yes

  - id: withdrawn-bid-other-suit-led
    story: >-
      East's 1S out of turn was cancelled, and East then passed throughout. West has a close choice between a spade and
      a club, leads a club, and beats 3NT.
    source: Law 16C2
    irregularity: unauthorized-information
    facts:
      information-source: withdrawn-action
      withdrawn-action-kind: other
      play-over: yes
      logical-alternative: yes
      action-suggested: no
    expect:
      laws: [16C2]
      says: [did not point]

  - id: partners-bid-is-disallowed
    story: >-
      South passes slowly over 4H. North bids 4S, which makes. Half of those polled would have passed, and 4H would have
      made.
    source: Laws 16B1 and 16B3
    irregularity: unauthorized-information
    facts:
      offender-seat: south
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: none
    expect:
      laws: [16B3]
      verdict: [adjusted for East-West, what North chose is disallowed, Law 16B3]
      effects: [{kind: adjust-score, score: assigned}]

  - id: partner-had-nothing-else-to-bid
    story: >-
      West passes slowly, and East bids game with a hand on which everyone polled bids it.
    source: Law 16B1(b)
    irregularity: unauthorized-information
    facts:
      offender-seat: west
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: no
    expect:
      laws: [16B1(b)]
      verdict: [East had no real alternative, not change the score]

  - id: disallowed-save-then-a-revoke
    story: >-
      North pauses, and South makes a suggested save in 4S in place of a pass. It would have cost more than the game,
      but East revokes and it goes only one down.
    source: Law 12C1(e)
    irregularity: unauthorized-information
    facts:
      offender-seat: north
      information-source: tempo
      information-passed: agreed
      play-over: yes
      logical-alternative: yes
      action-suggested: yes
      information-damage: yes
      non-offender-error: serious-error
      damage-without-own-error: no
      event-form: pairs
    expect:
      laws: [12C1(e)(i), 12C1(e)(ii)]
      verdict: [North-South lose their gain, East-West get no redress]
      effects: [{kind: adjust-score, score: split}]
