format: 1
cases:
  - id: wbf-19-passes-the-splinter
    story: >-
      South answers North's 1H with a 4C splinter. North decides that there is no slam and passes, forgetting that
      nobody has bid 4H. Before East calls, North says that the pass was never meant.
    published: yes
    source: WBF Commentary, Law 25
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A2, 16B1, 73C1, 16B3]
      not-laws: [25B1]
      effects: [{kind: call-stands, whose: offender}]
      says: [face value]
      follow-ups: [unauthorized-information]

  - id: wbf-passes-artificial-raise
    story: >-
      South answers North's 1H with 2C, an invitational heart raise. North passes, and asks to change it before East
      calls. The director finds that North's fingers took the card that North had in mind.
    published: yes
    source: WBF Commentary, Law 25
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A2]
      effects: [{kind: call-stands, whose: offender}]

  - id: chg-mispull-lho-has-passed
    story: >-
      North opens 1D. South reaches for 1H, pulls out 1S, and keeps quiet on noticing. West passes and North bids 4S.
      South now asks to change.
    published: yes
    source: http://www.d17acbl.org/index.php?page=changes-of-call-jan-2013
    irregularity: change-of-call
    facts:
      change-of-call-stage: partner-called
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A4, 25A1]
      says: [no right to change]
      effects: [{kind: call-stands, whose: offender}]
      not-laws: [25A2, 25A5, 25B]

  - id: chg-forgot-transfers
    story: >-
      South, with five hearts, bids 2H over North's 1NT. Before West calls, South remembers that they play transfers and
      puts down 2D. West does not accept it.
    published: yes
    source: http://www.ebu.co.uk/newsletters/?id=26&page=14
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: made
      changed-call-option: refuse
    expect:
      laws: [25A2, 25B2, 26B, 25B3, 16C1, 16C2]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]
      follow-ups: [unauthorized-information, withdrawn-call-lead-restriction]

  - id: chg-card-out-of-box-not-on-table
    story: >-
      In an event where a call is made once it is clear of the box, South lifts out 4S for all to see, puts it back and
      bids 4NT. Nobody has called since. South had meant 4S and then thought again, but points out that it never touched
      the table. West does not accept 4NT.
    published: yes
    source: https://www.ebu.co.uk/forum/discussion/comment/5188/
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: made
      changed-call-option: refuse
    expect:
      laws: [25A, 25B]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: chg-double-instead-of-stop
    story: >-
      Over East's 1C, South means to jump to 2S but takes the double card for the stop card. West bids 1H, and then
      South sees it.
    published: yes
    source: https://vdocuments.us/european-bridge-league-svensk-european-bridge-league-but-it-is-not-that.html
    irregularity: change-of-call
    facts:
      change-of-call-stage: next-player-called
      call-unintended: yes
    expect:
      laws: [25A1, 25A6]
      not-laws: ["26", 25B]
      effects: [{kind: cancel-call, whose: offender}]
      says: [may take back any call]
      follow-ups: [unauthorized-information]

  - id: slip-noticed-through-announcement
    story: >-
      South reaches for 2H and pulls 2D. Half a minute later North's announcement makes South look down. West has not
      called.
    source: Laws 25A1 and 25A3
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: yes
    expect:
      laws: [25A1, 25A3, 25A2]
      not-laws: [16C, "26", 25A6]
      effects: [{kind: cancel-call, whose: offender}]
      says: [never made]

  - id: slip-with-lead-face-down
    story: >-
      South reaches for the double card and pulls a pass, which ends the auction. The lead is still face down when South
      notices.
    source: Laws 25A5 and 25A1
    irregularity: change-of-call
    facts:
      change-of-call-stage: auction-ended
      call-unintended: yes
    expect:
      laws: [25A5, 25A1, 17D, 25A6]
      effects: [{kind: cancel-call, whose: offender}]

  - id: slip-with-lead-faced
    story: >-
      South reaches for the double card and pulls a pass, which ends the auction. South notices after the lead is faced,
      and asks to change.
    source: Law 25A5
    irregularity: change-of-call
    facts:
      change-of-call-stage: period-ended
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A5, 17D, 25A1, 16B1]
      effects: [{kind: call-stands, whose: offender}]

  - id: bidding-card-only-touched
    story: >-
      South fingers the bid cards and takes none out, then moves towards the pass cards. By the local rules no call has
      been made.
    source: Laws 18F and 16B1
    irregularity: change-of-call
    facts:
      change-of-call-stage: not-made
    expect:
      laws: [18F, 16B1]
      not-laws: [25B]
      says: [may choose any call]
      follow-ups: [unauthorized-information]

  - id: changed-call-accepted
    story: >-
      North passes, finds another ace, and puts down 1S before East calls. East is happy to accept it.
    source: Laws 25B1 and 25B3
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: made
      changed-call-option: accept
    expect:
      laws: [25B1, 25B3, 26B, 25A2, 16C2]
      says: [earlier duty to pass remains]
      effects: [{kind: cancel-call, whose: offender}]

  - id: changed-call-called-over
    story: >-
      North opens 1H, thinks better of it, and changes to 1NT. East sees the change and bids 2S.
    source: Laws 25B1 and 16C
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: none
      second-call-state: called-over
    expect:
      laws: [25B1, 25B3, 16C2, 26B]
      effects: [{kind: cancel-call, whose: offender}]

  - id: changed-call-after-next-player
    story: >-
      North opens 1H and East passes. North has second thoughts and swaps the bid for 1NT. East does not accept it.
    source: Law 25B2
    irregularity: change-of-call
    facts:
      change-of-call-stage: next-player-called
      call-unintended: no
      first-call-trouble: none
      second-call-state: made
      changed-call-option: refuse
    expect:
      laws: [25B2, 25A2, 25B1]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]
      says: [does not say what becomes]

  - id: final-pass-changed-on-purpose
    story: >-
      West makes the final pass over 4S, then has second thoughts and puts down a double. No lead has been made.
    source: Laws 25A2 and 39A
    irregularity: change-of-call
    facts:
      change-of-call-stage: auction-ended
      call-unintended: no
      first-call-trouble: none
      second-call-state: made
    expect:
      laws: [25A2, 39A]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]
      not-laws: [25B1]
      follow-ups: [inadmissible-call]

  - id: call-swapped-after-partner-called
    story: >-
      North bids 1S, East passes and South raises. North then swaps the 1S card for 1H, saying that it was a slip. West
      has not called, and East will not have the 1H.
    source: Laws 25A4 and 25B2
    irregularity: change-of-call
    facts:
      change-of-call-stage: partner-called
      first-call-trouble: none
      second-call-state: made
      changed-call-option: refuse
    expect:
      laws: [25A4, 25B2]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: late-swap-called-over
    story: >-
      North bids 1S, East passes and South raises. North then swaps the 1S card for 1H, saying that it was a slip. East
      sees the change, and puts down 1S over it.
    source: Laws 25A4 and 25B1
    irregularity: change-of-call
    facts:
      change-of-call-stage: partner-called
      first-call-trouble: none
      second-call-state: called-over
    expect:
      laws: [25A1, 25A4, 25B1, 25B3, 16C1, 16C2, 26B]
      no-other-laws: yes
      not-laws: [25B2, "39", 25A5]
      says: [accepted the second call, The law is unclear, calls made since the first one go back]
      effects: [{kind: cancel-call, whose: offender}]

  - id: swap-after-three-passes
    story: >-
      South bids 4S and the other three pass. South then sees the card, says that 4H was meant, and swaps it. There has
      been no lead.
    source: Laws 25A4 and 39A
    irregularity: change-of-call
    facts:
      change-of-call-stage: partner-called-auction-ended
      first-call-trouble: none
      second-call-state: made
    expect:
      laws: [25A4, 39A, 25B2, 16C2]
      not-laws: [25B1]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: insufficient-bid-changed-at-once
    story: >-
      Not having seen East's 1S, South bids 1H, then sees it and puts down 2H. Both bids are natural. Nobody else has
      called or said anything, and no earlier ruling is in force.
    source: Laws 25A2 and 27C
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: too-low
      insufficient-bid-called-over: no
      insufficient-bid-replaced: yes
      insufficient-bid-out-of-turn: no
      offender-had-to-pass: no
      auction-settled-by-players: no
      replacement-called-over: no
    expect:
      status: question
      asks: replaced-bid-option
      laws: [25A2, 27C]
      not-laws: [25B]

  - id: opening-out-of-turn-wanted-back
    story: >-
      South opens 1H, sees that East is the dealer, and asks to take the bid back. Nobody else has called.
    source: Laws 25A2 and 29
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: out-of-turn
    expect:
      status: question
      asks: rotation-call
      laws: [25A2]
      not-laws: [25B]

  - id: double-of-partner-wanted-back
    story: >-
      South takes North's 2H for an opponent's bid and doubles it. Before West calls, South asks to change.
    source: Laws 25A2 and 35A
    irregularity: change-of-call
    facts:
      change-of-call-stage: no-call-since
      call-unintended: no
      first-call-trouble: inadmissible
      inadmissible-call: double
    expect:
      status: question
      asks: called-over-inadmissible
      laws: [25A2, 35A]
      not-laws: [25B]

  - id: change-wanted-after-late-alert
    story: >-
      South passes over East's 2D, and West bids 2H. West then alerts the 2D, and South asks to double it instead.
    source: Law 21B1(a)
    irregularity: change-of-call
    facts:
      change-of-call-stage: next-player-called
      call-unintended: no
      first-call-trouble: misinformed
    expect:
      laws: [21B1(a)]
      not-laws: [25B]
      says: [can be changed without penalty]
      follow-ups: [misinformation]

  - id: second-thoughts-after-next-player
    story: >-
      North opens 1H and East passes. North, who has just recounted the points, asks to open 1NT instead.
    source: Law 25A2
    irregularity: change-of-call
    facts:
      change-of-call-stage: next-player-called
      call-unintended: no
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A2, 16B1]
      not-laws: [25B]
      effects: [{kind: call-stands, whose: offender}]

  - id: final-pass-regretted
    story: >-
      West makes the final pass over 4S, has second thoughts, and asks whether it is too late to double. There has been
      no lead.
    source: Law 25A2
    irregularity: change-of-call
    facts:
      change-of-call-stage: auction-ended
      call-unintended: no
      first-call-trouble: none
      second-call-state: not-made
    expect:
      laws: [25A2, 16B1]
      not-laws: [25B, "39"]
      effects: [{kind: call-stands, whose: offender}]

  - id: raise-swapped-for-double-of-partner
    story: >-
      North opens 1S and East passes. South bids 2H, then takes the 1S for East's bid and swaps the 2H for a double. West
      has not called, and would like to accept the double.
    source: Our reading of Laws 25B, 32 and 36
    irregularity: change-of-call
    facts:
      {change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: none,
       second-call-state: impossible-double, called-over-inadmissible: no}
    expect:
      laws: [25A2, 25B2, "32", 35A, 36B1, 36B4, 26B]
      not-laws: [25B1]
      says: [never be accepted]
      effects:
        - {kind: call-stands, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: swap-for-double-of-partner-called-over
    story: >-
      North opens 1S, East passes, South bids 2H and West passes. South then takes the 1S for East's bid and swaps the 2H
      for a double. West sees the change, and bids 2D over it.
    source: Our reading of Laws 25B, 32 and 36A
    irregularity: change-of-call
    facts:
      {change-of-call-stage: next-player-called, call-unintended: no, first-call-trouble: none,
       second-call-state: impossible-double, called-over-inadmissible: yes}
    expect:
      laws: [25A2, 25B2, 36A, 35A]
      not-laws: [25B1, 36B, 26B]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: late-swap-for-double-of-partner
    story: >-
      North opens 1S, East passes, South bids 2H, West passes and North bids 2S. South then swaps the 2H for a double.
      Nobody calls after that.
    source: Our reading of Laws 25B, 32 and 36
    irregularity: change-of-call
    facts:
      {change-of-call-stage: partner-called, first-call-trouble: none,
       second-call-state: impossible-double, called-over-inadmissible: no}
    expect:
      laws: [25A4, 25B2, 36B4]
      not-laws: [25B1, "39"]
      effects:
        - {kind: call-stands, whose: offender}
        - {kind: cancel-call, whose: offender}
        - {kind: must-pass, who: partner, duration: throughout}

  - id: final-pass-swapped-for-double-of-partner
    story: >-
      North bids 4S, East doubles, and South and West pass. North makes the final pass, has second thoughts, and swaps it
      for a double. There has been no lead.
    source: Laws 25A2 and 39A
    irregularity: change-of-call
    facts: {change-of-call-stage: auction-ended, call-unintended: no, first-call-trouble: none, second-call-state: impossible-double}
    expect:
      laws: [25A2, 39A]
      not-laws: [25B1, "36"]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: swap-for-double-of-partner-after-three-passes
    story: >-
      North opens 1S, South raises to 4S and the other three pass. South then swaps the 4S card for a double. There has
      been no lead.
    source: Laws 25A4 and 39A
    irregularity: change-of-call
    facts:
      {change-of-call-stage: partner-called-auction-ended, first-call-trouble: none,
       second-call-state: impossible-double}
    expect:
      laws: [25A4, 39A]
      not-laws: [25B1, "36"]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: double-of-partner-noticed-late
    story: >-
      North opens 1S, East passes, and South pulls out the double card. West passes and North bids 2S. South then asks
      to change the call.
    source: Laws 25A1 and 36A
    irregularity: change-of-call
    facts:
      {change-of-call-stage: partner-called, first-call-trouble: inadmissible, inadmissible-call: double,
       called-over-inadmissible: yes, inadmissible-in-play: no}
    expect:
      laws: [25A1, 35A, 36A]
      says: [too late to treat it as a slip]
      effects: [{kind: cancel-call, whose: offender}]

  - id: change-wanted-after-partner-has-called
    story: >-
      South passes over East's 2D, West bids 2H and North passes. Only then does West say that the 2D should have been
      alerted. South asks to double it instead.
    source: Laws 21B1(a) and 21B3
    irregularity: change-of-call
    facts: {change-of-call-stage: partner-called, first-call-trouble: misinformed}
    expect:
      laws: [21B1(a), 21B3]
      no-other-laws: yes
      says: [too late, adjust the score]
      follow-ups: [misinformation]

  - id: change-refused-with-partner-barred
    story: >-
      West must pass throughout after East's insufficient bid. Later East bids 3H, thinks again and puts down 4H. South
      refuses the change.
    source: Laws 25B2 and 27B2
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: no-call-since
      second-call-state: made
      changed-call-option: refuse
    expect:
      laws: [25B2]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]
      says: [earlier duty to pass remains]

  - id: barred-player-changes-pass-to-bid
    story: >-
      East has been told to pass throughout. East passes, and then puts down 4S instead. South has not called.
    source: Laws 35B and 37B
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: no-call-since
      second-call-state: had-to-pass
      called-over-inadmissible: no
    expect:
      laws: [35B, 37B1, 37B2, 26B, 25A2, 25B1, 16C2]
      not-laws: [35C]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]
      says: [offer no choice]

  - id: barred-player-changes-after-next-call
    story: >-
      East, told to pass throughout, passes and South bids 3D. East then changes the pass to 3H, and South calls the
      director.
    source: Laws 35B and 37B
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: next-player-called
      second-call-state: had-to-pass
      called-over-inadmissible: no
    expect:
      laws: [25A2, 37B1, 37B2]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: barred-player-changes-after-partner-calls
    story: >-
      East, told to pass once, passes. South and West bid, and East then tries to swap the pass for 2H.
    source: Laws 25A4, 35B and 37B
    irregularity: change-of-call
    facts:
      offender-seat: east
      first-call-trouble: none
      change-of-call-stage: partner-called
      second-call-state: had-to-pass
      called-over-inadmissible: no
    expect:
      laws: [25A4, 37B1, 37B2]
      effects: [{kind: cancel-call, whose: offender}, {kind: must-pass, who: both, duration: throughout}]

  - id: barred-player-changes-final-pass
    story: >-
      East, told to pass throughout, makes the final pass and then puts down a double instead.
    source: Law 39
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: auction-ended
      second-call-state: had-to-pass
    expect:
      laws: [39A]
      not-laws: [37B2]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: barred-player-changes-once-auction-is-over
    story: >-
      East, told to pass throughout, passes. After West has made the final pass, East tries to swap that pass for a bid.
    source: Laws 25A4 and 39
    irregularity: change-of-call
    facts:
      offender-seat: east
      first-call-trouble: none
      change-of-call-stage: partner-called-auction-ended
      second-call-state: had-to-pass
    expect:
      laws: [25A4, 39A]
      not-laws: [37B2]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: barred-players-change-called-over
    story: >-
      East, told to pass throughout, changes a pass to 2S. South bids 3H over it before anyone calls the director.
    source: Law 37A
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: no-call-since
      second-call-state: had-to-pass
      called-over-inadmissible: yes
      rotation-double-inadmissible: no
      obligation-to-pass: throughout
    expect:
      laws: [37A]
      not-laws: [26B]
      effects: [{kind: call-stands, whose: offender}, {kind: must-pass, who: offender, duration: throughout}]

  - id: barred-player-changes-to-double-of-partner
    story: >-
      East, told to pass throughout, changes a pass to a double of West's bid. South passes over it.
    source: Laws 36A and 37A
    irregularity: change-of-call
    facts:
      offender-seat: east
      call-unintended: no
      first-call-trouble: none
      change-of-call-stage: no-call-since
      second-call-state: had-to-pass
      called-over-inadmissible: yes
      rotation-double-inadmissible: yes
    expect:
      laws: [36A, 37A]
      effects: [{kind: cancel-call, whose: offender}]
      says: [East must still pass]

  - id: slip-with-a-duty-to-pass-in-force
    story: >-
      West must pass throughout. East reaches for 3S, pulls out 3H, and says so at once.
    source: Laws 25A1 and 27B2
    irregularity: change-of-call
    facts:
      offender-seat: east
      change-of-call-stage: no-call-since
      call-unintended: yes
    expect:
      laws: [25A1]
      effects: [{kind: cancel-call, whose: offender}]
      says: [earlier duty to pass remains]
      follow-ups: [inadmissible-call]

  - id: north-mispulls
    story: >-
      North reaches for 1H and pulls out 1S with it. Nobody has called since.
    source: Law 25A1
    irregularity: change-of-call
    facts:
      {offender-seat: north, change-of-call-stage: no-call-since, call-unintended: yes}
    expect:
      laws: [25A1]
      verdict: [North replaces the slip, no penalty]
      follow-ups: [{irregularity: change-of-call, facts: {offender-seat: north}}]
      effects: [{kind: cancel-call, whose: offender}]

  - id: call-changed-twice-and-refused
    story: >-
      North opens 1H, thinks again and puts down 1S, and then swaps that for 1NT. East will have neither.
    source: Our reading of Law 25B2
    irregularity: change-of-call
    facts:
      {offender-seat: north, change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: none,
       second-call-state: changed-again, changed-again-option: refuse}
    expect:
      laws: [25B2, 25B3, 26B, 25B1]
      verdict: [The first call stands]
      says: [one change only]
      effects: [{kind: call-stands, whose: offender}, {kind: cancel-call, whose: offender}]

  - id: call-changed-twice-and-accepted
    story: >-
      North opens 1H, thinks again and puts down 1S, and then swaps that for 1NT. East accepts 1NT.
    source: Our reading of Law 25B1
    irregularity: change-of-call
    facts:
      {offender-seat: north, change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: none,
       second-call-state: changed-again, changed-again-option: accept}
    expect:
      laws: [25B1, 25B3, 26B]
      not-laws: [25B2]
      verdict: [The accepted call stands]
      effects: [{kind: cancel-call, whose: offender}]

  - id: corrected-slip-regretted
    story: >-
      North pulled 1S for 1H and was allowed to change it. Now North would rather have opened 1NT.
    source: Law 25A2
    irregularity: change-of-call
    facts:
      {offender-seat: north, change-of-call-stage: no-call-since, call-unintended: no, first-call-trouble: replacement,
       second-call-state: not-made}
    expect:
      laws: [25A2, 25B]
      verdict: [it stands]
      says: [fresh change, South must take the call at face value]
      effects: [{kind: call-stands, whose: offender}]
