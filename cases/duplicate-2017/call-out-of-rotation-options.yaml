format: 1
cases:
  - id: wbf-14-lho-bids
    story: >-
      West and North pass, and South passes before East has called. The hands are still out. West chooses to open 1D.
    source: WBF Commentary, Law 17
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, rho-had-to-pass: no,
       three-passes-stage: first-three, rho-turn-pass-option: accept}
    expect:
      laws: [29A, 17D3, "34"]
      no-other-laws: yes
      not-laws: [30A]
      effects:
        - {kind: call-stands, whose: offender}

  - id: pass-at-partners-turn-accepted
    story: >-
      South passes before North, the dealer, has called. West is content and wants to open.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: no,
       early-pass-option: accept}
    expect:
      laws: [29A, 17D3, "34"]
      no-other-laws: yes
      not-laws: [30B]
      effects:
        - {kind: call-stands, whose: offender}

  - id: bid-at-rho-turn-accepted
    story: >-
      East deals, but South opens 1H. West is content and wants to overcall.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: accept}
    expect:
      laws: [29A]
      no-other-laws: yes
      not-laws: ["31", 26B]
      effects:
        - {kind: call-stands, whose: offender}

  - id: double-at-partners-turn-accepted
    story: >-
      West opens 1S, and South doubles before North has called. West is content and wants to redouble.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: double, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-double-inadmissible: no, offender-had-to-pass: no,
       early-call-option: accept}
    expect:
      laws: [29A]
      no-other-laws: yes
      not-laws: [32B, 26B]
      effects:
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-out-of-turn-accepted
    story: >-
      North opens 1S, and South bids 1H before East has called. West is content and wants to bid 1NT.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: yes, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-insufficient-option: accept}
    expect:
      laws: [29A, 27A1, 27A2]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-out-of-turn-refused-twice
    story: >-
      North opens 1S, and South bids 1H before East has called. West declines it, East passes, and West declines it
      again. South bids a natural 2H.
    source: Law 27A2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: yes, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-insufficient-option: refuse, rho-next-call: pass, insufficient-bid-option: refuse,
       insufficient-bid-replacement: bid, lowest-same-denomination: yes}
    expect:
      status: paused
      asks: illegal-call-helped
      laws: [27A2, 31A1, 27B1(a)]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-out-of-turn-overcalled
    story: >-
      North opens 1S, and South bids 1H before East has called. West declines it. East bids 2C and South passes.
    source: Law 27A2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: yes, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-insufficient-option: refuse, rho-next-call: bid, comparable-call: no}
    expect:
      laws: [27A2, 31A2(b)]
      not-laws: [27B2]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: partner-calls-in-turn-then-refused
    story: >-
      North deals, but South opens 1H. North, not noticing, opens 1S. West declines the 1H.
    source: Law 29B
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: partner, call-after-partner: nobody,
       partner-called-option: refuse}
    expect:
      status: paused
      asks: offender-turn-reached
      laws: [29B, 29A, 28B, 16C2, 16C3, 31B2, 31A2(a), 31A2(b), 23A, 29C]
      no-other-laws: yes
      says: [called in turn and that stands]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: partner-calls-in-turn-then-accepted
    story: >-
      North deals, but South opens 1H. North, not noticing, opens 1S. West wants to accept the 1H.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: partner, call-after-partner: nobody,
       partner-called-option: accept}
    expect:
      laws: [29A, 28B]
      no-other-laws: yes
      follow-ups: [call-out-of-rotation]
      effects:
        - {kind: call-stands, whose: offender}

  - id: partner-then-left-opponent-call
    story: >-
      North deals, but South opens 1H. North opens 1S, and West then bids 2C.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: partner, call-after-partner: lho}
    expect:
      laws: [29A, 28B, 16C2]
      no-other-laws: yes
      not-laws: ["31"]
      effects:
        - {kind: call-stands, whose: offender}

  - id: auction-went-on-rights-lost
    story: >-
      North deals, but South opens 1H and takes it back. North opens 1S, East passes, and two more rounds go by before
      you are called. You judge that East-West waited too long.
    source: Law 11A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: partner, call-after-partner: rho, late-call-forfeits: yes, play-over: no,
       late-call-gain: neither}
    expect:
      laws: [11A, 16C2, 29B, 16C3]
      not-laws: [31A2(b)]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: auction-went-on-rights-kept
    story: >-
      North deals, but South opens 1H. North opens 1S, and East passes as West is calling you. You judge that nothing
      has been lost. South then bids 1NT, showing 6-9 points.
    source: Law 31B2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: partner, call-after-partner: rho, late-call-forfeits: no, play-over: no,
       late-call-gain: neither, offender-turn-reached: yes, comparable-call: no}
    expect:
      laws: [11A, 31A2(b), 29B, 31B2]
      not-laws: [22B]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: once}

  - id: pass-at-dealers-turn-accepted
    story: >-
      South passes before West, the dealer, has called. West is content and wants to open.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: pass,
       rotation-pass-artificial: no, rotation-turn: lho-first, early-pass-option: accept}
    expect:
      laws: [29A]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: auction-went-on-raised-after-play
    story: >-
      North deals, but South opens 1H and takes it back. North opens 1S, East passes, and the board is played out
      before you hear of it. You judge that East-West have lost no right, and that nobody gained by the delay.
    source: Laws 11A and 16C3
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: partner, rotation-next-caller: partner,
       call-after-partner: rho, late-call-forfeits: no, play-over: yes, late-call-gain: neither}
    expect:
      laws: [11A, 29B, 16C2, 16C3]
      says: [may still adjust]
      not-laws: ["31"]
      effects:
        - {kind: cancel-call, whose: offender}
