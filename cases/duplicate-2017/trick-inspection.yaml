format: 1
cases:
  - id: trick-shown-on-request
    story: >-
      The others have turned their cards and South has led to the next trick. West, a defender whose card is still face
      up, asks to see the last trick. East has not played.
    source: Law 66A
    irregularity: trick-inspection
    facts: {trick-request: last-trick, trick-requester: defender, requester-side-played-on: no, own-card-turned: no}
    expect:
      laws: [66A]
      says: [The player may see the trick]

  - id: trick-asked-for-after-turning
    story: South, declarer, turns the card over and then asks to see the trick. Nobody has led to the next.
    source: Law 66A
    irregularity: trick-inspection
    facts: {trick-request: last-trick, trick-requester: declarer, requester-side-played-on: no, own-card-turned: yes}
    expect:
      laws: [66A, 66B]
      says: [cannot see the trick]

  - id: trick-asked-for-after-partner-leads
    story: East's card is still face up when West leads to the next trick. East, a defender, asks to see the last one.
    source: Law 66C
    irregularity: trick-inspection
    facts: {trick-request: last-trick, trick-requester: defender, requester-side-played-on: yes}
    expect:
      laws: [66C, 66A]
      says: [too late]

  - id: dummy-asks-to-see-trick
    story: North, who is dummy, asks to see the trick that has just been played.
    source: Law 66A
    irregularity: trick-inspection
    facts: {trick-request: last-trick, trick-requester: dummy}
    expect:
      laws: [66A]
      says: [Dummy must wait]

  - id: own-card-checked
    story: >-
      West, a defender, has turned a card and wants to check what it was. Neither defender has played to the next trick.
    source: Law 66B
    irregularity: trick-inspection
    facts: {trick-request: own-card, trick-requester: defender, requester-side-played-on: no}
    expect:
      laws: [66B]
      says: [but not show it]

  - id: earlier-trick-asked-for
    story: At trick nine South suspects a revoke and starts to turn up trick four.
    source: Law 66C
    irregularity: trick-inspection
    facts: {trick-request: earlier-trick}
    expect:
      laws: [66C, 61C]
      says: [unless I order it]

  - id: wbf-03-dummy-points-out-turned-card
    story: >-
      The defenders win a trick, but West points the card as if it were lost. Dummy says so before declarer or dummy has
      played to the next trick.
    source: WBF Commentary, General Principles
    published: yes
    irregularity: trick-inspection
    facts: {trick-request: pointed-wrongly, trick-requester: dummy, requester-side-played-on: no}
    expect:
      laws: [65B3, 43A1(b)]
      not-laws: [16B]
      says: [in time]

  - id: declarer-corrects-pointing-late
    story: At trick ten South, declarer, says that dummy's card from trick three points the wrong way.
    source: WBF Commentary, Law 65B
    irregularity: trick-inspection
    facts: {trick-request: pointed-wrongly, trick-requester: declarer, requester-side-played-on: yes}
    expect:
      laws: [65B3]
      not-laws: [16B]
      says: [at any time]

  - id: defender-corrects-pointing-late
    story: At trick ten East tells West, the other defender, that a card from trick three points the wrong way.
    source: Law 65B3
    irregularity: trick-inspection
    facts: {trick-request: pointed-wrongly, trick-requester: defender, requester-side-played-on: yes, play-over: no}
    expect:
      status: paused
      asks: logical-alternative
      laws: [65B3, 16B1, 16B1(a)]
      says: [must not choose a play that the remark suggests]

  - id: wbf-47-dummy-corrects-trick-count-late
    story: >-
      At IMPs, South has seven tricks in three notrumps but has turned the cards to show eight. Several tricks after the
      slip, dummy points it out. South now risks a finesse instead of cashing out, and makes the contract. The defenders
      did nothing wrong.
    source: WBF Commentary, Law 65
    published: yes
    irregularity: trick-inspection
    facts:
      {trick-request: pointed-wrongly, trick-requester: dummy, requester-side-played-on: yes, play-over: yes,
       logical-alternative: yes, action-suggested: yes, information-damage: yes, non-offender-error: none}
    expect:
      laws: [65B3, 16B1, 16B3]
      effects: [{kind: adjust-score, score: assigned}]

  - id: played-cards-in-a-heap
    story: West drops each played card on one pile.
    source: Law 65C
    irregularity: trick-inspection
    facts: {trick-request: untidy}
    expect:
      laws: [65C, 65D, 65B1, 65A]
      says: [overlapping row]

  - id: cards-checked-after-play
    story: After play the sides disagree about a revoke. All four rows of cards are still in order.
    source: Law 66D
    irregularity: trick-inspection
    facts: {trick-request: after-play, play-reconstructed: yes}
    expect:
      laws: [66D]
      says: [only your own cards]
      follow-ups: [revoke]

  - id: one-side-has-shuffled
    story: >-
      After play South says that East revoked. East and West shuffle their cards, and nobody can now tell. North's and
      South's are in order.
    source: Law 66D
    irregularity: trick-inspection
    facts: {trick-request: after-play, play-reconstructed: no, cards-mixed-by: one-side}
    expect:
      laws: [66D, 65D]
      says: [decide for the other side]

  - id: both-sides-have-shuffled
    story: All four players have shuffled their cards when they find that they disagree on the number of tricks.
    source: Law 66D
    irregularity: trick-inspection
    facts: {trick-request: after-play, play-reconstructed: no, cards-mixed-by: both-sides}
    expect:
      laws: [66D, "85", 85A1, 85B]
      says: [hear you all]

  - id: short-row-of-played-cards
    story: >-
      East's row is a card short, because East played nothing to the trick just finished. Nobody has led to the next.
    source: Law 67A1
    irregularity: trick-inspection
    facts:
      {trick-request: wrong-count, card-count: thirteen-each, trick-defect: no-card, defective-trick-noticed: at-once}
    expect:
      laws: [67A1]
      not-laws: ["66"]

  - id: dummy-checks-last-card
    story: >-
      North, who is dummy, wants to look at the card just turned over from dummy. Nobody has led to the next trick.
    source: Law 66B
    irregularity: trick-inspection
    facts: {trick-request: own-card, trick-requester: dummy, requester-side-played-on: no}
    expect:
      laws: [66B, 43A1(c)]
      says: [Dummy must wait]

  - id: own-card-checked-after-leading
    story: >-
      South, declarer, leads from dummy to trick six, and then wants to look at the card played from hand to trick five.
    source: Laws 66B and 66C
    irregularity: trick-inspection
    facts: {trick-request: own-card, trick-requester: declarer, requester-side-played-on: yes}
    expect:
      laws: [66B, 66C]
      says: [too late]

  - id: declarer-corrects-pointing-at-once
    story: >-
      East points a card as won, although dummy took the trick. South, declarer, says so before anyone leads to the
      next.
    source: Law 65B3
    irregularity: trick-inspection
    facts: {trick-request: pointed-wrongly, trick-requester: declarer, requester-side-played-on: no}
    expect:
      laws: [65B3, 65B2]
      not-laws: [16B]
      says: [in time]

  - id: seated-late-remark
    story: >-
      Two tricks later, West says that East has pointed a card the wrong way.
    source: Laws 65B3 and 16B
    irregularity: trick-inspection
    facts:
      {offender-seat: west, declarer-seat: south, trick-request: pointed-wrongly, requester-side-played-on: yes, play-over: no}
    expect:
      status: paused
      verdict: ["East must not choose a play"]
