format: 1
cases:
  - id: ib-changed-to-other-bid
    story: >-
      Over North's 1S, East bids 1H, natural. South declines it, and East switches to a natural 2D.
    source: https://www.akaroabridgeclub.co.nz/clubhandbook/laws/insufficient-bid
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2, 26B]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: ib-relay-replaced-by-pass
    story: >-
      West starts with a strong 2C. East overlooks North's 2S and bids 2D, the reply that their system demands on every
      hand. South declines it, and East passes.
    source: https://forums.ebu.co.uk/discussion/11/i-insufficient-bids
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: pass, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: ib-multi-two-hearts
    story: >-
      North bids a Multi 2D and East passes. South, not paying attention, bids a natural 1H, which West declines. South
      makes it 2H, a reply to the Multi that says nothing about hearts.
    source: https://forums.ebu.co.uk/discussion/1445/north-opens-2d-multi-and-and-and-south-makes-an-insuff-bid
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2, 27B1(a), 27B1(b)]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-splinter-specifies-two-suits
    story: >-
      North opens 1S and East bids 4D. South bids 3H, a splinter with spade support and short hearts, and West declines
      it. South bids 4S, which shows only the support.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B1(a), 27B2]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-23-replaced-by-negative-double
    story: >-
      West opens 1C and North bids 1S. East bids 1H, promising four hearts and 6 points, and South declines it. East
      doubles, which promises as much.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A1, 23A2, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-23-replaced-by-two-hearts
    story: >-
      West opens 1C and North bids 1S. East bids 1H, promising four hearts and 6 points, and South declines it. East
      bids 2H, natural.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(a), 27D]
      not-laws: [26B, 16C, 23A]
      says: [new bid stands with no penalty]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-24-replaced-by-take-out-double
    story: >-
      North overlooks West's 1S and opens 1H, which East declines. North doubles, an ordinary take-out double.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: no}
    expect:
      laws: [27B1(b), 27B3]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-24-replaced-by-two-hearts
    story: >-
      North overlooks West's 1S and opens 1H, which East declines. North overcalls 2H, natural.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(a), 27D]
      not-laws: [26B, 16C, 23A]
      says: [new bid stands with no penalty]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-24-double-promises-hearts-four-card-majors
    story: >-
      North overlooks West's 1S and opens 1H, which East declines. North doubles. The pair opens four-card majors, and
      its card says that this double guarantees four hearts.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-24-double-promises-hearts-five-card-majors
    story: >-
      North overlooks West's 1S and opens 1H, which East declines. North doubles. The pair opens five-card majors, and
      its card says that this double guarantees four hearts.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: no}
    expect:
      laws: [27B1(b), 27B3]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-25-strong-club-replaced-by-double
    story: >-
      North overlooks West's 1NT and opens a strong club, 16 points or more. East declines it. North doubles, which also
      promises 16.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A1, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-27-key-card-reply-replaced-by-pass
    story: >-
      South bids 4NT for key cards. North overlooks West's 5D and replies 5C, one or four. East declines it. North
      passes, their way of showing exactly one.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: pass, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A2, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-27-key-card-reply-replaced-by-double
    story: >-
      South bids 4NT for key cards. North overlooks West's 5D and replies 5C, none or three. East declines it. North
      doubles, their way of showing none.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A2, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-28-transfer-replaced-by-natural-bid
    story: >-
      West opens 1NT and North bids 2S. East tries a 2D transfer, which South declines. East bids 3H, their cheapest way
      to show hearts.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(a), 27D]
      not-laws: [26B, 16C, 23A]
      says: [new bid stands with no penalty]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-29-transfer-replaced-by-lebensohl
    story: >-
      West opens 1NT and North bids 2S. East tries a 2D transfer, which South declines. East bids a Lebensohl 2NT,
      intending to show the hearts on the next round.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2, 27B1(b)]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-30-two-suiter-same-meaning
    story: >-
      North takes West's 2NT opening for 1NT and bids 2S, five spades with at least four clubs. East declines it. North
      bids 3S, which shows those same two suits.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(a), 27D]
      not-laws: [26B, 16C, 23A]
      says: [new bid stands with no penalty]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-30-two-suiter-becomes-natural
    story: >-
      North takes West's 2NT opening for 1NT and bids 2S, five spades with at least four clubs. East declines it. North
      bids 3S, which is just a spade suit.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2, 27B1(a), 27B1(b)]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: wbf-31-automatic-transfer-completion
    story: >-
      West opens 1NT and East transfers with 2D. West overlooks South's 3C and bids 2H, as this pair does on any hand.
      North declines it, and West passes.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: pass, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A2, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-32-fourth-suit-replaced-by-cue-bid
    story: >-
      East-West bid 1C, 1H, 1S, and North comes in with 2D. East overlooks it and bids 2D as the fourth suit. South
      declines it. East bids 3D, a forcing enquiry that may be a little stronger.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 23A, 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-two-notrump-otherwise-unreachable
    story: >-
      West opens 1D, North bids 2C and East 1NT. South declines it and East makes it 2NT. West passes, knowing that East
      has at most 9 points. Their methods could never stop in 2NT, and it is the only contract that makes.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes,
       illegal-call-helped: yes, illegal-call-damage: yes}
    expect:
      laws: [27D, 27B1(a)]
      not-laws: [16C]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: adjust-score, score: assigned}

  - id: wbf-33-insufficient-bid-steals-contract
    story: >-
      East opens 1C and South bids 2C for the majors. West overlooks it and bids 1NT, declined, then 2NT, which ends the
      auction and fails by two for 100. Had West seen the 2C and passed, North would have scored 140 in 2S.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes,
       illegal-call-helped: yes, illegal-call-damage: yes}
    expect:
      laws: [27D, 27B1(a)]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: adjust-score, score: assigned}

  - id: insufficient-bid-made-no-difference
    story: >-
      East bids 1H over North's 1S, declined, and makes it a normal 2H overcall. North-South play 4S, as at every table.
    source: Law 27D
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes,
       illegal-call-helped: no}
    expect:
      laws: [27A1, 27B, 27D, "83", "92"]
      no-other-laws: yes
      verdict: [No adjustment]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-hurt-the-offenders
    story: >-
      West makes a declined 1NT into 2NT and is doubled for 500. Without the first bid, North-South would have scored
      140.
    source: Law 27D
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes,
       illegal-call-helped: yes, illegal-call-damage: no}
    expect:
      laws: [27A1, 27B, 27D, 12B1, "83", "92"]
      no-other-laws: yes
      verdict: [No adjustment]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-jump-in-same-suit
    story: >-
      East overlooks North's 1S and opens 1H, declined. East jumps to a pre-emptive 4H, although 2H would be natural.
    source: Law 27B2
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: insufficient-bid-replaced-by-pass
    story: >-
      East overlooks North's 1NT and opens 1H. South declines it, and East passes.
    source: Law 27B2
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: pass, comparable-call: no}
    expect:
      laws: [27B2, 26B, 16C2]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: insufficient-bid-replaced-by-impossible-double
    story: >-
      West opens 2S and North passes. East bids 2H, declined, and then in a fluster doubles.
    source: Law 27B3
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: inadmissible-double}
    expect:
      laws: [27B3]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: second-insufficient-bid-accepted
    story: >-
      North opens 2S. East bids 1H, which South declines, and then 2H. South would like to bid 2S over that.
    source: Law 27B4
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: insufficient,
       second-insufficient-bid-option: accept}
    expect:
      laws: [27A1, 27B, 27B4, 16C2, 26B]
      no-other-laws: yes
      not-laws: [27C]
      says: [need not pass for this]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: call-stands, whose: offender}

  - id: second-insufficient-bid-refused
    story: >-
      North opens 2S. East bids 1H, which South declines, and then 2H. South declines that too.
    source: Law 27B4
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: insufficient,
       second-insufficient-bid-option: refuse}
    expect:
      laws: [27B4, 27B3, 26B]
      says: [sufficient bid or pass, that I judge comparable]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: replacement-judged-comparable-double
    story: >-
      West opened 1C and North bid 1S. South declined East's 1H after you gave the options. East has doubled,
      promising four hearts and as many points.
    source: Law 27B1(b)
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: double, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27B1(b), 26A, 27D, 23A1, 23A2, 23A3]
      not-laws: [27B1(a), 27B2, 27B3, 26B, 16C]

  - id: replacement-judged-new-suit
    story: >-
      South declined East's 1H over North's 1S after you gave the options. East has bid a natural 2D.
    source: Law 27B2
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [27B2, 27B1(a), 27B1(b), 26B, 23A1, 23A2, 23A3]
      not-laws: [27B3, 27D]
      effects:
        - {kind: must-pass, who: partner, duration: throughout}

  - id: replacement-judged-take-out-double
    story: >-
      South declined East's 1H over North's 1S after you gave the options. East has made an ordinary take-out double.
    source: Law 27B3
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: double, comparable-call: no}
    expect:
      laws: [27B3, 27B1(b), 26B, 23A1, 23A2, 23A3]
      not-laws: [27B2, 27B4, 27D]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: replacement-judged-impossible-redouble
    story: >-
      South declined East's 1H over North's 1S after you gave the options. East has redoubled.
    source: Laws 27B3 and 36B
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: inadmissible-double}
    expect:
      laws: [27B3, 27B1(b), 36B1, 36B2]
      not-laws: [27B2, 27B4]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: replacement-too-low-refused
    story: >-
      South declined East's 1H over North's 2S after you gave the options. East has bid 2H, and South declines that
      too.
    source: Law 27B4
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: insufficient,
       second-insufficient-bid-option: refuse}
    expect:
      laws: [27B4, 27B3]
      not-laws: [27B2]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: east-passes-in-place-of-an-underbid
    story: >-
      North opens 1S and East bids a natural 1H. South refuses it, and East passes.
    source: Law 27B2
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       offender-seat: east, insufficient-bid-option: refuse, insufficient-bid-replacement: pass, comparable-call: no}
    expect:
      laws: [27B2, 26B]
      verdict: [West must pass for the rest of the auction]
      board: [{change: starts, kind: must-pass, seat: west, duration: throughout}]
      follow-ups: [{irregularity: inadmissible-call, facts: {inadmissible-call: must-pass, offender-seat: west}}]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: partner, duration: throughout}]

  - id: south-makes-the-bid-good
    story: >-
      East opens 1S and South bids a natural 1H. West refuses it, and South bids a natural 2H.
    source: Law 27B1(a)
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       offender-seat: south, insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      laws: [27B1(a), 27D]
      not-laws: [26B]
      verdict: [no penalty, no lead restriction]
      says: [North may use]
      effects: [{kind: cancel-call, whose: offender}]

  - id: north-doubles-in-place-of-an-underbid
    story: >-
      West opens 1S and North bids 1H. East refuses it, and North makes an ordinary take-out double.
    source: Law 27B3
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       offender-seat: north, insufficient-bid-option: refuse, insufficient-bid-replacement: double, comparable-call: no}
    expect:
      laws: [27B3]
      verdict: [North must make a sufficient bid or pass, South must pass for the rest]
      board: [{change: starts, kind: must-pass, seat: south, duration: throughout}]
      effects: [{kind: cancel-call, whose: offender}, {kind: cancel-call, whose: offender}, {kind: must-pass, who: partner, duration: throughout}]
