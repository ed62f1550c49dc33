# Laws 27B and 27D at work. Their provisions are in insufficient-bid.yaml.

facts:
  insufficient-bid-replacement:
    ask: What did {offender} replace the insufficient bid with?
    law: 27B
    choices:
      bid: {label: A sufficient bid, means: The replacement is a sufficient bid}
      pass: {label: A pass, means: The replacement is a pass}
      double: {label: A double or redouble, means: The replacement is a double or redouble}
      inadmissible-double:
        label: An impossible double or redouble, such as of partner's bid
        means: The replacement is an inadmissible double or redouble
      insufficient: {label: Another insufficient bid, means: The replacement is another insufficient bid}
  lowest-same-denomination:
    ask: Is it the lowest sufficient bid that shows the same suits as the insufficient bid did (or notrump again)?
    type: yes-no
    by: director
    yes: The new bid is the lowest that specifies the same denominations
    no: The new bid is not the lowest that specifies the same denominations
    law: 27B1(a)
    authority: WBF Commentary
    help: >-
      Go by what each bid shows, not the suit that it names. Away from the table, ask what the insufficient bid was
      meant to show, then check the new bid on the system card. It must show the same kind of feature (length,
      shortness or a control) in each of the same suits, and no cheaper bid may do so. Strength does not matter here.
      If the answer is no, the bid may still be comparable.
    examples:
      - text: 1C - 1S - 1H, replaced by a natural 2H. Both show hearts.
        answer: yes
        source: WBF Commentary, Example 23
      - text: 1S - 1H, meant as an opening bid, replaced by a natural 2H.
        answer: yes
        source: WBF Commentary, Example 24
      - text: 1NT - 2S - 2D, a transfer to hearts, replaced by a natural 3H. Both show hearts.
        answer: yes
        source: WBF Commentary, Example 28
      - text: 2NT - 2S, showing spades and clubs, replaced by 3S showing only spades.
        answer: no
        source: WBF Commentary, Example 30
      - text: 2D (Multi) - Pass - 1H, natural, replaced by a 2H that does not show hearts.
        answer: no
        source: EBU forum, discussion 1445
      - text: 1NT - 2S - 2D, a transfer to hearts, replaced by a Lebensohl 2NT that shows no suit yet.
        answer: no
        source: WBF Commentary, Example 29
      - text: 2NT - 2S, showing spades and clubs, replaced by 3S showing the same two suits.
        answer: yes
        source: WBF Commentary, Example 30
      - text: 1D - 2C - 1NT, replaced by a natural 2NT, although that shows more points.
        answer: yes
        source: WBF Commentary, Law 27D
      - text: 3H, a splinter for spades, replaced by a bid that shows spade support but not short hearts.
        answer: no
        source: WBF Commentary, Law 27
      - {text: "1S - 1H, replaced by 3H when 2H would have shown hearts. It is not the lowest such bid.", answer: no}
  second-insufficient-bid-option:
    ask: "The new bid is too low as well. {Lho} has two options, and must choose without help from partner."
    by: lho
    law: [27B4, 10C1, 10C2]
    choices:
      accept:
        label: Accept the second bid
        means: "{Lho} accepts the second insufficient bid"
        law: [27B4, 27A1]
        consequence: >-
          You may accept the second bid and call over it as if it were legal. That makes nobody pass, but {partner} must
          ignore the first bid, and may face a lead restriction as a defender.
      refuse:
        label: Do not accept it
        means: "{Lho} does not accept the second insufficient bid"
        law: [27B4, 27B3]
        consequence: >-
          You may refuse it. {Offender} must then choose a legal call. Whichever it is, {partner} must pass for the rest
          of the auction. If that pair then defends, your side may forbid one suit at that player's first lead.

