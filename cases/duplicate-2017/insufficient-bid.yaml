format: 1
cases:
  - id: insufficient-bid-choice-comes-first
    story: >-
      North opens 1S and East, who has not noticed, bids 1H. You are called at once.
    source: Law 27A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no}
    expect:
      status: question
      asks: insufficient-bid-option
      laws: [27A1]

  - id: insufficient-bid-accepted
    story: >-
      North opens 1S and East bids 1H. South wants to raise to 1S over it.
    source: Law 27A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: accept}
    expect:
      laws: [27A1]
      not-laws: [27D, 26B]
      effects:
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-refused-waits
    story: >-
      North opens 1S and East bids 1H. South declines it, and East is thinking.
    source: Law 27B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, offender-seat: east}
    expect:
      status: paused
      asks: insufficient-bid-replacement
      laws: [27B, 27B1(a), 27B1(b), 27B2, 27B3]
      says: [West must pass for the rest of the auction]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-called-over
    story: >-
      North opens 1S and East bids 1H. South passes, and then West notices.
    source: Law 27A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: yes, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no}
    expect:
      laws: [27A1]
      not-laws: [27B]
      effects:
        - {kind: call-stands, whose: offender}

  - id: ib-accepted-becomes-contract
    story: >-
      North's 1NT is doubled by East, and South passes. West bids 1H, then exchanges it for a pass before you arrive.
      North prefers to let the 1H stand, and three passes follow.
    source: https://forums.ebu.co.uk/discussion/837/does-an-insufficient-bid-when-accepted-supersede-the-previous-bid
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: no, replaced-bid-option: accept}
    expect:
      laws: [27A1, 27C, 16C2, 72C]
      not-laws: [27D, 27B]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: call-stands, whose: offender}

  - id: ib-replaced-early-two-suiter
    story: >-
      East deliberately bids 1H over North's 1NT, and makes it 2H before you arrive. South declines the 1H. For this
      pair 2H is the cheapest bid that shows hearts, though it promises a second suit too.
    source: https://forums.ebu.co.uk/discussion/1834/corrected-by-the-lowest-sufficient-bid-which-specifies-the-same-denomination-s
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: no, replaced-bid-option: refuse, insufficient-bid-replacement: bid,
       lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27C, 27B1(a)]
      not-laws: [27B2]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: early-replacement-by-double
    story: >-
      East opens 1H over North's 1S, sees the trouble, and at once puts down an ordinary take-out double. South declines
      the 1H.
    source: Law 27C
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: no, replaced-bid-option: refuse, insufficient-bid-replacement: double,
       comparable-call: no}
    expect:
      laws: [27C, 27B3]
      not-laws: [27D]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: replacement-called-over-rights-lost
    story: >-
      East bids 1H over North's 1S and changes it to a natural 2D. South raises to 2S, West bids 3D, and only then do
      North-South call you. You judge that they waited too long.
    source: Law 11A
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: yes, insufficient-bid-replacement: bid,
       late-call-forfeits: yes, play-over: no, late-call-gain: neither}
    expect:
      laws: [11A, 27C, 16C2, 72C, 27D]
      not-laws: [27B2, 27B]
      says: [The new call stands]

  - id: replacement-called-over-rights-kept
    story: >-
      East bids 1H over North's 1S and changes it to a natural 2D. South raises to 2S as North is calling you. You judge
      that nothing has been lost by the delay.
    source: Law 27C
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: yes, late-call-forfeits: no, play-over: no, late-call-gain: neither,
       insufficient-bid-replacement: bid, lowest-same-denomination: no, comparable-call: no}
    expect:
      laws: [27C, 11A, 27B2]
      not-laws: [27D]
      effects:
        - {kind: must-pass, who: partner, duration: throughout}

  - id: insufficient-bid-own-ruling-stands
    story: >-
      East bids 1H over North's 1S. North says to make it good, East bids 2H, and the auction has gone a round when you
      hear of it. You see no reason to interfere.
    source: Law 10B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: yes, play-over: no,
       late-call-gain: neither, own-ruling-stands: yes}
    expect:
      laws: [10A, 10B, "11", "83", "92"]
      no-other-laws: yes
      not-laws: [27B]

  - id: insufficient-bid-own-ruling-cancelled
    story: >-
      East bids 1H over North's 1S. North announces that West is now barred. You arrive before anyone calls and set that
      aside. South is happy with the 1H.
    source: Law 10B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: yes, play-over: no,
       late-call-gain: neither, own-ruling-stands: no, insufficient-bid-option: accept}
    expect:
      laws: [10A, 10B, "11", 27A1, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-own-ruling-cancelled-after-change
    story: >-
      East bids 1H over North's 1S. North says to make it good, and East bids 2H. You set North's ruling aside, and
      South prefers the 1H.
    source: Law 10B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: yes, play-over: no,
       late-call-gain: neither, own-ruling-stands: no, replacement-called-over: no, replaced-bid-option: accept}
    expect:
      laws: [10A, 10B, "11", 27C, 27A1, 16C2, 72C, 26B, "83", "92"]
      no-other-laws: yes
      not-laws: [27D]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-by-silenced-player
    story: >-
      West has been told to pass for the rest of the auction, but bids 2H over South's 2S. North has not called.
    source: Law 37B1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: yes, auction-settled-by-players: no,
       called-over-inadmissible: no}
    expect:
      laws: [35B, 37B1, 37B2, 16C2, 26B]
      no-other-laws: yes
      not-laws: [27B]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: ib-also-out-of-turn
    story: >-
      North opens 1S, and South bids 1H before East has called. West declines it. East passes.
    source: https://www.ebu.co.uk/forum/discussion/89/insufficient-bid-oot
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: yes, offender-had-to-pass: no, auction-settled-by-players: no, rotation-turn: rho,
       rotation-called-since: no, rotation-simultaneous: no, rho-had-to-pass: no, rho-turn-insufficient-option: refuse,
       rho-next-call: pass}
    expect:
      status: question
      asks: insufficient-bid-option
      laws: [27A2, 29B, 31A, 31A1, 27A1]
      no-other-laws: yes
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-at-partners-turn
    story: >-
      North opens 1S, and West bids 1H before East has called. North declines it. East and South pass, and West bids a
      natural 2C.
    source: Law 27A2
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: yes, offender-had-to-pass: no, auction-settled-by-players: no,
       rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no, early-call-option: refuse,
       offender-turn-reached: yes, comparable-call: no}
    expect:
      laws: [27A2, 31B2, 31A2(b)]
      not-laws: [27B2]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: insufficient-bid-out-of-turn-and-replaced
    story: >-
      North opens 1S. West bids 1H before East has called, sees that it is too low, and changes it to 2H. You are called
      before anyone else has spoken. North declines the 2H.
    source: Law 27A2 sends the bid to Law 31, which is silent on a replacement
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no, insufficient-bid-out-of-turn: yes,
       offender-had-to-pass: no, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, out-of-turn-replacement: refuse}
    expect:
      status: question
      asks: early-call-option
      laws: [27A2, 25B3, 16C2, 27C, 25B2, 26B]
      not-laws: [27B, 25A]
      says: [do not clearly say, new call is cancelled]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-was-a-slip
    story: >-
      North opens 1S. East reaches for 2H, pulls out 1H by accident, and says so at once. Nobody has called since.
    source: Law 25A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: yes,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no, call-unintended: yes,
       change-of-call-stage: no-call-since}
    expect:
      laws: [25A1]
      not-laws: [27A1, 27B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-was-no-slip
    story: >-
      North opens 1S and East bids 1H. East calls it a slip, but admits to not having seen the 1S. South is happy with
      the 1H.
    source: Law 27A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: yes,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no, call-unintended: no,
       insufficient-bid-option: accept}
    expect:
      laws: [27A1]
      not-laws: [25A1]
      effects:
        - {kind: call-stands, whose: offender}

  - id: second-insufficient-bid-called-over
    story: >-
      North opens 2S. East bids 1H, then hastily makes it 2H. South passes before anyone calls you.
    source: Law 27B4
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: yes, insufficient-bid-replacement: insufficient}
    expect:
      laws: [27B4, 27A1]
      not-laws: [27B3, 11A]
      effects:
        - {kind: call-stands, whose: offender}

  - id: impossible-redouble-replacement-called-over
    story: >-
      North opens 1S. East bids 1H, then swaps it for a redouble. South passes before anyone calls you.
    source: Law 36A
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: yes, insufficient-bid-replacement: inadmissible-double, inadmissible-in-play: no}
    expect:
      laws: [36A, 27C]
      not-laws: [36B, 27D]
      follow-ups: [insufficient-bid]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-notrump-refused
    story: >-
      North opens 1D, East bids 2C and South bids 1NT. West declines it, and South asks what may be done.
    source: Law 27B1(a)
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse}
    expect:
      status: paused
      asks: insufficient-bid-replacement
      laws: [27B1]
      says: [notrump]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-out-of-turn-replacement-accepted
    story: >-
      North opens 1S. West bids 1H before East has called, sees that it is too low, and changes it to 2H. North wants
      to bid 2S over the 2H.
    source: Laws 27A2 and 25B1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no, insufficient-bid-out-of-turn: yes,
       offender-had-to-pass: no, out-of-turn-replacement: accept}
    expect:
      laws: [27A2, 25B1, 29A, 16C2, 26B]
      says: [new call stands]
      not-laws: [27B, "31"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: replacement-raised-after-play
    story: >-
      East bids 1H over North's 1S and changes it to a natural 2D. South raises to 2S, and the board is played out
      before you hear of it. You judge that North-South have lost no right, and that nobody gained by the delay.
    source: Laws 11A and 27C
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       replacement-called-over: yes, insufficient-bid-replacement: bid, late-call-forfeits: no, play-over: yes,
       late-call-gain: neither}
    expect:
      laws: [27C, 11A, 16C2]
      says: [The new call stands]
      not-laws: [27B]

  - id: insufficient-bid-own-ruling-right
    story: >-
      East bids 1H over North's 1S. South explains the law correctly and accepts the bid. You arrive before anyone
      calls, and see no reason to interfere.
    source: Law 10B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: yes, play-over: no,
       own-ruling-stands: yes, late-call-gain: neither}
    expect:
      laws: [10B]
      says: [Offer no choice]
      not-laws: ["27"]

  - id: insufficient-bid-own-ruling-heard-after-play
    story: >-
      East bids 1H over North's 1S. North wrongly says that West is barred whatever happens. East bids 2H, and they
      play the board. You hear of it afterwards and set that ruling aside. You judge that neither side gained by it.
    source: Law 10B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: yes, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: yes,
       late-call-gain: neither, play-over: yes, own-ruling-stands: no}
    expect:
      laws: [10B]
      says: [Offer no choice]
      not-laws: [27B]

  - id: silenced-player-underbids-and-is-called-over
    story: East has been told to pass for the rest of the auction, but bids 1H over North's 1S. South bids 2S.
    source: Law 37A
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: yes, insufficient-bid-slip-claimed: no, offender-had-to-pass: yes,
       obligation-to-pass: throughout}
    expect:
      laws: [35B, 37A]
      no-other-laws: yes
      effects: [{kind: call-stands, whose: offender}, {kind: must-pass, who: offender, duration: throughout}]

  - id: underbid-out-of-turn-called-over
    story: North opens 1S. Without waiting for East, South bids 1H, and West then passes.
    source: Laws 27A2 and 29A
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: yes, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: yes, offender-had-to-pass: no, auction-settled-by-players: no, rotation-turn: rho,
       rotation-simultaneous: no, rho-had-to-pass: no}
    expect:
      laws: [27A2, 29A]
      no-other-laws: yes
      effects: [{kind: call-stands, whose: offender}]

  - id: underbid-own-ruling-gains-for-offenders
    story: >-
      East bids 1H over North's 1S, and tells South that it can be changed to a pass with no penalty. South believes it.
      West bids on to a good game. Called as play ends, the director sets the players' ruling aside.
    source: Laws 10B and 11A
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-slip-claimed: no, insufficient-bid-out-of-turn: no,
       offender-had-to-pass: no, auction-settled-by-players: yes, play-over: yes, own-ruling-stands: no,
       late-call-gain: offenders}
    expect:
      laws: [10A, 10B, 11A, 11B, "83", 92A, 92B]
      no-other-laws: yes
      says: [keep the table result]
      effects: [{kind: adjust-score, score: split}]

  - id: barred-player-mispulls-another-bid
    story: >-
      East has been told to pass throughout. Over 2S, East reaches for 3H and pulls out 2H. South has not called.
    source: Laws 25A1, 35B and 37B
    irregularity: insufficient-bid
    facts:
      offender-seat: east
      insufficient-bid-slip-claimed: yes
      offender-had-to-pass: yes
      call-unintended: yes
      slip-for-pass: no
      called-over-inadmissible: no
    expect:
      laws: [35B, 37B1, 37B2, 25A1, 25A4]
      not-laws: [35C, 25A2]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: barred-player-mispulls-for-a-pass
    story: >-
      East has been told to pass throughout. Over 2S, East reaches for a pass, and 1C comes out stuck to it.
    source: Law 25A1
    irregularity: insufficient-bid
    facts:
      offender-seat: east
      insufficient-bid-slip-claimed: yes
      offender-had-to-pass: yes
      call-unintended: yes
      slip-for-pass: yes
      change-of-call-stage: no-call-since
    expect:
      laws: [25A1]
      not-laws: [37B2]
      effects: [{kind: cancel-call, whose: offender}]
      says: [earlier duty to pass remains]

  - id: barred-players-mispull-called-over
    story: >-
      East, told to pass throughout, reaches for a pass over 2S and pulls out 1C. South passes, and East then notices.
    source: Laws 25A1 and 25A6
    irregularity: insufficient-bid
    facts:
      offender-seat: east
      insufficient-bid-slip-claimed: yes
      offender-had-to-pass: yes
      call-unintended: yes
      slip-for-pass: yes
      change-of-call-stage: next-player-called
    expect:
      laws: [25A1, 25A6]
      not-laws: [37A]
      effects: [{kind: cancel-call, whose: offender}]

  - id: barred-players-mispull-noticed-late
    story: >-
      East, told to pass throughout, reaches for a pass over 2S and pulls out 1C. South and West both call before East
      notices.
    source: Laws 25A4 and 37A
    irregularity: insufficient-bid
    facts:
      offender-seat: east
      insufficient-bid-slip-claimed: yes
      offender-had-to-pass: yes
      call-unintended: yes
      slip-for-pass: yes
      change-of-call-stage: partner-called
      called-over-inadmissible: yes
      obligation-to-pass: throughout
    expect:
      laws: [25A4, 37A]
      effects: [{kind: call-stands, whose: offender}, {kind: must-pass, who: offender, duration: throughout}]

  - id: barred-players-claim-of-a-slip-fails
    story: >-
      East has been told to pass throughout, bids 2H over 2S and claims a slip. The director finds that East meant 2H.
      South has not called.
    source: Laws 25A2, 35B and 37B
    irregularity: insufficient-bid
    facts:
      offender-seat: east
      insufficient-bid-slip-claimed: yes
      offender-had-to-pass: yes
      call-unintended: no
      called-over-inadmissible: no
    expect:
      laws: [35B, 37B1, 37B2]
      not-laws: [25A1]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: west-underbids-and-north-accepts
    story: >-
      South opens 2NT and West bids 2C. North accepts it.
    source: Law 27A1
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       offender-seat: west, insufficient-bid-option: accept}
    expect:
      laws: [27A1]
      verdict: [accepted, no penalty]
      says: [North calls next]
      effects: [{kind: call-stands, whose: offender}]

  - id: west-underbids-and-north-refuses
    story: >-
      South opens 2NT and West bids 2C. North refuses it.
    source: Law 27B
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       offender-seat: west, insufficient-bid-option: refuse}
    expect:
      status: paused
      laws: [27B]
      verdict: [West must replace]
      effects: [{kind: cancel-call, whose: offender}]
