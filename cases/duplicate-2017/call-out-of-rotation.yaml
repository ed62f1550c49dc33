format: 1
cases:
  - id: coor-accepted-by-calling
    story: >-
      North deals, but South opens 1H. West passes, and then East points out the mistake.
    source: https://akaroabridgeclub.co.nz/clubhandbook/laws/bidoutofturn
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: lho}
    expect:
      laws: [29A]
      no-other-laws: yes
      not-laws: ["31"]
      effects:
        - {kind: call-stands, whose: offender}

  - id: wbf-dealer-opens-over-lho
    story: >-
      South deals, but West opens 1H. South then opens 1D.
    source: WBF Commentary, Law 28
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-next-caller: rho}
    expect:
      laws: [28B, 16C2]
      no-other-laws: yes
      not-laws: [26B, "31"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: wbf-dealer-bids-after-rho-as-overcall
    story: >-
      South deals, but East opens 1H, and South bids 1S. South tells you that it was an overcall.
    source: WBF Commentary, Law 28
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: lho-first, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: lho, rotation-caller-meant: over-it}
    expect:
      laws: [29A, 28B]
      no-other-laws: yes
      not-laws: [16C2]
      effects:
        - {kind: call-stands, whose: offender}

  - id: wbf-dealer-bids-after-rho-as-opening
    story: >-
      South deals, but East opens 1H, and South bids 1S. South tells you that it was the opening bid.
    source: WBF Commentary, Law 28
    published: yes
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: lho-first, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rotation-next-caller: lho, rotation-caller-meant: own-turn}
    expect:
      laws: [28B, 29A, 16C2]
      no-other-laws: yes
      not-laws: [26B]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: two-calls-out-of-turn
    story: >-
      East deals, but South opens 1H and North raises to 2H before anyone else has called. West declines the 1H.
    source: Law 29B
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-next-caller: partner, rho-turn-call-option: refuse}
    expect:
      status: paused
      asks: rho-next-call
      laws: ["29", 29B, 28B, 31A]
      no-other-laws: yes
      follow-ups: [call-out-of-rotation]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: third-pass-out-of-turn-passed-over
    story: >-
      West and North pass, and South passes before East has called. The hands are still out. West lets the pass stand
      and passes again.
    source: Law 17D3
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, rho-had-to-pass: no,
       three-passes-stage: no-lead}
    expect:
      laws: [17D3, "34"]
      says: [The auction is not over]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: third-pass-out-of-turn
    story: >-
      North opens 1H, and East and South pass. North passes too, before West has called. Nobody has led.
    source: Law 34
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, rho-had-to-pass: no,
       three-passes-stage: no-lead}
    expect:
      laws: ["34", 17D3, 16C]
      no-other-laws: yes
      not-laws: [30A]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: pass-out-of-turn-hands-put-back
    story: >-
      East and South pass, and North passes before West has called. Everyone puts the cards back in the board before
      West speaks up.
    source: Law 17D2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, rho-had-to-pass: no,
       three-passes-stage: hands-returned}
    expect:
      laws: ["34", 17D2, 22B]
      no-other-laws: yes
      says: [too late]

  - id: pass-out-of-turn-found-in-play
    story: >-
      North opens 1H, East and South pass, and North passes before West has called. East faces a lead, and then West
      objects.
    source: Law 17D3
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, rho-had-to-pass: no,
       three-passes-stage: lead-faced}
    expect:
      laws: [17D3, 12A2, "24"]
      says: [never properly ended]

  - id: call-at-silenced-opponents-turn
    story: >-
      East has been told to pass for the rest of the auction. North opens 1S, and without waiting for East, South bids
      2S.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: yes,
       compulsory-pass-final: no}
    expect:
      laws: [28A]
      no-other-laws: yes
      not-laws: ["29", "31"]
      effects:
        - {kind: call-stands, whose: offender}

  - id: insufficient-bid-at-silenced-opponents-turn
    story: >-
      East has been told to pass for the rest of the auction. North opens 1S, and without waiting for East, South bids
      1H. West declines it.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: yes, offender-had-to-pass: no, rho-had-to-pass: yes,
       insufficient-bid-called-over: no, insufficient-bid-option: refuse, compulsory-pass-final: no}
    expect:
      status: paused
      asks: insufficient-bid-replacement
      laws: [28A, 27B, 18D]
      not-laws: ["31", 27A2]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: insufficient-bid-at-silenced-opponents-turn-called-over
    story: >-
      East has been told to pass for the rest of the auction. North opens 1S, and without waiting for East, South bids
      1H. West passes.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: yes, offender-had-to-pass: no, rho-had-to-pass: yes,
       insufficient-bid-called-over: yes, compulsory-pass-final: no}
    expect:
      laws: [28A, 27A1]
      effects:
        - {kind: call-stands, whose: offender}

  - id: opponent-must-repeat-not-pass
    story: >-
      East opened 1H out of turn and must repeat it, now that North has passed. Before East does so, South bids 1S. West
      declines it.
    source: Law 31A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rho-turn-call-option: refuse}
    expect:
      status: paused
      asks: rho-next-call
      laws: [31A]
      not-laws: [28A]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-with-rho
    story: >-
      East, the dealer, passes at the very moment that South opens 1H.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: yes,
       simultaneous-final-pass: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no}
    expect:
      laws: ["33"]
      no-other-laws: yes
      not-laws: ["28", "29", "31"]
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-with-partner
    story: >-
      North, the dealer, opens 1C at the very moment that South passes. West declines the pass.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: pass, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: yes,
       simultaneous-final-pass: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: no, rho-had-to-pass: no,
       rho-turn-pass-option: refuse}
    expect:
      laws: ["33", 29B, 30A, 26A, 23A]
      no-other-laws: yes
      not-laws: [30B]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: offender, duration: once}

  - id: simultaneous-with-partner-before-silenced-opponent
    story: >-
      East has been told to pass for the rest of the auction. North bids 2C in turn at the very moment that South bids
      2H.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: no, rotation-simultaneous: yes,
       simultaneous-final-pass: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: yes,
       compulsory-pass-final: no}
    expect:
      laws: ["33", 28A]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-with-dealer
    story: >-
      West, the dealer, passes at the very moment that South opens 1H. West declines the bid.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: lho-first, rotation-called-since: no, rotation-simultaneous: yes,
       simultaneous-final-pass: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no,
       early-call-option: refuse, offender-seat: south}
    expect:
      status: paused
      asks: offender-turn-reached
      laws: ["33", 29B, 31B1, 16C2, 31B2, 31A2(a), 31A2(b), 23A, 29C]
      no-other-laws: yes
      says: [The turn goes back to North]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-then-called-over
    story: >-
      North, the dealer, opens 1C at the very moment that South bids 1H. West then bids 1S.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: partner, rotation-called-since: yes, rotation-simultaneous: yes,
       simultaneous-final-pass: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-next-caller: lho}
    expect:
      laws: ["33", 29A]
      effects:
        - {kind: call-stands, whose: offender}

  - id: inadmissible-double-out-of-turn
    story: >-
      North opens 1S, and South doubles before East has called. West would like to accept it.
    source: Law 32
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: double, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-double-inadmissible: yes, offender-had-to-pass: no, rho-had-to-pass: no,
       called-over-inadmissible: no}
    expect:
      laws: ["32", 35A, 36B1, 36B4, 16C2, 26B]
      no-other-laws: yes
      not-laws: [29A]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: double-before-anyone-has-bid
    story: >-
      West deals and is still sorting the cards when South doubles.
    source: Law 36B4
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: double, rotation-turn: lho-first, rotation-simultaneous: no, offender-had-to-pass: no,
       called-over-inadmissible: no}
    expect:
      laws: [36B4]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: bid-out-of-turn-by-silenced-player
    story: >-
      South has been told to pass for the rest of the auction, but bids 2H at East's turn. West has not called.
    source: Law 37B2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-bid-insufficient: no, offender-had-to-pass: yes, rho-had-to-pass: no,
       called-over-inadmissible: no}
    expect:
      laws: [35B, 37B1, 37B2, 16C2, 26B]
      no-other-laws: yes
      not-laws: ["31"]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: impossible-double-by-silenced-player
    story: >-
      South has been told to pass for the rest of the auction, but doubles North's bid at East's turn. West has not
      called.
    source: Law 37B2
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: double, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-double-inadmissible: yes, offender-had-to-pass: yes,
       rho-had-to-pass: no, called-over-inadmissible: no}
    expect:
      laws: [35A, 35B, 37B, 37B2, 16C2, 26B]
      no-other-laws: yes
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: call-out-of-turn-after-the-auction
    story: >-
      South's 1NT is followed by three passes. North then bids 2NT, and nobody else calls.
    source: Law 39A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: auction-over, late-call: declaring-side, called-over-inadmissible: no}
    expect:
      laws: [35D, 39A, 39B]
      no-other-laws: yes
      effects:
        - {kind: cancel-call, whose: offender}

  - id: call-out-of-turn-own-ruling-stands
    story: >-
      East deals, but South opens 1H. East tells South to take it back, all agree to forget it, and they bid the hand
      out. You see no reason to interfere.
    source: Law 10B
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: yes, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       play-over: no, late-call-gain: neither, own-ruling-stands: yes}
    expect:
      laws: [10A, 10B, "11", "83", "92"]
      no-other-laws: yes
      not-laws: ["31"]

  - id: call-out-of-turn-own-ruling-cancelled
    story: >-
      East deals, but South opens 1H. East tells South to take it back and says that North is barred. You arrive before
      anyone calls and set that aside. West is happy with the 1H.
    source: Law 10B
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: yes, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       play-over: no, late-call-gain: neither, own-ruling-stands: no, rho-turn-call-option: accept}
    expect:
      laws: [10A, 10B, "11", 29A, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: call-out-of-turn-own-ruling-then-dealer-calls
    story: >-
      East deals, but South opens 1H. East tells South to take it back, says that North is barred, and opens 1S. You set
      East's ruling aside.
    source: Law 10B
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: bid, rotation-turn: rho, rotation-called-since: yes, rotation-simultaneous: no,
       auction-settled-by-players: yes, rotation-bid-insufficient: no, offender-had-to-pass: no, rho-had-to-pass: no,
       play-over: no, late-call-gain: neither, own-ruling-stands: no, rotation-next-caller: rho}
    expect:
      laws: [10A, 10B, "11", 28B, 16C2, "83", "92"]
      no-other-laws: yes
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-with-final-pass
    story: >-
      South opens 1H, and West and North pass. East passes at the very moment that South bids 2H. West has not called
      again.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, auction-settled-by-players: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-simultaneous: yes, rotation-call: bid, rotation-turn: rho, rotation-bid-insufficient: no,
       simultaneous-final-pass: yes, called-over-inadmissible: no, late-call: declaring-side}
    expect:
      laws: ["33", 35D, 39A, 39B]
      no-other-laws: yes
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-with-lho-later
    story: >-
      South opens 1H. West bids 1S at the very moment that South bids again, 2H. West declines the 2H.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, auction-settled-by-players: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-simultaneous: yes, rotation-call: bid, rotation-turn: lho-later, rotation-bid-insufficient: no,
       simultaneous-final-pass: no, early-call-option: refuse}
    expect:
      status: paused
      asks: offender-turn-reached
      laws: ["33", 31B1]
      not-laws: ["25"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-third-pass
    story: >-
      East opens 1H and South passes. West passes at the very moment that East passes too. North has not called.
    source: Law 34
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, auction-settled-by-players: no, offender-had-to-pass: no, rho-had-to-pass: no,
       rotation-simultaneous: yes, rotation-call: pass, rotation-turn: partner, rotation-pass-artificial: no,
       simultaneous-final-pass: no, rotation-three-passes: yes, three-passes-stage: no-lead}
    expect:
      laws: ["33", "34", 17D3]
      not-laws: [30A]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: impossible-double-at-silenced-opponents-turn
    story: >-
      East has been told to pass for the rest of the auction. North bids 2S, and without waiting for East, South
      doubles. West has not called.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {rotation-call: double, rotation-turn: rho, rotation-double-inadmissible: yes, offender-had-to-pass: no,
       rho-had-to-pass: yes, rotation-simultaneous: no, called-over-inadmissible: no}
    expect:
      laws: [28A, 36B2, 35A]
      not-laws: [36B4, "33", 35B]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: bid-after-silenced-opponents-final-pass
    story: >-
      East has been told to pass for the rest of the auction. South bids 2S, and West and North pass. Without waiting
      for East, South bids 4S. Nobody else calls.
    source: Laws 22A, 28A and 39A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: yes,
       compulsory-pass-final: yes, late-call: declaring-side, called-over-inadmissible: no}
    expect:
      laws: [28A, 22A, 35D, 39A, 39B]
      no-other-laws: yes
      not-laws: ["31"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: impossible-double-simultaneous-with-rho
    story: >-
      East opens 1H. South and West pass, and North bids 1S in the last seat. East passes at the very moment that
      South, who took the 1S for West's bid, doubles. West has not called.
    source: Laws 33 and 36B2
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: yes, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       called-over-inadmissible: no}
    expect:
      laws: ["33", 35A, 36B1, 36B2, 36B3, 16C2, 26B]
      no-other-laws: yes
      not-laws: [36B4, 28A, 29A]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: bid-at-partners-turn-then-right-opponent-bids
    story: >-
      North deals, but South opens 1H. Before North or West has called, East bids 1S. West is happy with the 1H.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: partner, rotation-next-caller: rho,
       early-call-option: accept}
    expect:
      laws: [29A]
      says: [second call is out of turn too]
      follow-ups: [call-out-of-rotation]
      not-laws: [16C2]
      effects:
        - {kind: call-stands, whose: offender}

  - id: bid-at-dealers-turn-then-partner-raises
    story: >-
      West deals, but South opens 1H. North, calling over it, raises to 2H before West has spoken. West is happy with
      the 1H.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: lho-first,
       rotation-next-caller: partner, rotation-caller-meant: over-it, early-call-option: accept}
    expect:
      laws: [29A]
      says: [second call is out of turn too]
      follow-ups: [call-out-of-rotation]
      not-laws: [16C2]
      effects:
        - {kind: call-stands, whose: offender}

  - id: bid-at-dealers-turn-then-right-opponent-opens
    story: >-
      West deals, but South opens 1H. East, who thinks that East is the dealer, ignores it and opens 1C. West is happy
      with the 1H.
    source: Law 29A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: lho-first, rotation-next-caller: rho,
       rotation-caller-meant: own-turn, early-call-option: accept}
    expect:
      laws: [29A]
      says: [second call is out of turn too]
      follow-ups: [call-out-of-rotation]
      not-laws: [16C2]
      effects:
        - {kind: call-stands, whose: offender}

  - id: double-out-of-turn-by-silenced-player
    story: >-
      South has been told to pass for the rest of the auction. West bids 2H, North passes, and South doubles at East's
      turn. West has not called.
    source: Law 37B2
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: no, offender-had-to-pass: yes, rotation-turn: rho, rho-had-to-pass: no,
       called-over-inadmissible: no}
    expect:
      laws: [35B, 37B2]
      not-laws: [35A, "32"]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: both, duration: throughout}

  - id: double-at-silenced-opponents-turn
    story: >-
      East has been told to pass for the rest of the auction. West bids 2H and North passes. Without waiting for East,
      South doubles.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: no, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: no, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: yes,
       compulsory-pass-final: no}
    expect:
      laws: [28A]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: double-simultaneous-with-rho
    story: >-
      East, the dealer, opens 1H at the very moment that South doubles.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: no, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       simultaneous-final-pass: no}
    expect:
      laws: ["33"]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: impossible-double-simultaneous-with-partner
    story: >-
      North, the dealer, opens 1S at the very moment that South doubles. Nobody else has called.
    source: Laws 33 and 36B4
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: yes, offender-had-to-pass: no, rotation-turn: partner,
       called-over-inadmissible: no}
    expect:
      laws: ["32", 36B4]
      effects:
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: double-simultaneous-with-dealer
    story: >-
      West, the dealer, opens 1H at the very moment that South doubles. West is happy with the double.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: no, offender-had-to-pass: no, simultaneous-final-pass: no,
       rotation-turn: lho-first, early-call-option: accept}
    expect:
      laws: ["33", 29A]
      not-laws: ["36"]
      effects:
        - {kind: call-stands, whose: offender}

  - id: pass-simultaneous-with-lho-later
    story: >-
      South opens 1H. West bids 1S at the very moment that South puts down a pass, as a further call. West is happy
      with the pass.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: pass,
       rotation-pass-artificial: no, rotation-three-passes: no, simultaneous-final-pass: no, rotation-turn: lho-later,
       early-pass-option: accept}
    expect:
      laws: ["33", 29A]
      not-laws: ["25", 30B2]
      effects:
        - {kind: call-stands, whose: offender}

  - id: double-simultaneous-with-lho-later
    story: >-
      South opens 1H. West bids 1S at the very moment that South doubles, as a further call. West is happy with the
      double.
    source: Law 33
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: double,
       rotation-double-inadmissible: no, offender-had-to-pass: no, simultaneous-final-pass: no,
       rotation-turn: lho-later, early-call-option: accept}
    expect:
      laws: ["33", 29A]
      not-laws: ["25", 32C]
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-bid-too-low
    story: >-
      East, the dealer, opens 1S at the very moment that South opens 1H. West is happy with the 1H.
    source: Laws 33 and 27A1
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: yes, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       simultaneous-final-pass: no, insufficient-bid-called-over: no, insufficient-bid-option: accept}
    expect:
      laws: ["33", 18D, 27A1]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-bid-too-low-called-over
    story: >-
      East, the dealer, opens 1S at the very moment that South opens 1H. West passes before anyone calls you.
    source: Laws 33 and 27A1
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: yes, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       simultaneous-final-pass: no, insufficient-bid-called-over: yes}
    expect:
      laws: ["33", 27A1]
      no-other-laws: yes
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-with-partners-final-pass
    story: >-
      South opens 1H, West and North pass, and East doubles. South and West pass. North passes at the very moment that
      South bids 2H. Nobody else calls.
    source: Laws 33 and 39A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: partner, simultaneous-final-pass: yes,
       called-over-inadmissible: no, late-call: declaring-side, rho-had-to-pass: no}
    expect:
      laws: ["33", 35D, 39A]
      not-laws: ["29"]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-with-partners-final-pass-opponent-silenced
    story: >-
      East doubled South's 1H, and has since been told to pass for the rest of the auction. South and West pass. North
      passes at the very moment that South bids 2H. Nobody else calls.
    source: Laws 33 and 39A
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: partner, simultaneous-final-pass: yes,
       called-over-inadmissible: no, late-call: declaring-side, rho-had-to-pass: yes}
    expect:
      laws: ["33", 35D, 39A]
      not-laws: [28A]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: simultaneous-pass-among-first-three
    story: >-
      West deals and passes. North passes at the very moment that South does. The hands are still out, and West wants
      to accept South's pass and open.
    source: Law 33 and WBF Commentary, Example 14
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: pass,
       rotation-pass-artificial: no, rotation-three-passes: yes, simultaneous-final-pass: no, rotation-turn: partner,
       rho-had-to-pass: no, three-passes-stage: first-three, rho-turn-pass-option: accept}
    expect:
      laws: ["33", 29A]
      effects:
        - {kind: call-stands, whose: offender}

  - id: simultaneous-pass-then-third-pass
    story: >-
      West opens 1H. North passes at the very moment that South does. West then passes, and East has had no turn.
      Nobody has led.
    source: Laws 33 and 34
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: yes, auction-settled-by-players: no, rotation-call: pass,
       rotation-pass-artificial: no, rotation-three-passes: yes, simultaneous-final-pass: no, rotation-turn: partner,
       rho-had-to-pass: no, three-passes-stage: no-lead}
    expect:
      laws: ["33", "34", 17D3, 16C]
      no-other-laws: yes
      not-laws: [29A]
      effects:
        - {kind: cancel-call, whose: offender}

  - id: call-out-of-turn-own-ruling-right
    story: >-
      East deals, but South opens 1H. West explains the law correctly and accepts the bid. You arrive before anyone
      calls, and see no reason to interfere.
    source: Law 10B
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: no, rotation-simultaneous: no, auction-settled-by-players: yes, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       late-call-gain: neither, play-over: no, own-ruling-stands: yes}
    expect:
      laws: [10B]
      says: [Offer no choice]
      not-laws: ["29"]

  - id: call-out-of-turn-own-ruling-heard-after-play
    story: >-
      East deals, but South opens 1H. East wrongly says that North is barred, opens 1S, and they play the board. You
      hear of it afterwards and set that ruling aside. You judge that neither side gained by it.
    source: Law 10B
    irregularity: call-out-of-rotation
    facts:
      {rotation-called-since: yes, rotation-simultaneous: no, auction-settled-by-players: yes, rotation-call: bid,
       rotation-bid-insufficient: no, offender-had-to-pass: no, rotation-turn: rho, rho-had-to-pass: no,
       late-call-gain: neither, play-over: yes, own-ruling-stands: no}
    expect:
      laws: [10B]
      says: [Offer no choice]
      not-laws: [28B, "29"]

  - id: barred-player-bids-straight-after-passing
    story: >-
      East, told to pass throughout, passes and then bids 3C before South has called.
    source: Laws 31C, 35B and 37B
    irregularity: call-out-of-rotation
    facts:
      offender-seat: east
      rotation-call: bid
      rotation-turn: lho-later
      rotation-simultaneous: no
      offender-had-to-pass: yes
      call-unintended: no
      called-over-inadmissible: no
    expect:
      laws: [31C, 37B1, 37B2]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: north-skips-wests-compulsory-pass
    story: >-
      West must pass once. South bids 1S, and North raises to 2S without waiting for West.
    source: Law 28A
    irregularity: call-out-of-rotation
    facts:
      {offender-seat: north, rotation-call: bid, rotation-turn: rho, rotation-bid-insufficient: no, offender-had-to-pass: no,
       rho-had-to-pass: yes, compulsory-pass-final: no}
    expect:
      laws: [28A]
      verdict: [North's call stands]
      board: [{change: ends, kind: must-pass, seat: west, duration: once}]
      effects: [{kind: call-stands, whose: offender}]

  - id: three-passes-name-rho
    story: >-
      South opens 1H and West passes. East passes before North has called, and South passes.
    source: Laws 34 and 17D3
    irregularity: call-out-of-rotation
    facts:
      {offender-seat: east, rotation-call: pass, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, three-passes-stage: no-lead,
       rotation-turn: rho, rho-had-to-pass: no}
    expect:
      laws: [17D3]
      says: [North was skipped]
      effects: [{kind: cancel-call, whose: offender}]

  - id: three-passes-name-partner
    story: >-
      North opens 1H, and East and South pass. East passes again before West has called.
    source: Laws 34 and 17D3
    irregularity: call-out-of-rotation
    facts:
      {offender-seat: east, rotation-call: pass, rotation-called-since: no, rotation-simultaneous: no,
       auction-settled-by-players: no, rotation-pass-artificial: no, rotation-three-passes: yes, three-passes-stage: no-lead,
       rotation-turn: partner}
    expect:
      laws: [17D3]
      not-laws: ["18"]
      says: [West was skipped]
      effects: [{kind: cancel-call, whose: offender}]
