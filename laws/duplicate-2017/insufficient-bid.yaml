# Law 27A: accepting an insufficient bid. Laws 27B to 27D are in insufficient-bid-replacement.yaml.

provisions:
  "27":
    title: Insufficient bid
    mistake: >-
      Skipping the check for a slip. A bid that was never intended is put right under Law 25A, and the next player has
      nothing to accept.
  27A: {title: Accepting an insufficient bid}
  27A1:
    text: >-
      The player on the offender's left may accept any insufficient bid, which then counts as legal. Making a call
      accepts it.
    readings:
      - authority: WBF Commentary
        text: >-
          Before deciding, that player may ask the offender's partner what each possible replacement would mean
          (Law 20F1).
    mistake: Telling the offender to make the bid good before the next player has been offered the choice.
  27A2: An insufficient bid that is also out of rotation comes under Law 31.

irregularities:
  insufficient-bid:
    title: Insufficient bid
    summary: A bid was not higher than the bid before it
    aliases: [IB, underbid, bid too low, under-call]
    law: "27"
    who: Whose bid was too low?
    decision: insufficient-bid
    see-also: [call-out-of-rotation, change-of-call, comparable-call, inadmissible-call]

facts:
  # The ordinary case.
  insufficient-bid-option:
    ask: "{Lho} chooses, without partner's help."
    by: lho
    law: [27A1, 10C1, 10C2]
    authority: WBF Commentary
    help: >-
      Read out both options before the player chooses. A player who is free to bid may first ask the offender's partner
      what any possible replacement would mean. The offender should not say at the table what the bid was meant to show.
    choices:
      accept:
        label: Accept
        means: "{Lho} accepts the bid"
        law: 27A1
        consequence: You may accept the bid and call over it, with no penalty.
        outcome:
          id: insufficient-bid.accepted
          law: 27A1
          verdict: same
          say: The bid is accepted and counts as legal. There is no penalty.
          penalty: {kind: call-stands, whose: offender}
          also: {law: 27A1, say: "{Lho} calls next. The next bid need only be above this one."}
      refuse:
        label: Refuse
        means: "{Lho} refuses the bid"
        law: 27B
        consequence: >-
          Or {offender} must replace it. There is no penalty for the lowest bid showing the same suits (or notrump), or a
          comparable call: similar, narrower or with the same purpose. Otherwise {partner} must pass throughout, a double or
          redouble is cancelled, and your declarer may forbid one suit at {partner}'s first lead.
        outcome:
          id: insufficient-bid.refused
          law: 27B
          verdict: same
          say: "{Offender} must replace the insufficient bid."
          penalty: {kind: cancel-call, whose: offender}
          also:
            - law: 27B1
              authority: WBF Commentary
              do: Ask privately what it meant.
              more: If the offender asks, say away from the table whether a call would qualify.
            - law: [27B1(a), 27B1(b)]
              more: >-
                There is no penalty for the lowest bid that shows the same suits (or notrump again). Nor is there for a
                comparable call: one that means much the same, is more precise, or does the same job.
            - law: [27B2, 27B3]
              more: >-
                After anything else, {partner} must pass for the rest of the auction, and may face a lead restriction. A
                double or redouble that is not comparable is also cancelled.
          then: {decision: insufficient-bid-replacement, wait: "When {offender} has called"}

  # The special cases.
  insufficient-bid-called-over:
    ask: Has {lho} called over the insufficient bid?
    type: yes-no
    yes: "{Lho} has called over that bid"
    no: "{Lho} has not called over the insufficient bid"
    law: 27A1
    help: A pass counts. If the offender changed the bid first, answer no here and say that it was replaced.
  insufficient-bid-replaced:
    ask: Has {offender} already replaced the bid?
    type: yes-no
    yes: "{Offender} has replaced it"
    no: "{Offender} has not replaced the bid"
    law: 27C
  insufficient-bid-slip-claimed:
    ask: Does {offender} say that it was a slip of the hand or tongue?
    type: yes-no
    yes: "{Offender} says it was a slip"
    no: "{Offender} does not say that the bid was a slip"
    law: 25A1
    help: >-
      Ask away from the table, so that partner learns nothing: "Which bid did you mean to make?" Not seeing the last
      bid is no slip.
  insufficient-bid-out-of-turn:
    ask: Was the bid also out of turn?
    type: yes-no
    yes: It was also out of turn
    no: The bid was made in turn
    law: 27A2
  offender-had-to-pass:
    ask: Did {offender} have to pass, by an earlier ruling?
    type: yes-no
    yes: A ruling required {offender} to pass
    no: "{Offender} was not obliged to pass"
    law: 35B
    help: A duty to pass once is over when that pass has been made.
    board: {is: yes, has: {kind: must-pass, who: offender}}
  auction-settled-by-players:
    ask: Did the players make their own ruling?
    type: yes-no
    yes: The players made their own ruling
    no: The players made no ruling of their own
    law: 10A
    help: Telling the offender to "make it good" or to take the call back is a ruling. So is letting the offender off.
  slip-for-pass:
    ask: Did {offender} mean to pass?
    type: yes-no
    yes: "{Offender} meant to pass"
    no: "{Offender} meant to bid, double or redouble"
    law: [25A1, 35B]
  out-of-turn-replacement:
    ask: "{Lho} chooses, without partner's help."
    by: lho
    law: [25B1, 10C1, 10C2]
    help: >-
      A player who has already called over the second call has accepted it. An impossible double or redouble can never be
      accepted: rule on that first, as an inadmissible call.
    decision: out-of-turn-bid-replaced
    choices:
      accept:
        label: Accept the second call
        means: "{Lho} accepts the second call"
        law: 25B1
        consequence: >-
          You may accept the second call and call over it. {Partner} must then ignore the first bid, and may face a lead
          restriction as a defender.
        outcome:
          id: insufficient-bid.out-of-turn-replacement-accepted
          law: [25B1, 29A]
          authority: Our reading of Laws 25B, 27A2 and 27C
          verdict: same
          say: The new call stands and the first bid is withdrawn. {Lho} calls next.
          penalty: {kind: cancel-call, whose: offender}
          then: [withdrawn-action-information, withdrawn-call-lead]
      refuse:
        label: Refuse it
        means: "{Lho} refuses the second call"
        law: 25B2
        consequence: >-
          Or it is cancelled. {Partner} must ignore it, and may face a lead restriction as a defender. You then choose
          whether to accept the first bid, as a bid out of turn.
        outcome:
          id: insufficient-bid.out-of-turn-replacement-refused
          law: [25B2, 25B3, 16C2, 26B]
          authority: Our reading of Laws 25B, 27A2 and 27C
          say: The new call is cancelled. {Partner} must ignore it, and may face a lead restriction, whatever follows.
          penalty: {kind: cancel-call, whose: offender}
          board: [{ends: lead-ban-pending, who: partner}, {starts: lead-ban-pending, who: partner}]
          then: {decision: call-out-of-rotation-ruling, given: {rotation-call: bid, rotation-bid-insufficient: yes}}

