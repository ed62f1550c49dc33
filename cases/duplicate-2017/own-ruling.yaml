format: 1
cases:
  - id: wbf-04-declarer-makes-own-revoke-ruling
    story: >-
      Diamonds are trumps. East throws a heart on dummy's trump lead at trick eight, and owns up before playing to the
      next trick. South, the declarer, calls nobody and announces that play goes on with one trick to be transferred.
      East then takes three of the last six tricks, where correcting the revoke would have left just one. South now
      calls the director, who does not accept South's ruling.
    source: WBF Commentary, Law 11, Example 4
    published: yes
    irregularity: own-ruling
    facts:
      {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: no, late-call-gain: offenders,
       offender-seat: east, own-ruling-on-revoke: yes}
    expect:
      verdict: [East-West get the score, North-South keep the table result]
      laws: [11A, 10A, 10B, 11B, "83", 92A, 92B]
      no-other-laws: yes
      says: [North-South keep the table result, with none transferred, East-West get the score they would have had]
      effects: [{kind: adjust-score, score: split}]

  - id: own-ruling-right-and-allowed
    story: >-
      West drops a small club. The players agree on exactly the minor penalty card that the law prescribes, and call the
      director two tricks later. The director sees no reason to disturb it.
    source: Laws 10A and 10B
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: during-play, own-ruling-stands: yes}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10A, 10B, 11A]
      says: [what you agreed stands, Call me back]

  - id: own-ruling-wrong-and-cancelled
    story: >-
      East doubles partner's bid, and South tells East to pass instead. The director arrives before anyone else calls
      and sets that aside. After play it is clear that nobody gained by the delay.
    source: Laws 10B and 11A
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: during-play, own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 11A, 11B, 10A]
      says: [is cancelled, no adjustment]

  - id: own-ruling-learnt-of-after-play
    story: >-
      The players transfer one trick for West's revoke, which is the right number, and mention it when the director
      passes. Nobody has gained from ignorance.
    source: Law 10B
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: yes, late-call-gain: neither}
    expect:
      laws: [10B, 10A, 11A, 11B, "83", 92A, 92B]
      no-other-laws: yes
      says: [what you agreed stands]

  - id: late-call-second-penalty-card
    story: >-
      East exposes a card and nobody calls the director. Not knowing that it has to be played, East plays another, and
      South then claims both as penalty cards and gains a trick. The director, called after play, finds that South lost
      the right to that by waiting.
    source: WBF Commentary, Law 11
    irregularity: own-ruling
    facts:
      {before-director-called: played-on, late-call-forfeits: yes, ruling-request-time: in-time, late-call-gain: non-offenders,
       offender-seat: east}
    expect:
      laws: [11A, 11B, 9B1(a)]
      says: [North-South lose what they gained, East-West keep the table result, Enter two scores]
      effects: [{kind: adjust-score, score: split}]

  - id: late-call-lead-ban-saved-up
    story: >-
      South sees East's exposed queen, says nothing for three tricks, and calls only when a lead ban would help. The
      director finds the delay unfair.
    source: Law 11A
    irregularity: own-ruling
    facts: {before-director-called: played-on, late-call-forfeits: yes, ruling-request-time: during-play}
    expect:
      status: paused
      asks: late-call-gain
      laws: [11A, 9B1(a)]
      not-laws: [11B]
      says: [lost their right]

  - id: late-call-loss-not-automatic
    story: >-
      North plays a card from dummy after East's exposed card has been remarked on, and South calls at once. The
      director finds that the short delay has changed nothing.
    source: Law 11A
    irregularity: own-ruling
    facts: {before-director-called: played-on, late-call-forfeits: no, ruling-request-time: during-play}
    expect:
      status: paused
      asks: late-call-gain
      laws: [11A, 9B1(a)]
      not-laws: [11B]
      says: [has not cost the non-offenders their rights]

  - id: late-call-waited-to-be-sure
    story: >-
      West suspects a revoke by South, plays on, and calls when the last trick confirms it. The director finds that
      reasonable, and that nobody gained by the wait.
    source: Law 11A
    irregularity: own-ruling
    facts: {before-director-called: played-on, late-call-forfeits: no, ruling-request-time: in-time, late-call-gain: neither}
    expect:
      laws: [11A, 9B1(a), 11B]
      says: [has not cost the non-offenders their rights]

  - id: premature-correction
    story: East bids 1H over 1S and, when North points it out, swaps it for 2C before the director arrives.
    source: Law 9C
    irregularity: own-ruling
    facts: {before-director-called: offender-corrected}
    expect:
      laws: [9C, 9B2, 26B]
      says: [further penalty]

  - id: option-chosen-with-help
    story: After a lead out of turn, dummy tells declarer to ask for a heart.
    source: Law 10C2
    irregularity: own-ruling
    facts: {before-director-called: consulted}
    expect:
      laws: [10C2, 10C3, 10C1, 16B1, 90A]
      says: [choose alone]

  - id: table-waited-for-director
    story: North points out East's insufficient bid, calls the director, and nobody moves.
    source: Law 9B
    irregularity: own-ruling
    facts: {before-director-called: nothing}
    expect:
      laws: [9B2, 9B1(c), 10A, 10C1]
      not-laws: [11A]
      says: [Nobody has lost any rights]

  - id: wbf-dummy-after-wrong-hand-lead
    story: Declarer has led from the wrong hand. No other player has said anything, and dummy would like to.
    source: WBF Commentary, Law 9
    published: yes
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: play, speaker-is-dummy: yes}
    expect:
      laws: [9A3, 43A1(a), 43A1(b), 9A4, 43B1, 43B3, 81C3, 65B3]
      says: [may not be first to mention it]

  - id: dummy-warns-in-time
    story: The lead is in dummy. As South reaches for a card from hand, North says where the lead is.
    source: Law 9A3
    irregularity: drawing-attention
    facts: {speaking-up: prevent}
    expect:
      laws: [9A3, 43B2(a), 43B2(b), 61B2(b)]
      says: ["even dummy, may try to stop"]

  - id: pointing-out-in-the-auction
    story: At West's turn, North remarks that South's bid was insufficient.
    source: Laws 9A1 and 9B1(d)
    irregularity: drawing-attention
    facts: {speaking-up: own-up, speaking-up-stage: auction}
    expect:
      laws: [9A1, 9B1(a), 9B1(d), 9B2]
      says: [opponents keep their rights]

  - id: defender-points-out-in-play
    story: At trick five East remarks that declarer has led from the wrong hand.
    source: Law 9A2
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: play, speaker-is-dummy: no}
    expect:
      laws: [9A2, 9B1(a), 9B2, 20F5(b)(i), 65B3]
      not-laws: [9A4]
      says: [either defender may]

  - id: dummy-speaks-after-play
    story: When the last trick is over, North, who was dummy, says that East revoked.
    source: Law 9A4
    irregularity: drawing-attention
    facts: {speaking-up: point-out, speaking-up-stage: after-play}
    expect:
      laws: [9A4, 42B3, 9B1(a), 9A2]
      says: [dummy included]

  - id: dummy-calls-the-director
    story: South remarks on West's lead out of turn. North, the dummy, calls the director.
    source: Law 9B1(b)
    irregularity: drawing-attention
    facts: {speaking-up: call-director}
    expect:
      laws: [9B1(b), 9B1(c)]
      says: [anyone may call me]

  - id: own-revoke-not-announced
    story: West realizes that a revoke of West's own is established, and says nothing.
    source: Law 9A5
    irregularity: drawing-attention
    facts: {speaking-up: keep-quiet}
    expect:
      laws: [9A5, 72B3, 20F4(a), 20F5(b), 79A2]
      says: [do not have to point out]

  - id: own-ruling-took-too-many-tricks
    story: >-
      East's established revoke should cost one trick. After play South insists on two, and East, who does not know the law, agrees.
      The director hears of it before the round ends and sets their ruling aside.
    source: Law 10B
    irregularity: own-ruling
    facts:
      {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10A, 10B, 81C4, 11A, 11B, "83", 92A, 92B]
      no-other-laws: yes
      says: [with any change that it made to the score, Now rule on the irregularity itself]

  - id: own-ruling-cancelled-after-play-no-gain
    story: >-
      After the last trick the players agree to ignore West's established revoke. The director, told before the next
      board, cancels that. No call or play was affected by their agreement.
    source: Laws 10A and 10B
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: no, late-call-gain: neither}
    expect:
      laws: [10B, 81C4]
      says: [Now rule on the irregularity itself]

  - id: defender-wants-to-correct-partner-before-lead
    story: The auction is over and South will declare. Before leading, West wants to say that East explained a bid wrongly.
    source: Laws 9A1 and 20F5(b)(i)
    irregularity: drawing-attention
    facts: {speaking-up: own-up, speaking-up-stage: auction}
    expect:
      laws: [9A1, 20F5(a), 20F5(b)]
      says: [A defender waits until play is over]

  - id: own-ruling-raised-next-day
    story: >-
      South let West pick up an exposed king without calling the director. The next morning, with no special time limits
      in force, North complains that it cost a trick.
    source: Laws 92B and 81C3
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: too-late}
    expect:
      laws: [10A, 92B, 81C3]
      not-laws: [10B, 11A]
      says: [score stands]

  - id: late-call-raised-next-day
    story: >-
      West's king fell face up, and South played on without a word. The next morning, with no special time limits in
      force, South asks for a ruling.
    source: Law 92B
    irregularity: own-ruling
    facts: {before-director-called: played-on, ruling-request-time: too-late}
    expect:
      laws: [11A, 92B]
      not-laws: [11B]
      says: [score stands]

  - id: own-ruling-established-revoke-talked-down
    story: >-
      East's revoke is already established when East says that it voids the board. South, who believes that, stops
      trying and throws away two tricks. The director, called as play ends, sets the players' ruling aside.
    source: Laws 10B and 11A
    irregularity: own-ruling
    facts:
      {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: no, late-call-gain: offenders,
       offender-seat: east, own-ruling-on-revoke: yes}
    expect:
      laws: [10A, 10B, 11A, 11B]
      says: [not automatic, East-West get the score they would have had]
      effects: [{kind: adjust-score, score: split}]

  - id: own-ruling-set-aside-during-play
    story: >-
      West drops an ace at trick two, and South says to pick it up and forget it. The director, who arrives before anyone
      has played again, will not have that.
    source: Laws 10A and 10B
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: during-play, own-ruling-stands: no}
    expect:
      status: paused
      asks: late-call-gain
      laws: [10A, 10B, 11A, "83", 92A, 92B]
      not-laws: [11B]
      no-other-laws: yes
      says: [I will rule now, Call me back after play]

  - id: own-ruling-on-exposed-card-raised-after-play
    story: >-
      South let West pick up an exposed king without calling the director. Some time after play North complains. The
      director lets what they agreed stand, and finds that nobody gained.
    source: Laws 92B, 10B and 11A
    irregularity: exposed-card
    facts: {exposure-time: settled, play-over: yes, own-ruling-stands: yes, late-call-gain: neither}
    expect:
      laws: [92B, 10B, 11A]
      says: [after the time for rulings ran out]
  - id: gain-from-own-ruling
    story: Without a word to the opponents, declarer enters a trick for a lead out of turn, and the score goes in that way.
    source: WBF Commentary, Law 10
    irregularity: own-ruling
    facts: {before-director-called: own-ruling, ruling-request-time: in-time, own-ruling-stands: no, late-call-gain: by-own-ruling}
    expect: {laws: [10B, 12A1], effects: [{kind: adjust-score, score: assigned}]}

  - id: dummy-is-known-from-the-seats
    story: >-
      South is declarer. North sees West revoke, and wants to say so at once.
    source: Law 9A4
    irregularity: drawing-attention
    facts:
      offender-seat: north
      declarer-seat: south
      speaking-up: point-out
      speaking-up-stage: play
    expect:
      laws: [9A4]
      verdict: [dummy may not be first]

  - id: no-gain-leaves-the-verdict
    story: >-
      East leads out of turn, and the players apply the right law themselves. The director hears of it after play, and
      nobody has gained.
    source: Laws 10B and 11A
    irregularity: own-ruling
    facts:
      offender-seat: east
      before-director-called: own-ruling
      ruling-request-time: in-time
      own-ruling-stands: yes
      late-call-gain: neither
    expect:
      laws: [10B, 11A]
      verdict: [what you agreed stands]
