format: 1
cases:
  - id: wbf-opening-then-two-level-overcall
    story: >-
      East deals, but South opens 1H, about 11-20 points, and West declines it. Over East's 1S, South bids 2H, about
      9-16.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A1, 31A2(a), 23C]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-opening-then-one-level-overcall
    story: >-
      East deals, but South opens 1H, and West declines it. Over East's 1D, South bids 1H, which this pair does on as
      few as 6 points.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [23A1, 31A2(b)]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: wbf-notrump-15-17-then-overcall
    story: >-
      East deals, but South opens a 15-17 1NT, and West declines it. Over East's 1H, South bids 1NT, showing 15-18 with
      hearts stopped.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A1, 31A2(a)]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-notrump-14-16-then-overcall
    story: >-
      East deals, but South opens a 14-16 1NT, and West declines it. Over East's weak 2S, South bids 2NT, showing 15-18
      with spades stopped.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A1, 31A2(a)]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-notrump-12-14-then-overcall
    story: >-
      East deals, but South opens a 12-14 1NT, and West declines it. Over East's 1H, South bids 1NT, showing 15-18 with
      hearts stopped.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [23A1, 31A2(b), 26B]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: wbf-opening-then-forcing-raise
    story: >-
      North deals, but South opens a five-card 1H, and West declines it. North also opens 1H, and after a pass South
      responds 2NT, a game force with four or more hearts.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       early-call-option: refuse, offender-turn-reached: yes, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A1, 31B2, 31A2(a)]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-two-suiter-then-one-suit
    story: >-
      East deals, but South opens a weak 2S that promises a minor as well. West declines it. Over East's 1H, South jumps
      to 2S, which is weak with spades alone.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [23A1, 31A2(b), 26B]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: wbf-two-suiter-then-michaels
    story: >-
      East deals, but South opens 2S, showing 6-10 points with spades and a minor. West declines it. Over East's 1H,
      South makes a Michaels cue bid, which may be weak or very strong.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [23A2, 23A1, 31A2(b)]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: wbf-multi-then-two-spades
    story: >-
      East deals, but South opens a Multi 2D, and West declines it. Over East's 1D, South makes a weak jump to 2S.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A2, 31A2(a)]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-pass-then-limited-response
    story: >-
      South passes before North, the dealer, has called. West declines it. North bids 1H, East passes, and South raises
      to 2H.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: no,
       early-pass-option: refuse, offender-turn-reached: yes, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [23A2, 30B1(b)(i)]
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-pass-then-new-suit
    story: >-
      South passes before North, the dealer, has called. West declines it. North bids 1H, East passes, and South replies
      1S, forcing and with no upper limit.
    source: WBF Commentary, Law 23
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: no,
       early-pass-option: refuse, offender-turn-reached: yes, comparable-call: no}
    expect:
      laws: [23A2, 30B1(b)(ii), 26B]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: coor-1nt-then-3nt-over-preempt
    story: >-
      East deals, but South opens a 15-17 1NT, and West declines it. East starts with 3C. South bids 3NT, which could be
      much stronger or unbalanced.
    source: https://forums.ebu.co.uk/discussion/1656/comparable-calls
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [23A, 31A2(b)]
      not-laws: [23C]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: comparable-call-made-no-difference
    story: >-
      East deals, but South opens 1H, declined, and then overcalls East's 1S with 2H. North-South play 4H, as every
      other table does.
    source: Law 23C
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes, illegal-call-helped: no}
    expect:
      laws: ["29", 31A, 23A, 23B, 23C, 26A, "83", "92"]
      no-other-laws: yes
      verdict: [No adjustment]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: comparable-call-helped-the-offenders
    story: >-
      East deals, but South opens 1H, declined, and then overcalls East's 1S with 2H. Knowing of an opening hand, North
      bids a making game on values that would otherwise pass.
    source: Law 23C
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse, rho-next-call: bid, comparable-call: yes, illegal-call-helped: yes,
       illegal-call-damage: yes}
    expect:
      laws: ["29", 31A, 23A, 23B, 23C, 26A, 12C1, 12C1(b), 84D, "83", "92"]
      no-other-laws: yes
      not-laws: [16C3]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: adjust-score, score: assigned}

  - id: wbf-stayman-over-two-notrump
    story: >-
      South takes North's 2NT opening for 1NT and bids 2C, Stayman. West declines it. South bids 3C, also Stayman, which
      needs far fewer points.
    source: WBF Commentary, Law 23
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
      laws: [23A3, 27B1(b), 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-26-different-major-suit-ask
    story: >-
      West opens 2NT, North passes, and East bids 2C, looking for a four-card major. South declines it. East bids 3C,
      which looks for a major of four or five cards.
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
      laws: [23A3, 27B1(b), 27D]
      not-laws: [26B, 16C]
      says: ["is comparable, so it stands"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-31-completion-denied-a-maximum
    story: >-
      West opens 1NT and East transfers with 2D. West overlooks South's 3C and bids 2H, which denies a maximum. North
      declines it. West bids 3H, which promises a maximum.
    source: WBF Commentary, Law 27
    published: yes
    irregularity: insufficient-bid
    facts:
      {insufficient-bid-called-over: no, insufficient-bid-replaced: no, insufficient-bid-slip-claimed: no,
       insufficient-bid-out-of-turn: no, offender-had-to-pass: no, auction-settled-by-players: no,
       insufficient-bid-option: refuse, insufficient-bid-replacement: bid, lowest-same-denomination: no,
       comparable-call: no}
    expect:
      laws: [23A2, 27B1(b), 27B2]
      not-laws: [27D]
      follow-ups: [withdrawn-call-lead-restriction]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: comparable-call-after-insufficient-bid
    story: >-
      East's 1H over North's 1S was declined by South after you gave the options. East now passes, which says nothing
      about hearts.
    source: Law 27B2
    irregularity: comparable-call
    facts:
      {withdrawn-call: insufficient-bid, insufficient-bid-replacement: pass, comparable-call: no}
    expect:
      laws: [27B2, 27B1(b), 23A1, 23A2, 23A3, 26B, 16C2]
      not-laws: [27A, 27B1(a), 27B3]
      effects:
        - {kind: must-pass, who: partner, duration: throughout}

  - id: comparable-call-after-double
    story: >-
      You cancelled South's take-out double, made at East's turn. East then bid, and South has doubled for take-out
      again.
    source: Law 32A2(a)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-call: double, rotation-turn: rho, rho-next-call: bid,
       comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [32A2(a), 29B, 23A1, 23A2, 23A3, 23B, 23C, 26A, "83", "92"]
      no-other-laws: yes
      not-laws: [26B]

  - id: comparable-call-not-open-after-a-pass
    story: >-
      You cancelled South's 1H, made when East was dealer. East has passed, and South would now like to open 2H.
    source: Law 31A1
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-call: bid, rotation-turn: rho, rho-next-call: pass,
       rotation-bid-insufficient: no}
    expect:
      laws: [31A1, 29B]
      no-other-laws: yes
      not-laws: [23A]
      says: [same call again]

  - id: comparable-call-not-open-to-a-passer
    story: >-
      You cancelled South's ordinary pass, made when East was dealer. East has opened 1C, and South asks whether a weak
      jump is allowed.
    source: Law 30A
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-call: pass, rotation-turn: rho, rotation-pass-artificial: no}
    expect:
      laws: [30A, 29B, 26A, 23A]
      no-other-laws: yes
      effects:
        - {kind: must-pass, who: offender, duration: once}

  - id: changed-call-comparable
    story: >-
      South responds 2H to 1H, then thinks again and bids 3H, which this pair plays as the same strength with a fourth
      trump. West accepts the change.
    source: Law 26A
    irregularity: comparable-call
    facts:
      {withdrawn-call: other, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [26A, 23C, 23A1, 23A2, 23A3, 25B3]
      not-laws: [26B]

  - id: changed-call-not-comparable
    story: >-
      South overcalls 1S, then thinks again and passes. West accepts the change.
    source: Law 26B
    irregularity: comparable-call
    facts:
      {withdrawn-call: other, comparable-call: no}
    expect:
      laws: ["26", 26B, 16C2, 23A1, 23A2, 23A3, "83", "92"]
      no-other-laws: yes
      not-laws: [26A]
      follow-ups: [withdrawn-call-lead-restriction]

  - id: comparable-call-helped-without-damage
    story: >-
      South's opening bid out of turn was replaced by a comparable overcall. Knowing of the extra strength, North bid a
      game that failed. A part-score would have made.
    source: Law 23C
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: comparable, illegal-call-helped: yes, illegal-call-damage: no}
    expect:
      laws: [23C, 12B1, "83", "92"]
      no-other-laws: yes
      verdict: [No adjustment]

  - id: forced-pass-turns-out-well
    story: >-
      South's insufficient bid silenced North, so South guessed 3NT. It scores a top when every slam fails.
    source: Law 10C4
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: forced-pass}
    expect:
      laws: [10C4, 12B2, 72C, 16C3]
      no-other-laws: yes
      not-laws: [27D, 23C]
      follow-ups: [could-have-known]

  - id: accepted-insufficient-bid-scores-well
    story: >-
      North accepted West's insufficient 1H, and it became the contract. East-West get a top, and North asks for an
      adjustment.
    source: Law 27A1
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: accepted}
    expect:
      laws: [27A1, 29A]
      no-other-laws: yes
      not-laws: [27D]
      says: [The score stands]

  - id: insufficient-bid-gain-raised-after-play
    story: >-
      South made an insufficient 1NT good with 2NT, and so declared a contract that North would otherwise have played.
      The lead from the other side gave away the ninth trick.
    source: Law 27D
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: insufficient-replaced, illegal-call-helped: yes, illegal-call-damage: yes}
    expect:
      laws: [27D, 27B1, 12B1, 12C1, 84D, "83", "92"]
      no-other-laws: yes
      not-laws: [27A]
      effects:
        - {kind: adjust-score, score: assigned}

  - id: gain-after-repeated-bid
    story: >-
      South opened 3S at East's turn. West declined it, East passed and South bid 3S again. After play East-West
      complain of a bottom.
    source: Law 31A1
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: repeated}
    expect:
      laws: [31A1, 32A1, 72C]
      no-other-laws: yes
      not-laws: [23C]

  - id: gain-after-right-player-called
    story: >-
      South opened 1H at East's turn, and East at once opened 1S. After play East-West complain that North found a heart
      lead.
    source: Law 28B
    irregularity: withdrawn-call-gain
    facts:
      {illegal-call-outcome: right-player-called}
    expect:
      laws: [28B, 16C2, 16C3]
      no-other-laws: yes
      not-laws: [23C]
      follow-ups: [unauthorized-information]

  - id: changed-call-comparable-stays-unauthorized
    story: >-
      East responds 2H to 1H, then thinks again and bids 3H, the same strength with a fourth trump. South accepts the
      change and later declares. West is about to lead.
    source: Laws 25B3 and 26A
    irregularity: withdrawn-call-lead-restriction
    facts:
      {withdrawn-call-lead-stage: first-lead, withdrawn-call-exemption: none, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [26A, 25B3, 23C]
      says: [no lead restriction, stays unauthorized]

  - id: pass-out-of-turn-replaced-by-raise
    story: >-
      You cancelled South's ordinary pass, made when North was dealer. North opened 1H, East passed, and South has
      raised to 2H, showing 6-9 points.
    source: Law 30B1(b)(i)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: partner, rotation-call: pass, rotation-pass-artificial: no,
       comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [30B1(b)(i), 29B, 23A1, 23A2, 23A3, 23B, 23C, 26A, "83", "92"]
      no-other-laws: yes

  - id: pass-out-of-turn-replaced-by-new-suit
    story: >-
      You cancelled South's ordinary pass, made when North was dealer. North opened 1H, East passed, and South has
      replied with an unlimited 1S.
    source: Law 30B1(b)(ii)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: partner, rotation-call: pass, rotation-pass-artificial: no,
       comparable-call: no}
    expect:
      laws: [30B1(b)(ii), 29B, 23A1, 23A2, 23A3, 26B, 16C2, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: must-pass, who: partner, duration: once}

  - id: artificial-pass-replaced-by-double
    story: >-
      North opened a strong club and East had yet to call when South passed, showing 0-4 points. You cancelled the
      pass. East bid 1S, and South has doubled, which also shows 0-4.
    source: Laws 30C and 31A2(a)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: rho, rho-next-call: bid, rotation-call: pass,
       rotation-pass-artificial: yes, comparable-call: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [31A2(a), 29B, 23A1, 23A2, 23A3, 23B, 23C, 26A, "83", "92"]
      no-other-laws: yes

  - id: bid-out-of-turn-replaced-by-pass
    story: >-
      You cancelled South's opening 1S, made when North was dealer. North passed, East opened 3H, and South has
      passed.
    source: Law 31A2(b)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: partner, rho-next-call: bid, rotation-call: bid,
       comparable-call: no}
    expect:
      laws: [31A2(b), 29B, 23A1, 23A2, 23A3, 26B, 16C2, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: must-pass, who: partner, duration: once}

  - id: double-at-partners-turn-replaced-by-bid
    story: >-
      West opened 1S, and you cancelled South's take-out double, made at North's turn. North and East passed, and
      South has bid a natural 2C.
    source: Law 32A2(b)
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: partner, rho-next-call: pass, rotation-call: double,
       comparable-call: no}
    expect:
      laws: [32A2(b), 29B, 23A1, 23A2, 23A3, 26B, 16C2, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: must-pass, who: partner, duration: once}

  - id: second-bid-cancelled-at-lho-turn
    story: >-
      East opened 1H and South overcalled 1S. At West's turn South tried 3D instead, a weak jump. West declined the
      change, so you cancelled it and the 1S stands.
    source: Laws 31C and 26B
    irregularity: comparable-call
    facts:
      {withdrawn-call: out-of-rotation, rotation-turn: lho-later, rotation-call: bid, rho-next-call: bid,
       comparable-call: no}
    expect:
      laws: [26B, 16C2]
      follow-ups: [withdrawn-call-lead-restriction]
      not-laws: [31A]

  - id: repeated-pass-is-no-unauthorized-information
    story: >-
      East deals, but South passes first and has to repeat the pass. After play East-West complain that North allowed for
      a passed hand. The auction would have been the same anyway.
    source: WBF Commentary, Law 23
    irregularity: withdrawn-call-gain
    facts:
      offender-seat: south
      illegal-call-outcome: pass-repeated
      illegal-call-helped: no
    expect:
      laws: [30A, 23C, 26A]
      not-laws: [16C2, 16C3, "24"]
      says: [North was free to use]
      follow-ups: [could-have-known]

  - id: wests-comparable-call-did-not-help
    story: >-
      West opened 1H out of turn and then overcalled 2H. East-West reached the same 4H as everyone else.
    source: Law 23C
    irregularity: withdrawn-call-gain
    facts:
      {offender-seat: west, illegal-call-outcome: comparable, illegal-call-helped: no}
    expect:
      laws: [23C]
      verdict: [No adjustment, East-West]