impossible:
  - why: The two answers disagree on whether the next player called over the insufficient bid.
    when:
      - {offender-had-to-pass: yes, insufficient-bid-called-over: yes, called-over-inadmissible: no}
      - {offender-had-to-pass: yes, insufficient-bid-called-over: no, insufficient-bid-replaced: no, called-over-inadmissible: yes}
      - {insufficient-bid-called-over: yes, rotation-called-since: no}
      - {insufficient-bid-called-over: yes, insufficient-bid-out-of-turn: yes, rotation-next-caller: [rho, partner]}
      - {insufficient-bid-called-over: yes, insufficient-bid-slip-claimed: yes, call-unintended: yes, change-of-call-stage: [no-call-since, not-made]}
      - {insufficient-bid-called-over: no, insufficient-bid-slip-claimed: yes, call-unintended: yes, change-of-call-stage: next-player-called}

decisions:
  insufficient-bid:
    title: What kind of insufficient bid it is
    special-cases:
      [insufficient-bid-called-over, insufficient-bid-replaced, insufficient-bid-slip-claimed,
       insufficient-bid-out-of-turn, offender-had-to-pass, auction-settled-by-players]
    match: first
    rules:
      # Another law may take the bid out of Law 27.
      - id: insufficient-bid.slip-had-to-pass
        when: {insufficient-bid-slip-claimed: yes, call-unintended: yes, offender-had-to-pass: yes}
        law: 25A1
        more: The call that was meant is subject to the duty to pass.
        then: slip-when-obliged-to-pass
      - id: insufficient-bid.slip
        when: {insufficient-bid-slip-claimed: yes, call-unintended: yes}
        law: 25A1
        more: A bid that was never intended is dealt with as a slip, and there is nothing to accept.
        then: change-of-call
      - id: insufficient-bid.had-to-pass
        when: {offender-had-to-pass: yes}
        law: 35B
        more: A bid by a player who must pass is inadmissible. Rule on that, not on its being too low.
        then: {decision: inadmissible-call-ruling, given: {inadmissible-call: must-pass}}
      - id: insufficient-bid.out-of-turn-and-replaced
        when: {insufficient-bid-out-of-turn: yes, insufficient-bid-replaced: yes}
        law: [27A2, 27C, 25B]
        authority: Our reading of Laws 25B, 27A2 and 27C
        do: The Laws do not clearly say what becomes of the new call. We treat it as a change of call.
        then: out-of-turn-bid-replaced
      - id: insufficient-bid.out-of-turn
        when: {insufficient-bid-out-of-turn: yes}
        law: 27A2
        then: {decision: call-out-of-rotation-ruling, given: {rotation-call: bid, rotation-bid-insufficient: yes}}

      # A bid made in turn.
      - id: insufficient-bid.called-over
        when: {insufficient-bid-called-over: yes}
        law: 27A1
        verdict: same
        say: By calling, {lho} accepted the bid. It stands, with no penalty.
        more: It counts as legal, and so do the calls made over it.
        penalty: {kind: call-stands, whose: offender}
        follow-ups: {when: "{Offender} tries to change the bid", say: Wait for my ruling., law: "25", irregularity: change-of-call}
      - id: insufficient-bid.own-ruling
        when: {auction-settled-by-players: yes}
        law: 10A
        then: [players-ruled-themselves, insufficient-bid-after-own-ruling]
      - id: insufficient-bid.replaced
        when: {insufficient-bid-replaced: yes}
        law: 27C
        more: "{Offender} replaced the bid before your ruling, and gets no fresh choice."
        then: insufficient-bid-replaced-early
      - id: insufficient-bid.in-turn
        law: 27A1
        more: "{Lho} has the first choice. {Offender} must not replace the bid until then."
        then: insufficient-bid-option

  slip-when-obliged-to-pass:
    title: A player who had to pass made the bid by a slip
    match: first
    rules:
      - id: insufficient-bid.slip-for-pass
        when: {slip-for-pass: yes, change-of-call-stage: [no-call-since, next-player-called, auction-ended, not-made]}
        then: change-of-call
      - id: insufficient-bid.slip-no-excuse
        law: [35B, 25A1, 25A4]
        say: Only a pass that was meant could put the slip right, and only before {partner} called.
        then: {decision: inadmissible-call-ruling, given: {inadmissible-call: must-pass}}

  insufficient-bid-after-own-ruling:
    title: Ruling afresh once the players' own ruling is cancelled
    match: first
    rules:
      - id: insufficient-bid.own-ruling-left
        when: [{play-over: yes}, {own-ruling-stands: yes}]
        law: 10B
        do: Offer no choice over the insufficient bid now.
      - {id: insufficient-bid.afresh-replaced, when: {insufficient-bid-replaced: yes}, law: 27C, then: insufficient-bid-replaced-early}
    otherwise: insufficient-bid-option