decisions:
  insufficient-bid-replacement:
    title: The call that replaces an insufficient bid
    ask: [insufficient-bid-replacement, lowest-same-denomination, comparable-call, second-insufficient-bid-option]
    rules:
      - id: insufficient-bid.same-denomination
        when: {insufficient-bid-replacement: bid, lowest-same-denomination: yes}
        overrides: [insufficient-bid.comparable, insufficient-bid.other-bid]
        law: 27B1(a)
        say: >-
          The new bid stands with no penalty, and brings no lead restriction. {Partner} may bid freely unless already told
          to pass, and may use what both bids showed.
        then: [insufficient-bid-review]
      - id: insufficient-bid.comparable
        when: {insufficient-bid-replacement: [bid, pass, double], comparable-call: yes}
        law: [27B1(b), 23A1, 23A2, 23A3, 26A]
        say: >-
          The new call is comparable, so it stands with no penalty, and brings no lead restriction. {Partner} may bid
          freely unless already told to pass, and may use what both calls showed.
        then: [insufficient-bid-review]
      - id: insufficient-bid.other-bid
        when: {insufficient-bid-replacement: bid, comparable-call: no}
        law: [27B2, 27B1(a), 27B1(b), 23A1, 23A2, 23A3]
        say: The new bid stands, but it is not comparable. {Partner} must pass for the rest of the auction.
        penalty: [{kind: must-pass, who: partner, duration: throughout}]
        then: [lead-after-no-comparable-call, partner-silenced]
      - id: insufficient-bid.pass
        when: {insufficient-bid-replacement: pass, comparable-call: no}
        law: [27B2, 27B1(b), 23A1, 23A2, 23A3]
        say: The pass stands, but it is not comparable. {Partner} must pass for the rest of the auction.
        penalty: [{kind: must-pass, who: partner, duration: throughout}]
        then: [lead-after-no-comparable-call, partner-silenced]
      - id: insufficient-bid.double
        when: {insufficient-bid-replacement: double, comparable-call: no}
        law: [27B3, 27B1(b), 23A1, 23A2, 23A3]
        say: The double or redouble is not comparable, so it is cancelled.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [insufficient-bid-third-call]
      - id: insufficient-bid.inadmissible-double
        when: {insufficient-bid-replacement: inadmissible-double}
        law: [27B3, 36B1, 36B2]
        say: That double or redouble is not a legal call, so it is cancelled.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [insufficient-bid-third-call]
      - id: insufficient-bid.second-accepted
        when: {insufficient-bid-replacement: insufficient, second-insufficient-bid-option: accept}
        law: [27B4, 27A1]
        say: The second bid is accepted and counts as legal. {Lho} calls next.
        penalty: [{kind: call-stands, whose: offender}]
        then: [first-insufficient-bid-withdrawn]
      - id: insufficient-bid.second-refused
        when: {insufficient-bid-replacement: insufficient, second-insufficient-bid-option: refuse}
        law: [27B4, 27B3]
        say: The second bid is not accepted either, so it is cancelled.
        penalty: [{kind: cancel-call, whose: offender}]
        then: [insufficient-bid-third-call]

  first-insufficient-bid-withdrawn:
    title: A second insufficient bid stands in place of the first
    rules:
      - id: insufficient-bid.first-withdrawn
        law: [27B4, 16C2]
        authority: Our reading of Laws 16C, 26 and 27B4
        say: "{Partner} may bid freely unless already told to pass, but must not use anything extra learnt from the first bid."
        then: [withdrawn-call-lead]

  insufficient-bid-third-call:
    title: The replacement is cancelled too
    ask: [insufficient-bid-replacement]
    rules:
      - id: insufficient-bid.third-call
        when: {insufficient-bid-replacement: double}
        overrides: [insufficient-bid.third-call-or-double]
        law: 27B3
        say: >-
          {Offender} must now make a sufficient bid or pass. Whichever it is, {partner} must pass for the rest of the
          auction.
        penalty: [{kind: must-pass, who: partner, duration: throughout}]
        then: [withdrawn-call-lead, partner-silenced]
      - id: insufficient-bid.third-call-or-double
        law: [27B3, 27B1(b)]
        say: >-
          {Offender} must now make a sufficient bid or pass, or else a legal double or redouble that I judge comparable.
          Whichever it is, {partner} must pass for the rest of the auction.
        penalty: [{kind: must-pass, who: partner, duration: throughout}]
        then: [withdrawn-call-lead, partner-silenced]

  insufficient-bid-review:
    title: An insufficient bid is looked at again after play
    rules:
      - id: insufficient-bid.review
        law: 27D
        say: Call me back after play. If the insufficient bid has gained {offenders} a better score, I will adjust it.
        then: [{decision: insufficient-bid-damage, wait: after-play}]

  insufficient-bid-damage:
    title: Whether an insufficient bid helped the offenders
    ask: [illegal-call-helped, illegal-call-damage]
    rules:
      - id: insufficient-bid.no-help
        when: {illegal-call-helped: no}
        law: 27D
        say: I do not find that the insufficient bid helped {offenders}. The score stands.
      - id: insufficient-bid.no-damage
        when: {illegal-call-helped: yes, illegal-call-damage: no}
        law: [27D, 12B1]
        say: "{Non-offenders} are no worse off for the insufficient bid. The score stands."
      - id: insufficient-bid.damage
        when: {illegal-call-helped: yes, illegal-call-damage: yes}
        law: [27D, 27B1, 12B1]
        say: >-
          {Offenders} were entitled to bid on, but the insufficient bid helped them. I am adjusting the score to the
          likely result if it had never been made.
        then: [assigned-score]
